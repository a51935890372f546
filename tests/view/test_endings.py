"""The end of a round: its par, its picture, and the snowmen saved."""

import re

import pytest
from helpers import lines_starting, played, round_of, run

from snowman.score import Story
from snowman.text import uncolored
from snowman.view import layout
from snowman.view.display import Display
from snowman.view.turn import Turn

WIN = "solve birch"


@pytest.fixture
def par_lines(small_bank):
    def par_lines(level, par, typed, *arguments, **more):
        small_bank({f"{level}/trees": "birch"}, {"birch": par})
        output = run("-d", level, *arguments, typed=typed, **more).stdout
        return lines_starting(output, "Par")

    return par_lines


@pytest.mark.parametrize(
    ("par", "typed", "rest"),
    [
        (2, ["z", WIN], "an expert usually has 2 misses. You had 1 miss: 1 under par!"),
        (
            0,
            [WIN],
            "an expert usually has no misses. You had no misses: level with par!",
        ),
        (
            1,
            [*"zy", WIN],
            "an expert usually has 1 miss. You had 2 misses: 1 over par.",
        ),
        (2, ["hint", WIN], "an expert usually has 2 misses."),
        (2, ["clue", WIN], "an expert usually has 2 misses."),
        (3, "zyxw", "an expert usually has 3 misses."),
        (4, "zyxw", "a very hard word, even for an expert."),
        (5, [WIN], "a very hard word, and you won it!"),
    ],
)
def test_a_script_always_has_the_par(par_lines, par, typed, rest):
    assert par_lines("hard", par, typed) == [f"Par {par}: {rest}"]


@pytest.mark.parametrize(
    ("level", "par", "typed", "arguments", "is_shown"),
    [
        ("easy", 1, ["z", WIN], [], False),
        ("easy", 1, [*"zy", WIN], [], False),
        ("easy", 1, ["clue", WIN], [], False),
        ("easy", 0, ["skip"], [], False),
        ("easy", 7, ["skip"], [], False),
        ("hard", 4, ["skip"], [], True),
        ("easy", 0, ["skip"], ["--daily"], True),
        ("hard", 1, [*"zy", WIN], [], True),
        ("hard", 1, ["skip"], [], False),
    ],
)
def test_at_a_terminal_par_never_rubs_it_in(
    par_lines, level, par, typed, arguments, is_shown
):
    assert len(par_lines(level, par, typed, *arguments, keyboard=True)) == is_shown


def test_par_is_explained_once_a_sitting(par_lines):
    assert par_lines("hard", 1, ["skip", "y", WIN, "y", WIN], keyboard=True) == [
        "Par 1: an expert usually has 1 miss. You had no misses: 1 under par!",
        "Par 1. Expert: 1 miss. You: no misses, 1 under par!",
    ]


def test_the_snowmen_are_counted_across_sittings(save):
    def sitting(*typed):
        output = run(save("a"), "--player=Ana", typed=typed).stdout
        return lines_starting(output, ("Welcome", "Let's", "You have", "You can"))

    assert sitting("skip")[1:] == ["You can save the next snowman!"]
    assert sitting("a")[0].startswith("Let's play")
    assert sitting("a", "y", "skip") == [
        "Welcome back, Ana! You have saved 1 snowman.",
        "You have saved 2 snowmen!",
        "You have saved 2 snowmen so far.",
    ]
    assert "Won: 2 " in run("--stats", "--player=Ana").stdout


def last_turn(game, snowmen=0, width=80, lines=()):
    display = Display(color=True, width=width, height=24)
    turn = Turn(round_of(game), story=Story(saved_before=snowmen))
    return layout.redrawn_last_turn(turn, list(lines), display)


@pytest.mark.parametrize(
    ("count", "width", "drawn", "more"),
    [
        (1, 80, 1, ""),
        (13, 80, 13, ""),
        (14, 80, 12, "+2"),
        (3, 40, 3, ""),
        (999, 40, 2, "+997"),
    ],
)
def test_a_win_shows_the_snowmen_saved(count, width, drawn, more):
    rows = list(map(uncolored, last_turn(played("a", "a"), count, width)))
    text = "\n".join(rows)
    assert text.count('(")') == drawn
    assert re.findall(r"\+\d+", text) == more.split()
    assert max(map(len, rows)) <= width


def test_the_picture_makes_room_for_a_long_ending():
    lines = ["", "You win", "Clue: " + "snow " * 60]
    assert len(last_turn(played("a", "a"), 1, 40, lines)) == 1 + 4 + 3 + 3


def test_a_lost_word_is_filled_in_with_another_color():
    yellow, red, end = "\x1b[1m\x1b[33m", "\x1b[1m\x1b[31m", "\x1b[0m"
    row = last_turn(played("at", "az", allowance=1))[-1]
    assert row == f"{yellow}Word: {yellow}a{end} {red}t{end}{end}"


def test_a_sitting_counts_its_run_and_ends_on_its_story(small_bank):
    small_bank({"easy/trees": "birch"})
    rounds = [[WIN], ["hint", WIN], [WIN], ["skip"], [WIN]]
    lines = run(typed=[line for each in rounds for line in [*each, "y"]][:-1]).stdout
    runs = [line.partition("! ")[2] for line in lines_starting(lines, "You have")]
    assert runs == ["", "2 in a row!", "3 in a row!", "", ""]
    assert lines.endswith("\n4 saved, 1 melted, best run 3 (1 win with help)\n")


def test_one_round_is_no_story(small_bank):
    small_bank({"easy/trees": "birch"})
    assert run(typed=[WIN]).stdout.endswith("Thanks for playing!\n")


@pytest.mark.parametrize(
    ("level", "each_round", "told_after"),
    [("easy", [WIN], [3]), ("easy", ["z", WIN], []), ("hard", [WIN], [])],
)
def test_hard_is_mentioned_once_after_three_flawless_easy_wins(
    small_bank, level, each_round, told_after
):
    small_bank({f"{level}/trees": "birch"})
    rounds = run("-d", level, typed=[*each_round, "y"] * 7).stdout.split("Play again")
    told = [n for n, text in enumerate(rounds, 1) if "Try snowman -d hard" in text]
    assert told == told_after


def test_at_starter_a_skip_is_gentle_and_melts_nobody(small_bank):
    small_bank({"starter/trees": "ash"})
    output = run("-dstarter", "--color=always", typed=["skip", "y", "ash"]).stdout
    assert '\nYou lose this one, and that is OK. The word was "ash".\n' in output
    assert "~~~" not in output
    assert output.endswith("1 saved, 0 melted, 1 skipped, best run 1\n")
