"""Where the record is, who may read it, and all that can go wrong with it."""

import errno
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from helpers import (
    PATIENCE,
    UTF_8,
    command,
    environment,
    execute,
    lines_starting,
    run,
    saved,
    with_a_full_disk,
)

from snowman.record import database
from snowman.record.location import as_meant_on_windows, record_path

WIN = ["solve cat", "y"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


@pytest.fixture
def play(save):
    """Win some rounds of "cat"."""
    path = save("cat")
    return lambda *arguments, wins=1: run("-w", path, *arguments, typed=WIN * wins)


def start(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([command(), *arguments, UTF_8], env=environment(), **pipes)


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
    line = f"Your rounds are saved in {record_path().parent}"
    assert [lines_starting(output, "Your rounds") for output in outputs] == [[line], []]
    assert f"{line}\nThanks for playing!\n" in outputs[0]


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
    assert output.startswith("Erase the 1 round saved for Ana? (y/n): \n")
    assert output.endswith("\nNothing was erased.\n")
    assert len(saved("id")) == 1


def test_a_scripts_next_line_is_no_second_answer(play):
    play("--player", "Ana")
    run("--forget", "--player", "Ana", typed=["maybe", "y"])
    assert len(saved("id")) == 1
    run("--forget", "--player", "Ana", typed=["maybe", "y"], keyboard=True)
    assert saved("id") == []


@posix_only
@pytest.mark.parametrize(("folder", "mode"), [(0o2770, 0o660), (0o775, 0o600)])
def test_a_record_in_a_groups_folder_is_the_groups(play, stick, at, folder, mode):
    stick.chmod(folder)
    at("stick/snowman"), play("--player=Ana")
    assert record_path().stat().st_mode & 0o777 == mode
    assert record_path().parent.stat().st_mode & 0o666 == mode
    run("--sync", stick)
    assert (stick / "record.sqlite3").stat().st_mode & 0o777 == mode


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "E:\\") for typed in ("E", "E:", "E:\\", 'E:"', '"E:\\" ')),
        ('E:\\Class 3"', "E:\\Class 3"),  # What a program gets for "E:\Class 3\".
        ("E:Class 3", "E:\\Class 3"),
        *((typed, typed) for typed in ("marks", "~\\Documents", "\\\\school\\marks")),
    ],
)
def test_a_folder_on_windows_is_the_one_that_she_meant(typed, meant):
    assert as_meant_on_windows(typed) == meant


def test_a_folder_may_begin_with_a_tilde(play, stick, tmp_path):
    play("--player=Ana")
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    assert "Sent: 1 round." in run("--sync", Path("~", "stick"), **home).stdout
    assert (stick / "record.sqlite3").exists()


def test_an_old_sqlite_is_named(play, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    result = play("--player=Ana")
    assert "needs SQLite 3.24, and this Python has 3.22.0" in result.stderr
    assert "You win" in result.stdout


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
    "later": ("later release", lambda: execute("PRAGMA user_version = 99")),
}


def assert_one_warning(cause, play):
    result = play("--player", "Ana", wins=3)
    assert (result.returncode, result.stdout.count("You win")) == (0, 3)
    [warning] = result.stderr.splitlines()
    assert cause in warning
    assert warning.endswith("playing on without it")


def assert_refused(cause, *reports):
    for report in reports:
        result = run(report, "--player", "Ana", typed="y")
        assert (result.returncode, result.stdout) == (2, "")
        assert f"the record {record_path()} " in result.stderr
        assert cause in result.stderr


def assert_unusable(cause, play):
    assert_one_warning(cause, play)
    assert_refused(cause, "--stats", "--forget")


@pytest.mark.parametrize("fault", FAULTS)
def test_an_unusable_record_is_left_as_it_is(play, fault):
    play("--player", "Ana")
    cause, spoil = FAULTS[fault]
    spoil()
    before = record_path().read_bytes()
    assert_unusable(cause, play)
    assert record_path().read_bytes() == before


