"""--sync: several laptops and a memory stick."""

import random
import shutil
import sqlite3
import sys
from datetime import datetime, timedelta, timezone

import pytest
from helpers import (
    WEEK_1,
    install,
    lines_starting,
    run,
    saved,
    with_a_full_disk,
)

from snowman.record import database, exchange
from snowman.record.location import FILE_NAME, record_path

WORDS = WEEK_1.split()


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

    def carry(laptops):
        for laptop in laptops:
            at(laptop)
            result = run("--sync", stick)
            assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return carry


@pytest.fixture
def win(save):
    return lambda name, word="cat": run(
        save(word, "one.txt"), "--player", name, typed=[f"solve {word}"]
    )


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


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_clones_of_any_version_add_no_doubles(at, carry, win, version):
    for laptop in "ab":
        at(laptop), install(version)
    count, scores = len(saved("id")), run("--scores").stdout.partition("Kept")[0]
    win("Ben")
    carry("aba")
    assert len(saved("id")) == count + 1
    assert run("--scores").stdout.partition("Kept")[0] == scores


def test_a_wrong_clock_does_not_freeze_a_childs_words(at, carry, save, set_clock):
    spell = (save("igloo"), "--spell", "--player=Ana")
    at("a"), set_clock("2035-01-01T09:00+00:00")
    run(*spell, typed=["", "iglu"])
    carry("a"), set_clock("2027-01-08T09:00+00:00"), carry("b")
    run(*spell, typed=["", "igloo"])
    carry("ba")
    assert run(*spell, "--list").stdout == ""
    at("b"), set_clock("2001-01-01T09:00+00:00")
    run(*spell, typed=["", "iglu"])
    carry("ba")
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
        assert marks()[1][2:] == ["1", "3", "iglu", "right", "mitens"]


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
        assert marks()[1][2:] == ["0", "3", "iglu", "sled", "mitens"]


def test_a_clock_that_is_behind_moves_no_column(at, carry, sit, set_clock, save):
    at("a"), sit("Ana", WORDS, title="first"), carry("ab")
    set_clock("2020-01-01T09:00+00:00")
    run(save("ice", "second.txt"), "--test", "--player=Ben", typed=["ice"])
    carry("ba")
    assert run("--scores").stdout.split()[:2] == ["first", "second"]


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
    output = run("--forget", "--player=Wilhelmina", typed="y").stdout
    assert "sync every computer first" in output.split("Erase the")[0]
    assert "Erased here: 1 round and 1 paper." in carry("ba")
    for folder in ("a", "b", "stick"):
        content = (stick.with_name(folder) / FILE_NAME).read_bytes()
        assert b"wilhelmina" not in content.lower()
    assert saved("name") == [("Ben",)]
    win("Wilhelmina"), carry("ab")
    assert played("Wilhelmina") == 1


def test_a_record_that_was_never_synced_does_not_speak_of_it(win):
    win("Ana")
    assert "sync" not in run("--forget", "--player=Ana").stdout


def test_of_two_renamings_the_later_counts(at, carry, win, set_clock):
    at("a"), win("Zoe"), carry("ab")
    for laptop, new, hour in [("b", "Zoë", 11), ("a", "Zoey", 10)]:
        at(laptop), set_clock(f"2027-01-08T{hour}:00+00:00")
        run("--player=Zoe", "--rename", new, typed="y")
    assert "Renamed here: 1 round or paper.\nNew names here: Zoë" in carry("aba")
    for laptop in "ab":
        at(laptop)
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
    assert f"there is no folder {tmp_path / 'E'}; is its drive" in missing.stderr
    own = run("--sync", record_path().parent)
    assert f"{record_path()} is this computer's own" in own.stderr
    assert (missing.returncode, own.returncode) == (2, 2)
    assert not (tmp_path / "E").exists()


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


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_three_laptops_come_to_one_record(
    at, carry, save, set_clock, exported, tmp_path, seed
):
    dice, names = random.Random(seed), ["Ana", "ana", "Ben", "Zoe", "Zoë"]
    words = save(WEEK_1)
    at("a"), install(dice.choice([1, 2, 3, 4]))
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    clocks = {"a": 0, "b": dice.choice([0, 3000]), "c": dice.choice([0, -3000])}
    start = datetime(2027, 1, 8, tzinfo=timezone.utc)
    rounds = "SELECT uid FROM rounds WHERE paper IS NULL UNION SELECT uid FROM papers"
    ever_saved, erased = set(), set()

    def held():
        with database.reading() as record:
            return set(record.execute(rounds))

    for step in range(45):
        laptop, name = dice.choice("abc"), dice.choice(names)
        at(laptop)
        set_clock((start + timedelta(clocks[laptop], hours=step)).isoformat())
        answers = [dice.choice([word, "x"]) for word in WORDS[: dice.randint(1, 3)]]
        arguments, typed = dice.choice(
            [
                ([words], [dice.choice(["skip", "hint"])] * 3),
                ([words, "--spell"], ["", dice.choice(WORDS)]),
                *[([words, "--test"], answers)] * 2,
                (["--daily"], dice.choice([["hint"], ["hint"] * 26, ["skip"]])),
                (["--rename", dice.choice(names)], "y"),
                (dice.choice([["--forget"], [words, "--test", "--forget"]]), "y"),
                *[([], "")] * 3,
            ]
        )
        before = held()
        if arguments:
            run(*arguments, "--player", name, typed=typed)
        else:
            carry(laptop)
        if "--forget" in arguments:
            erased |= before - held()
        ever_saved |= before | held()

    carry(dice.sample("abc", 3) + dice.sample("abc", 3))
    reports = []
    for laptop in "abc":
        at(laptop)
        assert held() == ever_saved - erased
        assert len(saved("DISTINCT uid")) == len(saved("uid"))
        stats = [run("--stats", "--player", name).stdout for name in names]
        learned = run(words, "--stats").stdout, exported(words, "--test")
        reports.append(
            [exported("--scores"), learned, [s.split("Kept")[0] for s in stats]]
        )
    assert reports[0] == reports[1] == reports[2]
