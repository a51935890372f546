import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from helpers import (
    command,
    environment,
    execute,
    lines_starting,
    run,
    saved,
    spawn,
    words_played,
)

from snowman.levels import LEVELS
from snowman.modes.daily import word_of_the_day
from snowman.record import saving
from snowman.record.location import record_path

WIN = ["solve birch"]


@pytest.fixture
def daily(small_bank, set_clock):
    """Play the daily word, which is "birch", on a day in January."""
    small_bank({f"{level}/trees": "birch" for level in LEVELS}, {"birch": 2})

    def daily(day, typed, *arguments, player="Ana", **more):
        set_clock(f"2027-01-{day:02}T12:00+00:00")
        named = ["--player", player] if player else []
        return run("--daily", *named, *arguments, typed=typed, **more).stdout

    return daily


@pytest.fixture
def word_at(set_clock):
    def word_at(time):
        set_clock(time)
        return words_played(run("--daily").stdout)[0]

    return word_at


def streak(output):
    [line] = lines_starting(output, "Daily streak: ")
    return int(line.split()[2].rstrip("."))


def test_only_words_that_thought_can_win_come_and_each_in_turn(small_bank):
    words = "ash elm fir oak yew"
    pars = {"ash": 0, "elm": 3, "fir": 4, "oak": 6, "yew": 7}
    small_bank({f"{level}/trees": words for level in LEVELS}, pars)
    for level, count in [("starter", 5), ("easy", 4), ("hard", 2)]:
        days = [date(2026, 12, 30) + timedelta(n) for n in range(count)]
        dealt = sorted(word_of_the_day(level, day).word for day in days)
        assert dealt == words.split()[:count]


@pytest.mark.parametrize(
    ("eve", "first", "last", "morrow"),
    [
        ("03-27T23:59+00", "03-28T00:00+00", "03-28T23:59+01", "03-29T00:00+01"),
        ("10-30T23:59+01", "10-31T00:00+01", "10-31T23:59+00", "11-01T00:00+00"),
    ],
    ids=["a day of 23 hours", "a day of 25 hours"],
)
def test_the_word_turns_at_local_midnight(word_at, eve, first, last, morrow):
    words = [word_at(f"2027-{time}:00") for time in (eve, first, last, morrow)]
    assert words[1] == words[2]
    assert len(set(words)) == 3


@pytest.mark.parametrize(
    ("level", "day", "word"),
    [
        ("starter", "2026-12-25", "cub"),
        ("starter", "2028-02-29", "ship"),
        ("easy", "2026-12-25", "present"),
        ("easy", "2028-02-29", "plate"),
        ("hard", "2026-12-25", "newt"),
        ("hard", "2028-02-29", "usher"),
    ],
)
def test_a_date_keeps_the_word_that_it_was_released_with(level, day, word):
    assert word_of_the_day(level, date.fromisoformat(day)).word == word


def test_a_date_has_one_word_all_round_the_world(word_at):
    assert word_at("2027-01-05T00:10+14:00") == word_at("2027-01-05T23:50-11:00")


def test_a_round_that_ends_after_midnight_counts_for_the_day_it_began(daily, set_clock):
    def win_after_midnight(_):
        set_clock("2027-01-06T00:05+00:00")
        return WIN[0]

    assert "\nSnowman 2027-01-05 " in daily(5, [win_after_midnight])
    assert saved("day") == [("2027-01-05",)]
    assert streak(daily(6, WIN)) == 2


def test_a_skipped_day_ends_the_streak(daily):
    assert [streak(daily(day, WIN)) for day in (1, 2, 3, 5, 6)] == [1, 2, 3, 1, 2]


def test_skip_ends_the_streak(daily):
    assert streak(daily(1, WIN)) == 1
    assert streak(daily(2, ["z", "skip"])) == 0
    assert streak(daily(3, WIN)) == 1


@pytest.mark.parametrize("keyboard", [True, False])
@pytest.mark.parametrize("way_out", [["quit"], []])
def test_leaving_keeps_the_round_its_secret_and_the_streak(daily, way_out, keyboard):
    daily(1, WIN)
    left = daily(2, ["z", *way_out], keyboard=keyboard)
    assert "birch" not in left
    assert left.endswith("Today's word will wait for you.\n")
    later = daily(2, WIN)
    assert "Letters Guessed: z\n" in later
    assert streak(later) == 2


