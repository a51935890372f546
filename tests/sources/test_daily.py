from datetime import date, datetime, timedelta, timezone

import pytest
from helpers import finish, lines_starting, memory, run

from snowman import bank
from snowman.entry import Entry
from snowman.record import rounds
from snowman.rules import LEVELS
from snowman.sources.daily import Daily, word_of_the_day
from snowman.view.look import Look

WORDS = [Entry(word, "A tree") for word in ["ash", "elm", "fir", "oak", "yew"]]
ONE_DAY = timedelta(days=1)


def daily(*times, level="easy"):
    """A daily game whose clock shows each time in turn, and then stays at the last."""
    moments = [datetime.fromisoformat(time) for time in times]
    clock = lambda: moments.pop(0) if moments[1:] else moments[0]  # noqa: E731
    return Daily(WORDS, LEVELS[level], memory(clock=clock))


def word_at(time):
    return daily(time).deal().game.secret


def parting(source, **look):
    look = Look(**look)
    return [row for message in source.parting() for row in look.message_rows(message)]


def streak_after(day, *typed):
    source = daily(f"2027-01-{day:02}T12:00+00:00")
    finish(source, *typed)
    return parting(source)[0].partition(".")[0]


@pytest.mark.parametrize("level", LEVELS)
def test_no_word_returns_until_the_level_is_used_up(level):
    entries = bank.bundled_words(level)
    days = [date(2026, 12, 25) + n * ONE_DAY for n in range(len(entries))]
    assert {word_of_the_day(entries, day) for day in days} == set(entries)


@pytest.mark.parametrize(
    ("eve", "first", "last", "morrow"),
    [
        ("03-27T23:59+00", "03-28T00:00+00", "03-28T23:59+01", "03-29T00:00+01"),
        ("10-30T23:59+01", "10-31T00:00+01", "10-31T23:59+00", "11-01T00:00+00"),
    ],
    ids=["a day of 23 hours", "a day of 25 hours"],
)
def test_the_word_turns_at_local_midnight(eve, first, last, morrow):
    words = [word_at(f"2027-{time}:00") for time in (eve, first, last, morrow)]
    assert words[1] == words[2]
    assert len(set(words)) == 3


def test_a_date_has_one_word_all_round_the_world():
    assert word_at("2027-01-05T00:10+14:00") == word_at("2027-01-05T23:50-11:00")


def test_a_round_that_ends_after_midnight_counts_for_the_day_it_began():
    late = daily("2027-01-05T23:59+00:00", "2027-01-06T00:05+00:00")
    finish(late)
    assert parting(late)[-1].startswith("Snowman 2027-01-05 ")
    assert [saved.day for saved in rounds.all_rounds("")] == ["2027-01-05"]
    assert streak_after(6) == "Daily streak: 2"


def test_a_skipped_day_ends_the_streak():
    streaks = [streak_after(day)[-1] for day in (1, 2, 3, 5, 6)]
    assert streaks == list("12312")


def test_quitting_ends_the_streak():
    assert streak_after(1) == "Daily streak: 1"
    assert streak_after(2, "z", "quit") == "Daily streak: 0"
    assert streak_after(3) == "Daily streak: 1"


def test_closing_the_window_is_no_second_try():
    first = daily("2027-01-05T10:00+00:00")
    current = first.deal()
    first.watch(current)
    current.game.guess("z")
    first.watch(current)
    again = daily("2027-01-05T11:00+00:00")
    assert again.is_used_up()
    assert parting(again)[-1] == "Snowman 2027-01-05 easy lost -"


def test_each_level_has_its_own_try():
    finish(daily("2027-01-05T10:00+00:00"))
    assert not daily("2027-01-05T11:00+00:00", level="hard").is_used_up()


@pytest.mark.parametrize(
    ("look", "marks"),
    [
        ({"symbols": True}, "❌✅💡📖❌🎯"),
        ({"symbols": True, "plain": True}, "- + ? ? - !"),
        ({"symbols": False, "width": 20}, "- + ? ? - !"),
    ],
)
def test_the_line_to_share_has_a_mark_for_each_move(look, marks):
    noon = datetime(2027, 1, 5, 12, tzinfo=timezone.utc)
    source = Daily(
        [Entry("birch", "A tree")], LEVELS["easy"], memory(clock=lambda: noon)
    )
    finish(source, "z", "r", "r", "hint", "clue", "solve larch")
    assert parting(source, **look)[-1] == f"Snowman 2027-01-05 easy won {marks}"


def test_a_second_run_shows_the_line_again_and_no_prompt():
    first = run("--daily", "--player", "Ana", typed=["hint"] * 26).stdout
    second = run("--daily", "--player", "ANA", typed=["hint"] * 26).stdout
    assert "Play again" not in first
    assert first.splitlines()[-1].endswith("💡")
    assert second.splitlines() == [
        "You have played today's word. A new one comes at midnight.",
        "Daily streak: 1. Here is a line to share:",
        first.splitlines()[-1],
    ]
    stats = run("--stats", "--player", "ana").stdout
    assert lines_starting(stats, ("Played", "Daily")) == [
        "Played: 1",
        "Daily streak: 1",
    ]


def test_without_a_record_it_can_be_played_again_and_shows_no_streak():
    first, second = (run("--daily", typed=["quit"]).stdout for _ in range(2))
    assert first == second
    assert first.startswith("Here is today's word. You get one try!")
    assert first.splitlines()[-2] == "Here is a line to share:"


@pytest.mark.parametrize("setting", [{"PYTHONIOENCODING": "ascii"}, {"TERM": "linux"}])
def test_a_terminal_without_emoji_gets_the_ascii_line(setting):
    result = run("--daily", typed=["hint", "quit"], **setting)
    assert result.stdout.endswith(" easy lost ?\n")
    assert result.stderr == ""


def test_there_is_no_streak_to_show_without_a_record():
    source = Daily(WORDS, LEVELS["easy"], memory(in_use=False))
    finish(source)
    assert parting(source)[0] == "Here is a line to share:"


def test_an_impossible_time_zone_still_gives_a_word():
    result = run("--daily", TZ="XXX-25")
    assert (result.returncode, result.stderr) == (0, "")
