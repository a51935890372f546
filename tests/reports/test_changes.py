"""--forget and --rename, which change the record only after a yes."""

import sqlite3
from contextlib import closing

import pytest
from helpers import WEEK_1, run, saved

from snowman.record import database
from snowman.record.location import record_path, unusable

WORDS = WEEK_1.split()


def test_forgetting_a_player_erases_her_papers_and_answers(sit, save, exported):
    sit("Wilhelmina", ["eegloo", "sledge", "mittens"]), sit("Ben", WORDS)
    run(save("cat"), "--player=Wilhelmina", typed=["solve cat"])
    output = run("--forget", "--player=Wilhelmina", typed="y").stdout
    assert output.startswith("Erase the 1 round and 1 paper saved for Wilhelmina?")
    assert [row[0] for row in exported("--scores")[1:]] == ["Ben"]
    assert saved("DISTINCT name") == [("Ben",)]
    content = record_path().read_bytes().lower()
    assert b"wilhelmina" not in content
    assert b"eegloo" not in content


def test_an_erasing_that_could_not_rebuild_the_file_says_both(sit, monkeypatch):
    def rebuild(_path):
        raise unusable(record_path(), "is on a full disk")

    sit("Ana", WORDS)
    monkeypatch.setattr(database, "rebuild", rebuild)
    result = run("--forget", "--player=Ana", typed="y")
    assert (result.stdout.splitlines()[-1], saved("id")) == ("Erased.", [])
    assert "the change is made, but traces" in result.stderr
    assert result.stderr.endswith("is on a full disk\n")


def test_a_paper_is_erased_and_the_test_is_taken_again(sit, save, exported):
    sit("Ana", ["ice"], words="ice"), sit("Ben", WORDS)
    sit("Ana", ["iglu", "sledge", "mittens"])
    assert sit("Ana", ["y"], "--forget").splitlines() == [
        "Papers saved for Ana:",
        "  1. list: 2 of 3, on 2027-01-08",
        "Erase this paper? (y/n): ",
        "Erased.",
    ]
    to_learn = run(save(WEEK_1), "--spell", "--list", "--player=Ana").stdout
    assert to_learn.split() == WORDS
    assert "Score: 3 of 3" in sit("Ana", WORDS)
    assert [row[3] for row in exported("--scores")[1:]] == ["1", "3", "3"]


@pytest.mark.parametrize(
    ("typed", "left"),
    [("1", ["3"]), ("2", ["0"]), ("y", ["0", "3"]), ("3", ["0", "3"])],
)
def test_one_of_several_papers_is_erased_by_its_number(sit, exported, typed, left):
    sit("Ana", ["skip"] * 3), sit("Ana", WORDS, day=9)
    output = sit("Ana", [typed], "--forget")
    assert ("That is not a paper's number" in output) == (len(left) == 2)
    assert [row[3] for row in exported("--scores")[1:]] == left


def test_a_paper_on_a_lesson_is_erased(exported):
    lesson = ["--grade=1", "--test", "--player=Ana"]
    run(*lesson, "--lesson=4", typed=["skip"])
    output = run(*lesson, "--forget", typed="y").stdout
    assert "  1. Grade 1, lesson 4: not finished" in output
    assert exported("--scores") == []


def test_a_paper_that_does_not_exist(sit):
    sit("Ana", WORDS)
    output = sit("Ben", ["y"], "--forget")
    assert output.startswith("No paper on the words of list is saved for Ben.")
    assert len(saved("id")) == 3


@pytest.mark.parametrize(
    ("new", "prompt", "rows"),
    [
        ("Zoë", "Zoë exists already. Rename?", [("Zoë", "3"), ("Zoë", "0")]),
        ("Zoey", "Zoey is a new name. Rename?", [("Zoë", "0"), ("Zoey", "3")]),
        ("ZOE", "ZOE exists already. Rename?", [("ZOE", "3"), ("Zoë", "0")]),
    ],
)
def test_renaming_gives_rounds_and_papers_to_a_name(
    sit, save, exported, new, prompt, rows
):
    sit("Zoe", WORDS), sit("Zoë", ["skip"] * 3)
    run(save("cat"), "--player=Zoe", typed=["solve cat"])
    output = run("--player=zoe", "--rename", new, typed="y").stdout
    assert output.startswith(
        f"This gives the 1 round and 1 paper saved for zoe to {new}"
    )
    assert f"\n{prompt} (y/n): " in output
    assert [(row[0], row[3]) for row in exported("--scores")[1:]] == rows
    assert "Won: 1 " in run("--stats", "--player", new).stdout