def test_a_locked_record(play, monkeypatch):
    play("--player", "Ana")
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(record_path())) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert_unusable("locked", play)
    assert len(saved("id")) == 1


@posix_only
def test_a_disk_that_fills_during_a_save(play, save):
    play("--player", "Ana")
    before = record_path().read_bytes()
    limited = with_a_full_disk()
    result = run("-w", save("cat"), "--player", "Ana", typed=WIN * 2, program=limited)
    assert result.stdout.count("You win") == 2
    [warning] = result.stderr.splitlines()
    assert "full or failing disk, or on a share whose locks do not work" in warning
    assert record_path().read_bytes() == before


def test_a_read_only_record_is_reported_on_and_not_changed(play, save):
    play("--player", "Ana")
    record_path().chmod(0o400)
    before = record_path().read_bytes()
    assert_one_warning("read-only", play)
    assert_refused("read-only", "--forget")
    assert "Played: 1\n" in run("--stats", "--player", "Ana").stdout
    assert "1 of 1: Ana" in run("--stats", save("cat")).stdout
    assert record_path().read_bytes() == before


def test_a_record_in_a_shut_folder_is_not_taken_for_empty(play, monkeypatch):
    play("--player", "Ana")
    path, stat = record_path(), Path.stat

    def shut(self, **more):  # Permissions would not stop root.
        if self == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(self, **more)

    monkeypatch.setattr(Path, "stat", shut)
    assert_unusable("Permission denied", play)


@pytest.mark.parametrize("report", ["--stats", "--forget", "--stats -t food"])
def test_where_there_is_no_record_the_report_says_where_it_looked(report):
    result = run(*report.split(), "--player", "Ana")
    assert result.returncode == 0
    assert result.stdout.endswith(f"\nThere is no record at {record_path()}\n")


@pytest.mark.parametrize(
    "change",
    [
        *("day = '25/12/2026'", "moves = x'00'", "moves = 'nod:a'", "ending = 'tie'"),
        *("level = 'odd'", "mode = 7", "par = 'low'", "word = x'ff'"),
        *("day = CAST(x'ff' AS TEXT)", "player = CAST(player AS BLOB)"),
    ],
)
def test_an_odd_row_is_passed_over_and_can_be_erased(play, save, change):
    play("--player", "Ana", wins=3)
    execute(f"UPDATE rounds SET {change} WHERE id = 2")
    warning = "snowman: passed over 1 row that makes no sense in the record\n"
    for arguments, text in [([], "Played: 2\n"), ([save("cat")], "cat        2 ")]:
        result = run("--stats", "--player", "Ana", *arguments)
        assert (result.returncode, result.stderr) == (0, warning)
        assert text in result.stdout
    assert "You win" in play("--player", "Ana").stdout
    output = run("--forget", "--player", "Ana", typed="y").stdout
    assert output.startswith("Erase the 4 rounds")
    assert saved("id") == []


def test_a_folder_that_cannot_be_made(play, save, monkeypatch):
    monkeypatch.setenv("SNOWMAN_HOME", str(save("", "a file") / "home"))
    result = play("--player", "Ana", wins=2)
    assert result.stdout.count("You win") == 2
    [warning] = result.stderr.splitlines()
    assert "cannot be used" in warning


def test_a_drive_that_is_not_there_is_not_made(play, tmp_path, monkeypatch):
    drive = tmp_path / "drive"
    monkeypatch.setenv("SNOWMAN_HOME", str(drive / "snowman"))
    assert_one_warning(f"there is no folder {drive}", play)
    assert "saved in" not in play("--player", "Ana").stdout
    for report in ("--stats", "--scores"):
        result = run(report)
        assert (result.returncode, result.stdout) == (2, "")
        assert f"there is no folder {drive.resolve()}" in result.stderr
    assert not drive.exists()
