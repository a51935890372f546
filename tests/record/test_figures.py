from datetime import date

import pytest
from helpers import run, saved

from snowman.entry import Entry
from snowman.levels import Activity
from snowman.record.figures import PlayerFigures, daily_streak
from snowman.record.learning import word_figures
from snowman.record.rounds import SavedRound
from snowman.score import Ending, Mark, Score
from snowman.text import columns
from snowman.view import charts, report
from snowman.view.display import Display

DAY = date(2027, 1, 1)


def one(word="cat", name="", marks=(), ending=Ending.WON, day=DAY):
    return SavedRound(name, day, Activity.PLAY, "easy", word, Score(ending, [*marks]))


def attempt(word, name, *, slip):
    return one(word, name, [Mark.HINT if slip else Mark.MISS])


def test_the_facts_of_a_round(save, set_clock):
    time = "2027-01-05T23:30:00-08:00"
    set_clock(time)
    typed = ["a", "z", "clue", "hint", "solve cake", "solve cafe"]
    run(save("Café: A place"), "--player", "Zoë", typed=typed)
    [row] = saved("*")
    assert row == (
        *(1, "zoë", "Zoë", time, "2027-01-05", "play", "easy", 7, "Café", "list"),
        "hit:a miss:z clue: hint:c wrong:cake right:cafe",
        "won",
    )


def test_streaks(save):
    typed = [line for letter in "aaazzaa" for line in (letter, "y")]
    run(save("a"), "-g1", "--player=Ana", typed=typed)
    stats = run("--stats", "--player=Ana").stdout
    assert "Played: 7\nWon: 5 (71%)\nStreak: 2\nBest streak: 3\n" in stats


@pytest.mark.parametrize(("today", "streak"), [(2, 2), (3, 2), (4, 0)])
def test_a_daily_streak_stands_until_a_whole_day_is_missed(today, streak):
    rounds = [one(day=date(2027, 1, day)) for day in (1, 2)]
    assert daily_streak(rounds, date(2027, 1, today)) == streak


def test_a_chart_is_scaled_to_its_longest_bar():
    rounds = [one()] * 1000 + [one(marks=[Mark.MISS, Mark.WRONG_ANSWER])] * 500
    figures = PlayerFigures([*rounds, one(ending=Ending.LOST)])
    assert charts.rows("", figures, DAY, Display())[-4:] == [
        f"     0 |{'#' * 24} 1000",
        "     1 | 0",
        f"     2 |{'#' * 12} 500",
        "  lost |# 1",
    ]


def test_the_word_that_most_players_have_yet_to_learn_is_first():
    rounds = [attempt("bee", "Ana", slip=slip) for slip in (True, True, True, False)]
    rounds += [attempt("Cat", "Ben", slip=True), attempt("dog", "Ben", slip=False)]
    entries = [Entry(word) for word in ["ant", "dog", "bee", "cat"]]
    assert word_figures(entries, rounds) == [
        ("cat", 1, 1, [], ["Ben"]),
        ("bee", 4, 3, ["Ana"], []),
        ("dog", 1, 0, ["Ben"], []),
        ("ant", 0, 0, [], []),
    ]


@pytest.mark.parametrize("plain", [False, True])
def test_the_report_on_a_class_of_30_fits_80_columns_and_names_everyone(plain):
    names = [f"Pupil {n} " + "x" * n for n in range(30)]
    words = ["cat", "a" * 60]
    rounds = [attempt(word, name, slip=True) for word in words for name in names]
    rows = report.rows(
        word_figures(list(map(Entry, words)), rounds), Display(plain=plain)
    )
    assert max(map(columns, rows)) <= 80
    assert all("\n".join(rows).count(name.strip()) >= 3 for name in names)
    assert [sum(row.startswith(word) for row in rows) for word in words] == [1, 1]
