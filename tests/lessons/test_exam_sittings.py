"""The test at a keyboard: the name, `Ready`, /back, `Hand in`, and a locked record."""

import sqlite3
from contextlib import closing

import pytest
from helpers import WEEK_1, lines_starting, run, saved

from snowman.record import database
from snowman.record.location import record_path

WORDS = WEEK_1.split()


@pytest.fixture
def sit_down(sit):
    return lambda *typed, name="", **more: sit(name, typed, keyboard=True, **more)


def test_a_test_needs_a_name(sit_down):
    output = sit_down("", "Ana", "y")
    assert "A test needs your name" in output.split("Ready")[0]
    assert lines_starting(output, "Ready") == [
        "Ready for the test on list, Ana? Today is 2027-01-08. (y/n): "
    ]


@pytest.mark.parametrize(("name", "is_needed"), [("", False), ("Ana", True)])
def test_only_a_child_who_learns_alone_needs_no_name(sit_down, save, name, is_needed):
    run(save("cat"), "--spell", typed=[name, "", "cat"], keyboard=True)
    output = sit_down("", "y")
    assert ("A test needs your name" in output) == is_needed
    assert ("Word 1 of 3" in output) != is_needed


def test_no_goes_back_to_the_name_and_saves_nothing(sit_down):
    output = sit_down("Ana", "", "n", "Ben", "y", "igloo")
    assert "Type y to start the test, or n to go back." in output
    assert "Hello, Ana" not in output
    assert saved("name") == [("Ben",)]


def test_no_ends_a_test_whose_name_was_given(sit_down):
    output = sit_down("n", "igloo", name="Ana")
    assert output.endswith("(y/n): \nThanks for playing!\n")


def test_a_script_meets_no_new_prompt(sit):
    output = sit("Ana", ["igloo", "/back", "mittens"])
    assert not lines_starting(output, ("Ready", "Hand in", "Press"))
    assert output.endswith("  sledge  (you wrote: /back)\n")


def test_back_takes_back_the_last_answer_and_only_that(sit_down, marks):
    typed = ["y", "/back", "iglu", "sled", "/back", "/back", "sledge", "mittens", ""]
    output = sit_down(*typed, name="Ana")
    assert output.count("There is no answer to take back.") == 2
    assert output.count("Your last answer is taken back.") == 1
    assert "Score: 2 of 3" in output
    assert marks()[1][2:-1] == ["2", "3", "iglu", "right", "right"]


def test_an_answer_of_an_earlier_sitting_stays(sit_down):
    sit_down("y", "iglu", name="Ana")
    assert "There is no answer to take back." in sit_down("y", "/back", name="Ana")
    assert saved("written") == [("iglu",)]


def test_the_last_word_can_be_taken_back_before_handing_in(sit_down):
    output = sit_down("y", "igloo", "sledge", "mit", "/back", "mittens", "", name="Ana")
    assert len(lines_starting(output, "Hand in")) == 2
    assert lines_starting(output, "Score") == ["Score: 3 of 3"]
    assert saved("written") == [(word,) for word in WORDS]


def test_only_with_player_is_a_paper_shown_again(sit_down):
    sit_down("Ana", "y", "iglu", "sledge", "mittens", "", "")
    again = sit_down("Ana")
    assert again.endswith("Hello, Ana!\nYou have taken this test today.\n")
    assert "Ready" not in again
    assert "  igloo  (you wrote: iglu)\nPress Enter" in sit_down(name="Ana")


def test_after_midnight_nothing_is_promised(sit, set_clock):
    def past_midnight(_):
        set_clock("2027-01-09T00:00:05+00:00")
        return "quit"

    output = sit("Ana", ["igloo", past_midnight])
    assert "next time the test will start over" in output
    assert "go on" not in output
    assert "Word 1 of 3" in sit("Ana", [], day=9)


@pytest.fixture
def lock(monkeypatch):
    """`lock(line)` locks the record just as a line is typed, and `unlock` frees it."""
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    record_path().parent.mkdir()
    with closing(sqlite3.connect(record_path(), isolation_level=None)) as other:

        def typing_after(statement):
            return lambda line: lambda _: other.execute(statement) and line

        lock = typing_after("BEGIN EXCLUSIVE")
        lock.unlock = typing_after("ROLLBACK")
        yield lock


def test_an_answer_that_was_not_saved_is_tried_again(sit, marks, lock):
    output = sit("Ana", ["igloo", lock("sled"), lock.unlock("mitens")])
    assert "not saved" not in output
    assert output.endswith("  mittens  (you wrote: mitens)\n")
    assert marks()[1][2:-1] == ["1", "3", "right", "sled", "mitens"]


def test_a_test_that_will_go_on_shows_no_spellings(sit, lock):
    output = sit("Ana", ["igloo", lock("sled"), "mitens"])
    assert "Your last answers are not saved" in output
    assert output.endswith("Score: 1 of 3\n")
    lock.unlock("")("")
    assert lines_starting(sit("Ana", []), "Word") == ["Word 2 of 3"]


@pytest.mark.parametrize("way_out", ["quit", None])
def test_a_child_who_leaves_is_told_of_an_unsaved_answer(sit, lock, way_out):
    output = sit("Ana", ["igloo", lock("sled"), way_out])
    assert "Your last answers are not saved" in output
    assert "Your answers are saved" not in output


def test_a_test_without_its_record_shows_no_spellings(sit, lock):
    sit("Ben", WORDS)
    lock("")("")
    output = sit("Ana", ["iglu", "sled", "mittens"])
    assert "This test will not be saved" in output
    assert output.endswith("Score: 1 of 3\n")


def test_a_test_with_no_answer_does_not_say_that_it_is_saved(sit):
    assert "saved" not in sit("Ana", ["quit"])
    assert "Your rounds are saved in" in sit("Ana", ["igloo", "quit"])


def erasing_ana_before(line):
    def erase(_):
        run("--forget", "--player=Ana", typed="y")
        return line

    return erase


@pytest.mark.parametrize("rest", [["quit"], ["sled", "quit"], ["sled", "mittens"]])
def test_a_paper_that_is_erased_under_her_is_not_promised(sit, rest):
    output = sit("Ana", ["igloo", erasing_ana_before(rest[0]), *rest[1:]])
    assert "This paper has been erased, so next time the test will start" in output
    assert "go on" not in output
    assert "sledge" not in output
    assert "Word 1 of 3" in sit("Ana", [])


@pytest.mark.parametrize(
    ("typed", "name"), [("2", "Sam T"), ("sam b", "Sam B"), ("3", "Sam")]
)
def test_one_of_two_sams_is_asked_which(sit, sit_down, typed, name):
    sit("Sam B", ["skip"]), sit("Sam T", ["skip"])
    output = sit_down("Sam", "", typed, "y", day=9)
    assert len(lines_starting(output, "Which Sam are you?")) == 2
    assert f"Ready for the test on list, {name}?" in output


def test_a_script_is_not_asked_which_sam(sit):
    sit("Sam B", ["skip"]), sit("Sam T", ["skip"])
    assert "Score: 3 of 3" in sit("Sam", WORDS)
