"""--sync: several laptops and a memory stick."""

import sqlite3
import sys

import pytest
from helpers import (
    WEEK_1,
    execute,
    install,
    lines_starting,
    run,
    saved,
    with_a_full_disk,
)

from snowman.record import database, exchange
from snowman.record.location import FILE_NAME, record_path

WORDS = WEEK_1.split()


def played(name):
    [line] = lines_starting(run("--stats", "--player", name).stdout, "Played: ")
    return int(line.split()[1])


def test_it_says_what_went_each_way_and_a_second_time_changes_nothing(
    at, carry, stick, win, sit
):
    at("a"), win("Ana"), win("Ana"), sit("Cy", WORDS), carry("a")
    at("b"), win("ana")
    assert carry("b").splitlines() == [
        f"Synced with {(stick / FILE_NAME).resolve()}",
        "Sent: 1 round.",
        "Received: 2 rounds and 1 paper.",
        "New names here: Cy",
    ]
    assert played("Ana") == 3
    files = [record_path(), stick / FILE_NAME]
    before = [file.read_bytes() for file in files]
    assert carry("b").splitlines()[1:] == ["Sent: 0 rounds.", "Received: 0 rounds."]
    assert [file.read_bytes() for file in files] == before
    at("stick")
    assert played("Ana") == 3


@pytest.mark.parametrize("version", [1, 2, 3, 4, "4-term"])
def test_clones_of_any_version_add_no_doubles(at, carry, win, version):
    for laptop in "ab":
        at(laptop), install(version)
    count, scores = len(saved("id")), run("--scores").stdout.partition("Kept")[0]
    win("Ben")
    carry("aba")
    assert len(saved("id")) == count + 1
    assert run("--scores").stdout.partition("Kept")[0] == scores


def test_a_paper_of_version_3_that_went_on_in_one_clone(at, carry, exported):
    at("a"), install(3), execute("DELETE FROM rounds WHERE id = 4")
    at("b"), install(3)
    for laptops in ("ab", "a"):
        carry(laptops)
        assert exported("--scores")[2][3:] == ["1", "3", "friend, island"]


def test_a_wrong_clock_does_not_freeze_a_childs_words(at, carry, save, set_clock):
    spell = (save("igloo"), "--spell", "--player=Ana")
    at("a"), set_clock("2035-01-01T09:00+00:00")
    run(*spell, typed=["", "iglu"])
    carry("a"), set_clock("2027-01-08T09:00+00:00"), carry("b", clocks_differ=True)
    run(*spell, typed=["", "igloo"])
    carry("ba")
    assert run(*spell, "--list").stdout == ""
    at("b"), set_clock("2001-01-01T09:00+00:00")
    run(*spell, typed=["", "iglu"])
    carry("ba", clocks_differ=True)
    assert run(*spell, "--list").stdout == "igloo\n"


def test_an_unfinished_paper_goes_on_at_another_laptop(at, carry, sit, exported):
    at("a"), sit("Ana", ["iglu"]), carry("ab")
    assert "Score: 2 of 3" in sit("Ana", ["sledge", "mittens"])
    carry("aba")
    assert [row[3:] for row in exported("--scores")[1:]] == [["2", "3", "igloo"]]
    assert len(saved("id")) == 3


def test_a_paper_that_went_on_in_two_places_is_never_a_mixture(at, carry, sit, marks):
    at("a"), sit("Ana", ["iglu"]), carry("ab")
    sit("Ana", ["sledge", "mitens"])
    at("a"), sit("Ana", ["sled"])
    for laptops in ("aba", "b"):
        carry(laptops)
        assert marks()[1][2:] == ["1", "3", "iglu", "right", "mitens", "1"]


def test_of_two_endings_to_one_paper_the_first_counts(at, carry, sit, marks, set_clock):
    at("a"), sit("Ana", ["iglu"]), carry("ab")
    at("a"), sit("Ana", ["sled", "mitens"])

    def an_hour_later(_):
        set_clock("2027-01-08T11:00+00:00")
        return "y"

    typed = [an_hour_later, "x", "/back", "sledge", "mittens"]
    at("b"), sit("Ana", typed, keyboard=True)
    for laptops in ("aba", "b"):
        carry(laptops)
        assert marks()[1][2:] == ["0", "3", "iglu", "sled", "mitens", "0"]


def answer_at(time, line, set_clock):
    """A line that is typed at some time on the day of the test."""
    return lambda _: set_clock(f"2027-01-08T{time}+00:00") or line


