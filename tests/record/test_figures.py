import tracemalloc
from datetime import date

import pytest
from helpers import execute, run, saved

from snowman.record.figures import PlayerFigures, daily_streak
from snowman.record.rounds import Activity, SavedRound
from snowman.reports import charts
from snowman.score import Ending, Mark, Score
from snowman.view.display import Display

DAY = date(2027, 1, 1)


def one(marks=(), ending=Ending.WON, par=None):
    score = Score(ending, [*marks], par)
    return SavedRound("", DAY, Activity.PLAY, "easy", "cat", score, [])


def test_the_facts_of_a_round(save, set_clock):
    time = "2027-01-05T23:30:00-08:00"
    set_clock(time)
    typed = ["a", "z", "clue", "hint", "solve cake", "solve cafe"]
    run(save("Café: A place"), "--player", "Zoë", typed=typed)
    columns = "id, player, name, time, day, mode, level, allowance, word, origin"
    [row] = saved(f"{columns}, moves, ending, par, mistakes, paper")
    assert row == (
        *(1, "zoë", "Zoë", time, "2027-01-05", "play", "easy", 7, "Café", "list"),
        "hit:a miss:z clue: hint:c wrong:cake right:cafe",
        *("won", None, "", None),
    )


def test_streaks(save):
    typed = [line for letter in "aaazzaa" for line in (letter, "y")]
    run(save("a"), "-g1", "--player=Ana", typed=typed)
    stats = run("--stats", "--player=Ana").stdout
    assert "Played: 7\nWon: 5 (71%)\nStreak: 2\nBest streak: 3\n" in stats


@pytest.mark.parametrize(("today", "streak"), [(2, 2), (3, 2), (4, 0)])
def test_a_daily_streak_stands_until_a_whole_day_is_missed(today, streak):
    rounds = [(date(2027, 1, day), Ending.WON) for day in (1, 2)]
    assert daily_streak(rounds, date(2027, 1, today)) == streak


def test_a_chart_is_scaled_to_its_longest_bar():
    rounds = [one()] * 1000 + [one(marks=[Mark.MISS, Mark.WRONG_ANSWER])] * 500
    rounds += [one([Mark.HINT])] * 250 + [one(ending=Ending.LOST)]
    assert charts.rows("", None, PlayerFigures(rounds), DAY, Display())[-6:-1] == [
        f"         0 |{'#' * 20} 1000",
        "         1 | 0",
        f"         2 |{'#' * 10} 500",
        " with help |##### 250",
        "      lost |# 1",
    ]


def test_only_a_win_without_help_is_par_or_better():
    rounds = [one([Mark.MISS] * misses, par=1) for misses in (0, 1, 2)]
    rounds += [one([Mark.CLUE], par=1), one(ending=Ending.LOST, par=9), one()]
    rows = charts.rows("", None, PlayerFigures(rounds), DAY, Display())
    assert "Par or better: 2 of 5" in rows


def test_a_level_can_be_asked_for_alone(save):
    for level, letter in [("easy", "a"), ("easy", "a"), ("hard", "z")]:
        run(save("a"), "-g1", "-d", level, "--player=Ana", typed=letter)
    result = run("--stats", "--player=Ana", "-d", "hard")
    assert "Played: 1\nWon: 0 (0%)\n" in result.stdout
    assert result.stdout.startswith("Ana's record at hard\n")
    assert "Hard: rounds" in result.stdout
    assert "Easy" not in result.stdout
    assert result.stderr == ""


def test_more_rounds_take_no_more_memory(save, monkeypatch):
    monkeypatch.setattr("snowman.record.rounds._BATCH", 100)
    run(save("a"), "--player=Ana", typed="a")
    columns = (
        "player, name, time, day, mode, level, allowance, word, origin, moves, ending"
    )
    doubling = f"INSERT INTO rounds ({columns}) SELECT {columns} FROM rounds;"
    peaks = []
    for doublings, played in [(9, 512), (3, 4096)]:
        execute(doubling * doublings)
        tracemalloc.start()
        assert f"Played: {played}\n" in run("--stats", "--player=Ana").stdout
        assert f" {played} " in run("--stats", save("a")).stdout
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] - peaks[0] < 200_000  # Keeping the rows would take over 1 MB.


def test_a_person_who_never_played_the_daily_word_has_no_daily_lines(save):
    def daily_lines(**more):
        return (
            run("--stats", "--player=Ana", **more).stdout.lower().count("daily streak")
        )

    run(save("a"), "--player=Ana", typed="a")
    assert (daily_lines(keyboard=True), daily_lines()) == (0, 2)
    run("--daily", "--player=Ana", typed=["skip"])
    assert daily_lines(keyboard=True) == 2
