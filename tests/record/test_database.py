"""Where the record is, who may read it, and all that can go wrong with it."""

import io
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from helpers import PATIENCE, command, environment, execute, lines_starting, run, saved

from snowman.cli import main
from snowman.record import database
from snowman.record.database import record_path

WIN = ["solve cat", "y"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


@pytest.fixture
def play(save):
    """Win some rounds of "cat"."""
    path = save("cat")
    return lambda *arguments, wins=1: run("-w", path, *arguments, typed=WIN * wins)


def start(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([command(), *arguments], env=environment(), **pipes)


@pytest.mark.parametrize(
    "arguments", [[], ["--practice"], ["--player", "Ana", "--no-save"]]
)
def test_play_without_a_record_creates_no_file(play, arguments):
    assert "You win" in play(*arguments).stdout
    assert not record_path().parent.exists()


def test_looking_creates_no_file():
    for arguments in (["--stats"], ["--forget"], ["--player", "Ana"]):
        assert run(*arguments).returncode == 0
    assert not record_path().parent.exists()


def test_only_the_first_save_says_where_the_record_is(play):
    outputs = [play("--player", "Ana", wins=2).stdout for _ in range(2)]
    line = f"Your rounds are saved in {record_path()}"
    assert [lines_starting(output, "Your rounds") for output in outputs] == [[line], []]


@posix_only
def test_only_its_owner_can_read_it(play):
    play("--player", "Ana")
    assert record_path().stat().st_mode & 0o777 == 0o600
    assert record_path().parent.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("platform", "variable", "value", "folder"),
    [
        ("linux", "XDG_DATA_HOME", "{}/data", "data"),
        ("linux", "XDG_DATA_HOME", "", ".local/share"),
        ("linux", "XDG_DATA_HOME", "relative", ".local/share"),
        ("darwin", "XDG_DATA_HOME", "", "Library/Application Support"),
        ("win32", "APPDATA", "{}/roaming", "roaming"),
    ],
)
def test_its_usual_place(monkeypatch, tmp_path, platform, variable, value, folder):
    monkeypatch.setenv("SNOWMAN_HOME", "")
    monkeypatch.setenv(variable, value.format(tmp_path))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", platform)
    assert record_path() == tmp_path.resolve() / folder / "snowman" / "record.sqlite3"


def test_a_record_of_version_1_opens():
    """Every release must pass this, with the file as it is."""
    execute((Path(__file__).parent / "version1.sql").read_text(encoding="utf-8"))
    assert run("--stats", "--player", "ZOË", "--plain").stdout.splitlines()[2:-2] == [
        "Played: 4",
        "Won: 2 (50%)",
        "Streak: 0",
        "Best streak: 2",
        "Daily streak: 0",
        "",
        "Easy: rounds by misses",
        "  0 misses: 0 rounds",
        "  1 miss: 1 round",
        "  2 misses: 1 round",
        "  lost: 1 round",
        "",
        "Hard: rounds by misses",
        "  lost: 1 round",
    ]


def test_forgetting_leaves_no_trace(play, save):
    for name in ["Ana", "Wilhelmina", "Ana"]:
        words = save("zeppelin" if name != "Ana" else "cat", "other.txt")
        run("-w", words, "--player", name, typed=[*"zeplincat", "y"] * 40)
    assert b"Wilhelmina" in record_path().read_bytes()
    run("--forget", "--player", "wilhelmina", typed="y")
    assert list(record_path().parent.iterdir()) == [record_path()]
    content = record_path().read_bytes().lower()
    assert b"wilhelmina" not in content
    assert b"zeppelin" not in content
    assert len(saved("id")) == 80


@pytest.mark.parametrize("typed", [[""], ["n"], ["maybe"], []])
def test_only_a_yes_erases(play, typed):
    play("--player", "Ana")
    output = run("--forget", "--player", "Ana", typed=typed).stdout
    assert output == "Erase the 1 round saved for Ana? (y/n): \nNothing was erased.\n"
    assert len(saved("id")) == 1


def test_30_games_saving_at_once_all_count(save):
    words = save("cat")
    games = [start("-w", words, "--player", "Ana") for _ in range(30)]
    for game in games:
        game.stdin.write("solve cat\ny\n" * 3)
        game.stdin.close()
    for game in games:
        with game:
            assert game.stdout.read().count("You win") == 3
    assert len(saved("id")) == 90


@pytest.mark.parametrize("endings", [1, 4, 9])
def test_a_kill_keeps_every_round_whose_ending_was_shown(save, endings):
    with start("-w", save("cat"), "--player", "Ana", "--plain") as game:
        game.stdin.write("solve cat\ny\n" * 100)
        game.stdin.flush()
        shown = 0
        while shown < endings:
            shown += game.stdout.readline().startswith("You win")
        game.kill()
        shown += game.stdout.read().count("You win")
        game.wait(PATIENCE)
    assert shown <= len(saved("id")) <= shown + 1


def overwrite(offset, content):
    with record_path().open("r+b") as file:
        file.seek(offset)
        file.write(content)


FAULTS = {
    "not a database": ("damaged", lambda: overwrite(0, b"Dear diary" * 20)),
    "a bad page": ("damaged", lambda: overwrite(4096, b"\xff" * 200)),
    "a bad free list": ("damaged", lambda: overwrite(32, b"\0\0\0\2\0\0\0\1")),
    "another program's": ("damaged", lambda: execute("PRAGMA user_version = 0")),
    "one byte": ("damaged", lambda: record_path().write_bytes(b"x")),
    "later": ("later release", lambda: execute("PRAGMA user_version = 2")),
    "read-only": ("read-only", lambda: record_path().chmod(0o400)),
}


def assert_one_warning_and_no_harm(cause, save, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("solve cat\ny\n" * 3))
    assert main(["-w", save("cat"), "--player", "Ana"]) == 0
    output = capsys.readouterr()
    assert output.out.count("You win") == 3
    [warning] = output.err.splitlines()
    assert cause in warning
    assert warning.endswith("playing on without it")
    for report in ("--stats", "--forget"):
        assert main([report, "--player", "Ana"]) == 2
        output = capsys.readouterr()
        assert output.out == ""
        assert f"the record {record_path()} " in output.err
        assert cause in output.err


@pytest.mark.parametrize("fault", FAULTS)
def test_an_unusable_record_is_left_as_it_is(play, save, monkeypatch, capsys, fault):
    play("--player", "Ana")
    cause, spoil = FAULTS[fault]
    spoil()
    before = record_path().read_bytes()
    assert_one_warning_and_no_harm(cause, save, monkeypatch, capsys)
    assert record_path().read_bytes() == before


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_locked_record(play, save, monkeypatch, capsys, lock):
    play("--player", "Ana")
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(record_path())) as other_program:
        other_program.execute(f"BEGIN {lock}")
        assert_one_warning_and_no_harm("locked", save, monkeypatch, capsys)
    assert len(saved("id")) == 1


@posix_only
def test_a_disk_that_fills_during_a_save(play, save):
    play("--player", "Ana")
    before = record_path().read_bytes()
    limited = ["sh", "-c", 'ulimit -f 1; exec "$0" "$@"', command()]
    result = run("-w", save("cat"), "--player", "Ana", typed=WIN * 2, program=limited)
    assert result.stdout.count("You win") == 2
    [warning] = result.stderr.splitlines()
    assert "full" in warning
    assert record_path().read_bytes() == before


def test_a_round_with_impossible_facts_is_damage(play):
    play("--player", "Ana")
    execute("UPDATE rounds SET moves = x'00'")
    result = run("--stats", "--player", "Ana")
    assert (result.returncode, result.stdout) == (2, "")
    assert "is damaged" in result.stderr


def test_a_folder_that_cannot_be_made(play, save, monkeypatch):
    monkeypatch.setenv("SNOWMAN_HOME", str(save("", "a file") / "home"))
    result = play("--player", "Ana", wins=2)
    assert result.stdout.count("You win") == 2
    [warning] = result.stderr.splitlines()
    assert "cannot be used" in warning