def test_goes_are_in_the_order_in_which_they_were_finished(
    at, carry, sit, marks, set_clock
):
    at("a"), sit("Ana", ["igloo", "sledge", answer_at("12:00", "mittens", set_clock)])
    at("b"), sit("Ana", [answer_at("11:00", "iglu", set_clock), "sled", "mittens"])
    carry("aba")
    assert lines_starting(run("--scores").stdout, "Ana  ") == ["Ana  1/3 (3)  33%"]
    header, row = marks()
    assert (header[-1], row[2], row[-1]) == ("First score", "3", "1")


def test_of_two_open_copies_the_one_that_got_there_first_counts(
    at, carry, sit, marks, set_clock
):
    at("a"), sit("Ana", ["igloo"]), carry("ab")
    sit("Ana", [answer_at("11:00", "sled", set_clock)])
    at("a"), sit("Ana", [answer_at("12:00", "sledge", set_clock)])
    for laptops in ("aba", "b"):
        carry(laptops)
        assert marks()[1][4:6] == ["right", "sled"]


def test_an_answer_that_is_taken_back_after_a_sync_stays_so(at, carry, sit, marks):
    def sync_and_go_back(_):
        carry("a")
        return "/back"

    at("a"), sit("Ana", ["y", "igloo", "sled", sync_and_go_back], keyboard=True)
    carry("a")
    assert marks()[1][4:6] == ["right", ""]


@pytest.mark.parametrize(
    ("then", "row"),
    [(["mittens", ""], ["3", "3", "right"]), (["quit"], ["", "3", ""])],
)
def test_a_sync_at_hand_in_does_not_fix_the_mark(at, carry, sit, marks, then, row):
    def sync_and_go_back(output):
        assert output.splitlines()[-1].startswith("Hand in")
        carry("ab"), at("a")
        return "/back"

    typed = ["y", "igloo", "sledge", "mitens", sync_and_go_back, *then]
    at("a"), sit("Ana", typed, keyboard=True)
    for laptops in ("ba", "b"):
        carry(laptops)
        assert [marks()[1][place] for place in (2, 3, 6)] == row


def test_a_child_who_has_finished_does_not_go_on_with_an_open_paper(
    at, carry, sit, set_clock
):
    at("a"), sit("Ana", ["igloo"])
    at("b"), sit("Ana", [answer_at("11:00", "iglu", set_clock), "sled", "mittens"])
    carry("ba")
    output = sit("Ana", ["sledge", "mittens"])
    assert lines_starting(output, ("Word", "Score")) == ["Score: 1 of 3"]


def test_papers_from_two_laptops_are_both_kept(at, carry, sit, exported):
    at("a"), sit("Ana", ["skip"] * 3)
    at("b"), sit("Ana", WORDS)
    carry("ab")
    assert sorted(row[3] for row in exported("--scores")[1:]) == ["0", "3"]


def test_a_daily_round_goes_on_and_counts_once(at, carry, set_clock):
    daily = ("--daily", "--player=Ana")
    set_clock("2027-01-08T09:00+00:00")
    at("a"), run(*daily, typed=["hint"]), carry("ab")
    assert "You win" in run(*daily, typed=["hint"] * 26).stdout
    set_clock("2027-01-08T10:00+00:00")
    at("c"), run(*daily, typed=["skip"])
    for laptops in ("cba", "b", "c"):
        carry(laptops)
        assert "Played: 1\nWon: 1 " in run("--stats", "--player=Ana").stdout


def test_what_is_erased_goes_everywhere_and_leaves_no_name(at, carry, win, sit, stick):
    at("a"), win("Wilhelmina"), sit("Wilhelmina", WORDS), win("Ben"), carry("ab")
    run("--forget", "--player=Wilhelmina", typed="y")
    assert "Erased here: 1 round and 1 paper." in carry("ba")
    for folder in ("a", "b", "stick"):
        content = (stick.with_name(folder) / FILE_NAME).read_bytes()
        assert b"wilhelmina" not in content.lower()
    assert saved("name") == [("Ben",)]
    win("Wilhelmina"), carry("ab")
    assert played("Wilhelmina") == 1


def test_of_two_renamings_the_later_counts(at, carry, win, set_clock):
    at("a"), win("Zoe"), carry("ab")
    for laptop, new, hour in [("b", "Zoë", 11), ("a", "Zoey", 10)]:
        at(laptop), set_clock(f"2027-01-08T{hour}:00+00:00")
        run("--player=Zoe", "--rename", new, typed="y")
    assert "Renamed here: 1 round or paper.\nNew names here: Zoë" in carry("aba")
    for laptop in "ab":
        at(laptop)
        assert saved("name") == [("Zoë",)]


