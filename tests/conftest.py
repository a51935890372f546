import pytest
from hypothesis import settings

from snowman.wordfile import read_word_list

SETTINGS = [
    *("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONIOENCODING"),
    "PYTHONUNBUFFERED",  # It would hide a failed flush.
]

# The same examples on every run, and no failures from a slow machine.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def usual_settings(monkeypatch, tmp_path):
    """No test depends on the settings of whoever runs it, or meets their record."""
    monkeypatch.setenv("SNOWMAN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm")
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def save(tmp_path):
    """Save text or bytes as a word list, and give its path."""

    def save(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(save):
    """Read a list, and give its entries as --list would print them, and its notes."""

    def read(content, name="list.txt", columns=()):
        path = save(content, name)
        word_list = read_word_list(path, columns)
        notes = [note.removeprefix(f"{path}: ") for note in word_list.notes]
        return [str(entry) for entry in word_list.entries], notes

    return read