def test_each_level_and_each_player_has_a_try(daily):
    assert "You win" in daily(5, WIN)
    assert "You win" in daily(5, WIN, "-d", "hard")
    assert "You win" in daily(5, WIN, player="Ben")
    assert saved("name, level") == [("Ana", "easy"), ("Ana", "hard"), ("Ben", "easy")]


@pytest.mark.parametrize(
    ("arguments", "settings", "marks"),
    [
        ([], {}, "❌✅💡📖❌🎯"),
        (["--plain"], {}, "- + ? ? - !"),
        ([], {"TERM": "linux", "COLUMNS": "20"}, "- + ? ? - !"),
    ],
)
def test_the_line_to_share_has_a_mark_for_each_move(daily, arguments, settings, marks):
    typed = ["z", "r", "r", "hint", "clue", "solve larch", *WIN]
    output = daily(5, typed, *arguments, **settings)
    assert (
        output.splitlines()[-1]
        == f"Snowman 2027-01-05 easy won with help (par 2) {marks}"
    )


def test_a_second_run_shows_the_line_again_and_no_prompt(daily):
    first, second = daily(5, WIN), daily(5, WIN, player="ANA")
    assert "Play again" not in first
    assert second.splitlines() == [
        "You have played today's word. A new one comes at midnight.",
        'The word was "birch".',
        "Daily streak: 1. Last 7 days: · · · · · · ⛄",
        "Here is a line to share:",
        first.splitlines()[-1],
    ]
    stats = run("--stats", "--player", "ana").stdout
    assert lines_starting(stats, ("Played", "Daily")) == [
        "Played: 1",
        "Daily streak: 1",
    ]


@pytest.mark.parametrize(
    ("level", "typed", "result"),
    [
        ("hard", ["z", *WIN], "hard won (par 2) 1 under par ❌🎯"),
        ("hard", ["hint"] * 5, "hard won with help (par 2) 💡💡💡💡💡"),
        ("hard", ["b", "skip"], "hard lost (par 2) ✅"),
        ("starter", ["birch"], "starter won 🎯"),
    ],
)
def test_the_line_to_share_tells_how_it_went(daily, level, typed, result):
    for _ in ("as it is played", "and from the record"):
        assert daily(5, typed, "-d", level).endswith(f"Snowman 2027-01-05 {result}\n")


def test_each_level_has_its_own_streak_and_best(daily):
    for day, typed in [(1, WIN), (2, WIN), (3, ["skip"])]:
        daily(day, typed, "-d", "hard")
    assert streak(daily(3, WIN, "-d", "starter")) == 1
    daily(4, ["skip"], "-d", "easy")
    assert "\nDaily streak: 1\n" in run("--stats", "--player", "Ana").stdout
    assert streak(daily(4, WIN, "-d", "hard")) == 1
    stats = run("--stats", "--player", "Ana").stdout.splitlines()
    assert "Daily streak: 4" in stats
    assert "  Hard daily streak: 1, best 2" in stats
    assert "  Starter daily streak: 1, best 1" in stats


def test_the_last_seven_days_stand_beside_the_streak(daily):
    for day, typed in [(1, WIN), (2, WIN), (4, ["skip"]), (7, WIN)]:
        daily(day, typed)
    days = "won, none, lost, none, none, won, won"
    assert f"Daily streak: 2. Last 7 days: {days}\n" in daily(8, WIN, "--plain")


def test_a_round_that_was_cut_off_goes_on_and_keeps_its_word(daily):
    first = daily(5, ["z", "clue", "hint", "solve larch"], keyboard=True)
    assert "birch" not in first
    second = daily(5, ["z", *WIN], keyboard=True)
    assert "Guesses: 5\nLetters Guessed: z, b\nWord: b _ _ _ _\n" in second
    assert 'You already played "z"' in second
    assert second.endswith("won with help (par 2) ❌📖💡❌🎯\n")
    assert saved("ending") == [("won",)]


@pytest.mark.parametrize("line", ["quit", "z", "skip"])
def test_a_window_cannot_undo_the_win_of_another(daily, line):
    def win_in_another_window(_):
        assert "Letters Guessed: y\n" in daily(5, WIN)
        return line

    output = daily(5, ["y", win_in_another_window])
    assert "This round has ended in another window." in output
    assert output.endswith("won (par 2) 1 under par ❌🎯\n")
    assert saved("moves") == [("miss:y right:birch",)]