def test_a_renaming_beats_the_one_before_it_whatever_the_clock(
    at, carry, win, set_clock
):
    at("a"), set_clock("2027-01-08T08:00+00:00"), win("Zoe")
    set_clock("2027-01-08T15:00+00:00"), run("--player=Zoe", "--rename=Zoey", typed="y")
    carry("ab")
    set_clock("2027-01-08T09:00+00:00"), run("--player=Zoey", "--rename=Zoë", typed="y")
    for laptops in ("ba", "b"):
        carry(laptops)
        assert saved("name") == [("Zoë",)]


def test_forgetting_beats_renaming(at, carry, win):
    at("a"), win("Zoe"), carry("ab")
    run("--forget", "--player=Zoe", typed="y")
    at("a"), run("--player=Zoe", "--rename=Zoë", typed="y")
    carry("aba")
    assert saved("id") == []


FAULTS = {
    "is damaged": lambda path: path.write_bytes(b"Dear diary" * 20),
    "is read-only": lambda path: path.chmod(0o400),
    "is from a later release": lambda path: sql(
        path, "PRAGMA user_version = 99"
    ).close(),
    "is locked": lambda path: sql(path, "BEGIN EXCLUSIVE"),
}


def sql(path, statement):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute(statement)
    return connection


@pytest.mark.parametrize("whose", ["a", "stick"])
@pytest.mark.parametrize("cause", FAULTS)
def test_an_unusable_record_is_named_and_nothing_changes(
    at, carry, win, stick, monkeypatch, whose, cause
):
    at("b"), win("Ben"), carry("b"), at("a"), win("Ana")
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    files = [record_path(), stick / FILE_NAME]
    faulty = stick.with_name(whose).resolve() / FILE_NAME
    before = [file.read_bytes() for file in files]
    other_program = FAULTS[cause](faulty)
    if cause != "is locked":  # Reading a file would free its lock.
        before = [file.read_bytes() for file in files]
    result = run("--sync", stick)
    if cause == "is locked":
        other_program.close()
    assert (result.returncode, result.stdout) == (2, "")
    assert f"the record {faulty} {cause}" in result.stderr
    assert [file.read_bytes() for file in files] == before


def test_a_folder_that_is_missing_or_this_computers_own(win, tmp_path):
    win("Ana")
    missing = run("--sync", tmp_path / "E")
    assert f"there is no folder {tmp_path / 'E'}" in missing.stderr
    # Only Windows shows which drive a folder is on, and that this one is there.
    assert ("is its drive connected?" in missing.stderr) == (not tmp_path.drive)
    own = run("--sync", record_path().parent)
    assert f"{record_path()} is this computer's own" in own.stderr
    assert (missing.returncode, own.returncode) == (2, 2)
    assert not (tmp_path / "E").exists()


def test_a_file_is_not_taken_for_a_missing_drive(at, carry, stick):
    at("a"), carry("a")
    cause = f"{stick / FILE_NAME} is a file; give the folder that it is in"
    assert cause in run("--sync", stick / FILE_NAME).stderr


def test_the_end_of_a_commit_reaches_the_stick_before_it_is_called_sent(stick):
    with database.writing(stick / FILE_NAME) as record:
        extra = 3  # The one setting that flushes the folder when the journal has gone.
        assert record.execute("PRAGMA synchronous").fetchone() == (extra,)


def test_a_stick_that_is_pulled_out_costs_nothing(at, carry, win, stick, monkeypatch):
    at("b"), win("Ben"), carry("b"), at("a"), win("Ana")
    merge_into, pocket = exchange._merge_into, stick.with_name("pocket")

    def pull_it_out_halfway(target, source):
        merged = merge_into(target, source)
        stick.rename(pocket)
        return merged

    with monkeypatch.context() as patch:
        patch.setattr(exchange, "_merge_into", pull_it_out_halfway)
        result = run("--sync", stick)
    assert result.returncode == 2
    assert "has gone; is its drive connected?" in result.stderr
    assert saved("name") == [("Ana",)]
    pocket.rename(stick)
    assert "Received: 1 round." in carry("a")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_a_stick_that_fills_up(carry, at, win, stick):
    at("b"), win("Ben"), carry("b"), at("a"), win("Ana")
    before = (stick / FILE_NAME).read_bytes()
    result = run("--sync", stick, program=with_a_full_disk())
    assert result.returncode == 2
    assert (
        f"{stick.resolve() / FILE_NAME} is on a full or failing disk" in result.stderr
    )
    assert (stick / FILE_NAME).read_bytes() == before


def test_the_plain_game_never_loads_the_merging():
    script = (
        "import sys, snowman.cli; snowman.cli.main(['--player=A']); print(*sys.modules)"
    )
    output = run(program=[sys.executable, "-c", script], typed=["hint"] * 26).stdout
    assert "snowman.record.saving" in output
    assert "merging" not in output
