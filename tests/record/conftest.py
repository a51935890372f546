"""Several laptops, and the memory stick that is carried round them."""

import pytest
from helpers import run


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def at(monkeypatch, tmp_path):
    """Sit down at a laptop, or look at the stick's record."""
    return lambda name: monkeypatch.setenv("SNOWMAN_HOME", str(tmp_path / name))


@pytest.fixture
def carry(at, stick):
    """Sync each of some laptops in turn, and give what the last one printed."""

    def carry(laptops, *, clocks_differ=False, **input_):
        for laptop in laptops:
            at(laptop)
            result = run("--sync", stick, **input_)
            assert result.returncode == 0
            assert result.stderr == "" or clocks_differ
        return result.stdout

    return carry


@pytest.fixture
def win(save):
    return lambda name, word="cat": run(
        save(word, "one.txt"), "--player", name, typed=[f"solve {word}"]
    )