def test_one_paper_is_moved_to_another_name(sit, exported):
    sit("Sam", ["ice"], words="ice"), sit("Sam", WORDS), sit("Sam", ["skip"] * 3, day=9)
    assert sit("Sam", ["2"], "--rename=Sam B").splitlines() == [
        "Papers saved for Sam:",
        "  1. list: 3 of 3, on 2027-01-08",
        "  2. list: 0 of 3, on 2027-01-09",
        "One paper will go to Sam B. Sam B is a new name.",
        "Move which paper? (1 to 2, or Enter for none): ",
        "Moved to Sam B.",
    ]
    rows = [(row[0], row[3]) for row in exported("--scores")[1:]]
    assert rows == [("Sam", "1"), ("Sam", "3"), ("Sam B", "0")]
    assert "No word missed!" in run("--scores", "--player=Sam").stdout
    assert sit("Sam", [""], "--rename=Sam B").endswith("Nothing was changed.\n")


@pytest.mark.parametrize(
    ("typed", "left"),
    [(["y"], 3), ([""], 3), (["n"], 3), ([], 3), (["y", "yes"], 1), (["YES"], 1)],
)
def test_the_class_is_erased_only_by_yes_in_full(sit, save, typed, left):
    sit("Wilhelmina", ["ice"], words="ice")
    for name in (["--player=Ben"], []):
        run(save("cat"), *name, typed=["solve cat"], keyboard=True)
    output = run("--scores", "--forget", typed=typed, keyboard=True).stdout
    assert "of 2 children:\nBen, Wilhelmina\n" in output
    assert len(saved("id")) == left  # The teacher's own round has no name, and stays.
    assert (b"Wilhelmina" in record_path().read_bytes()) == (left == 3)


def test_there_is_no_class_to_erase():
    output = run("--scores", "--forget", typed=["yes"]).stdout
    assert output.startswith("No child's name is saved")


@pytest.mark.parametrize("typed", [["n"], [""], []])
def test_only_a_yes_renames(sit, typed):
    sit("Zoe", WORDS)
    before = record_path().read_bytes()
    output = run("--player=Zoe", "--rename=Zoë", typed=typed).stdout
    assert output.endswith("Nothing was changed.\n")
    assert record_path().read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--player=Zoey --rename=Zoë", "there is no player Zoey. The record has Zoe"),
        ("--rename=Zoë", "--rename needs --player OLD. The record has Zoe"),
        ("--player=Zoe --rename=", "a name is 1 to 40 printable characters"),
        ("--player=Zoe --rename=Zoë --forget", "--rename cannot be used with --forget"),
        ("--player=Zoe --forget a.txt", "--forget cannot be used with --words"),
        ("--player=Zoe --forget --grade=1", "--forget cannot be used with --grade"),
        ("--player=Zoe --forget --test", "--test needs some words"),
        ("--scores --forget --player=Zoe", "for one child, leave out --scores"),
        ("a.txt --mend", "--mend needs the corrected list"),
        ("--grade=1 --test --mend", "cannot be used with"),
        ("a.txt --test --mend --player=Zoe", "--mend cannot be used with --player"),
        ("-tfood --test --player=Zoe --rename=zoe", "have that name already"),
        ("--scores a.txt", "--scores cannot be used with --words"),
        ("--sync=. --player=Zoe", "--sync cannot be used with --player"),
        ("--sync=", "give a folder"),
    ],
)
def test_a_bad_command_names_the_cause_and_changes_nothing(sit, arguments, cause):
    sit("Zoe", WORDS)
    before = record_path().read_bytes()
    result = run(*arguments.split(), typed="y")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert record_path().read_bytes() == before


@pytest.mark.parametrize(
    "job",
    [
        "--rename=Zoë",
        "--scores",
        "--forget --test -tfood",
        "--rename=Zoë --test -tfood",
    ],
)
def test_a_locked_record_is_named(sit, monkeypatch, job):
    sit("Zoe", WORDS)
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(record_path())) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        result = run("--player=Zoe", *job.split(), typed="y")
    assert result.returncode == 2
    assert f"{record_path()} is locked by another program" in result.stderr
