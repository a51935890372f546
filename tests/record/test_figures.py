from datetime import date, datetime

import pytest
from helpers import memory, played

from snowman.entry import Entry
from snowman.record.figures import player_figures, word_figures
from snowman.record.rounds import SavedRound
from snowman.rules import LEVELS, Round
from snowman.text import columns
from snowman.view import report, stats
from snowman.view.look import Look

WON = SavedRound("", "", "", "2027-01-01", "play", "easy", 7, "cat", "list", "", "won")


def saved(word, name, *, slip):
    moves = "hint:a" if slip else "miss:z"
    return WON._replace(word=word, player=name.lower(), name=name, moves=moves)


def test_the_facts_of_a_round():
    game = played("Café", "az", clue="A place")
    game.ask_clue()
    game.hint()
    game.solve("cake")
    game.solve("cafe")
    time = "2027-01-05T23:30:00-08:00"
    zoe = memory("Zoë", clock=lambda: datetime.fromisoformat(time))
    assert zoe.facts(Round(game, "food", LEVELS["easy"]), "play") == (
        *("zoë", "Zoë", time, "2027-01-05", "play", "easy", 7, "Café", "theme:food"),
        "hit:a miss:z clue: hint:c wrong:cake right:cafe",
        "won",
    )


def test_streaks():
    rounds = [WON._replace(ending="won" if c == "w" else "lost") for c in "wwwllww"]
    assert player_figures(rounds, date(2027, 1, 1))[:5] == (7, 5, 2, 3, 0)


@pytest.mark.parametrize(("today", "streak"), [(2, 2), (3, 2), (4, 0)])
def test_a_daily_streak_stands_until_a_whole_day_is_missed(today, streak):
    rounds = [WON._replace(mode="daily", day=f"2027-01-0{day}") for day in (1, 2)]
    assert player_figures(rounds, date(2027, 1, today)).daily_streak == streak


def test_a_chart_is_scaled_to_its_longest_bar():
    rounds = [WON] * 1000 + [WON._replace(moves="miss:a wrong:b")] * 500
    figures = player_figures([*rounds, WON._replace(ending="lost")], date(2027, 1, 1))
    assert stats.rows("", figures, Look())[-4:] == [
        f"     0 |{'#' * 24} 1000",
        "     1 | 0",
        f"     2 |{'#' * 12} 500",
        "  lost |# 1",
    ]


def test_the_word_that_most_players_have_yet_to_learn_is_first():
    rounds = [saved("bee", "Ana", slip=slip) for slip in (True, True, True, False)]
    rounds += [saved("Cat", "Ben", slip=True), saved("dog", "Ben", slip=False)]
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
    rounds = [saved(word, name, slip=True) for word in words for name in names]
    rows = report.rows(word_figures(list(map(Entry, words)), rounds), Look(plain=plain))
    assert max(map(columns, rows)) <= 80
    assert all("\n".join(rows).count(name.strip()) >= 3 for name in names)
    assert [sum(row.startswith(word) for row in rows) for word in words] == [1, 1]