def test_a_round_that_can_go_on_ends_no_streak_until_the_day_does(daily, set_clock):
    daily(4, WIN)
    daily(5, ["b"], keyboard=True)
    assert "\nStreak: 1\n" in run("--stats", "--player=Ana").stdout
    set_clock("2027-01-06T12:00+00:00")
    assert "\nStreak: 0\n" in run("--stats", "--player=Ana").stdout


def test_a_round_that_the_oldest_records_have_as_left_is_over(daily):
    daily(5, ["b"], keyboard=True)
    execute("UPDATE rounds SET ending = 'left'")
    assert "You have played today's word." in daily(5, WIN)


def test_a_move_that_crosses_with_another_is_played_after_it(daily, monkeypatch):
    save_once_a_day = saving.save_once_a_day

    def another_window_moves_first(row, moves_known):
        monkeypatch.setattr(saving, "save_once_a_day", save_once_a_day)
        assert save_once_a_day({**row, "moves": "miss:q"}, moves_known)
        return save_once_a_day(row, moves_known)

    monkeypatch.setattr(saving, "save_once_a_day", another_window_moves_first)
    assert "Guesses: 5\nLetters Guessed: q, z\n" in daily(5, ["z"], keyboard=True)
    assert saved("moves") == [("miss:q miss:z",)]


class Window:
    """The daily word, played in a process of its own."""

    def __init__(self):
        arguments = [command(), "--daily", "--player=Ana", "--plain"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.game = subprocess.Popen(
            arguments, env=environment(), encoding="utf-8", **pipes
        )
        self.letters = self._next_letters()

    def play(self, line):
        print(line, file=self.game.stdin, flush=True)
        self.letters = self._next_letters()

    def _next_letters(self):
        lines = (line for line in self.game.stdout if line.startswith("Letters"))
        return next(lines).split(": ")[1].strip()


def test_two_processes_take_turns_at_one_round():
    first, second = Window(), Window()
    first.play("q")
    second.play("z")
    assert second.letters == "q, z"
    first.play("x")
    assert first.letters == "q, z, x"
    ends = [each.game.communicate("hint\n" * 26)[0] for each in (second, first)]
    assert ends[0].splitlines()[-1] == ends[1].splitlines()[-1]
    [(moves, ending)] = saved("moves, ending")
    assert [move[-1] for move in moves.split()[:3]] == ["q", "z", "x"]
    assert ending == "won"


def test_a_kill_loses_no_move():
    first = Window()
    first.play("q")
    first.game.kill()
    first.game.communicate()
    second = Window()
    assert second.letters == "q"
    assert "You win" in second.game.communicate("hint\n" * 26)[0]
    assert "Played: 1\nWon: 1 " in run("--stats", "--player=Ana").stdout


def test_of_several_started_at_once_the_round_counts_once():
    def start(_):
        return spawn("--daily", "--player", "Ana", typed=["hint"] * 26).stdout

    with ThreadPoolExecutor(6) as pool:
        outputs = list(pool.map(start, range(6)))
    assert len({output.splitlines()[-1] for output in outputs}) == 1
    assert saved("ending") == [("won",)]


@pytest.mark.parametrize("day", ["2027-01-04", "Yesterday"])
def test_a_past_word_is_played_late_and_not_saved(set_clock, day):
    set_clock("2027-01-05T00:30+01:00")
    word = word_of_the_day("easy", date(2027, 1, 4)).word
    output = run(
        "--daily", "--date", day, typed=[f"solve {word}"], keyboard=True
    ).stdout
    assert re.search(r"\nSnowman 2027-01-04 easy won .*, played late 🎯\n$", output)
    assert "Daily streak" not in output
    assert not record_path().exists()


def test_without_a_record_it_can_be_played_again_and_shows_no_streak(daily):
    first, second = (daily(5, WIN, player="") for _ in range(2))
    assert first == second
    assert first.startswith("Here is today's word. You get one try!")
    assert first.splitlines()[-2] == "Here is a line to share:"


def test_an_encoding_without_emoji_gets_the_ascii_line():
    result = spawn("--daily", typed=["hint", "quit"], PYTHONIOENCODING="ascii")
    assert result.stdout.endswith(" ?\n")
    assert result.stderr == ""


def test_an_impossible_time_zone_still_gives_a_word():
    result = spawn("--daily", TZ="XXX-25")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_helped_day_has_its_own_sign(daily):
    daily(6, ["hint"] * 5)
    daily(7, ["clue", *WIN])
    assert "Last 7 days: · · · · 💡💡⛄\n" in daily(8, WIN)
    assert "none, helped, helped, won\n" in daily(8, [], "--plain")
