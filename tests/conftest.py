import csv
import gc
import itertools
from datetime import datetime

import pytest
from helpers import WEEK_1, run
from hypothesis import settings

from snowman.record import clock
from snowman.vocabulary import bank
from snowman.wordfile import read_word_list

SETTINGS = [
    *("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONIOENCODING"),
    "SNOWMAN_VOICE",
    "PYTHONDONTWRITEBYTECODE",  # Each game that is started would compile itself anew.
    "PYTHONUNBUFFERED",  # It would hide a failed flush.
]

# The same examples on every run, and no failures from a slow machine.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# By default, the collector would go through all the tests and dictionaries very often.
gc.set_threshold(100_000)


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


@pytest.fixture
def set_clock(monkeypatch):
    """Stop the player's clock at a time such as "2027-01-05T12:00+00:00"."""

    def set_clock(time):
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(time))

    return set_clock


@pytest.fixture
def sit(save, set_clock):
    """Have a child take the test on a day in January, and give what was printed."""

    def sit(name, typed, *arguments, words=WEEK_1, day=8, title="list", **more):
        set_clock(f"2027-01-{day:02}T10:00+00:00")
        named = ["--player", name] if name else []
        path = save(words, f"{title}.txt")
        return run(path, "--test", *named, *arguments, typed=typed, **more).stdout

    return sit


@pytest.fixture
def term(sit):
    """Two tests, with a retake, a zero, an absence and an unfinished paper."""
    week_2 = {"words": "ice\nsnow\nfrost\nsleet", "title": "week 2", "day": 15}
    sit("Zoe", WEEK_1.split(), title="week 1")
    sit("Émile", ["iglu", "sledge", "mittens"], title="week 1")
    sit("Pupil 10", ["skip"] * 3, title="week 1")
    sit("Émile", WEEK_1.split(), title="week 1", day=11)
    sit("Zoe", ["ice", "sno", "skip", "sleet"], **week_2)
    sit("Émile", week_2["words"].split(), **week_2)
    sit("Pupil 2", ["ise"], **week_2)


@pytest.fixture
def exported(tmp_path):
    """Export a report, and give its rows."""
    numbers = itertools.count()

    def exported(*arguments, **variables):
        path = tmp_path / f"export {next(numbers)}.csv"
        run(*arguments, "--export", path, **variables)
        text = path.read_text("utf-8-sig") if path.exists() else ""
        return list(csv.reader(text.splitlines()))

    return exported


@pytest.fixture
def marks(save, exported):
    """Export the scores on a list, and give the rows."""
    return lambda words=WEEK_1, title="list": exported(
        save(words, f"{title}.txt"), "--test"
    )


@pytest.fixture
def small_bank(monkeypatch, tmp_path):
    """Put a few words in place of the bank: small_bank({"easy/trees": "ash elm"})."""

    def small_bank(themes, pars=None):
        monkeypatch.setattr(bank, "FOLDER", tmp_path / "words")
        for theme, words in themes.items():
            path = bank.FOLDER / f"{theme}.txt"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(f"{word}: A clue\n" for word in words.split()))
        lines = [f"{word} {par}\n" for word, par in (pars or {}).items()]
        (bank.FOLDER / "par.txt").write_text("".join(lines))

    return small_bank
