"""A player's wins and streaks, worked out from saved rounds. None is ever stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from enum import Enum

from snowman.record import clock
from snowman.record.rounds import Activity, SavedRound
from snowman.score import Ending, Score, Tally

Dailies = list[tuple[date, Ending]]


class ExtraRow(Enum):
    """The rounds that a chart does not count by their misses."""

    WITH_HELP = "with help"
    LOST = "lost"
    UNFINISHED = "unfinished"


class PlayerFigures:
    """One player's games, counted in the order of play."""

    def __init__(self, rounds: Iterable[SavedRound]) -> None:
        self.tally = Tally()
        self.with_a_par = self.par_or_better = 0
        # These two go by level.
        self.charts: dict[str, Counter[int | ExtraRow]] = defaultdict(Counter)
        self.dailies: dict[str, Dailies] = defaultdict(list)
        for saved in rounds:
            score = saved.score
            if _can_still_be_won(saved):
                self.tally.played += 1  # It does not end a streak yet.
            else:
                self.tally.add(score)
            self.charts[saved.level][_chart_row(score)] += 1
            if score.par is not None:
                self.with_a_par += 1
                self.par_or_better += score.won_unaided and score.misses <= score.par
            if saved.activity is Activity.DAILY:
                self.dailies[saved.level].append((saved.day, score.ending))

    def streak_at_any_level(self, today: date) -> int:
        """The daily streak, counting a win at any level."""
        # A loss today at one level does not end the streak that stands at another.
        together = [day for days in self.dailies.values() for day in days]
        return max(
            daily_streak(each, today) for each in [together, *self.dailies.values()]
        )


def daily_streak(dailies: Dailies, today: date) -> int:
    """How many dates in a row have a daily win, up to today or yesterday."""
    streaks = _streak_by_day(dailies)
    # Until today's word is won or lost, yesterday's streak still stands.
    standing = 0 if (today, Ending.LOST) in dailies else streaks[today.toordinal() - 1]
    return streaks[today.toordinal()] or standing


def best_daily_streak(dailies: Dailies) -> int:
    """The most dates in a row that have ever had a daily win."""
    return max(_streak_by_day(dailies).values(), default=0)


def _streak_by_day(dailies: Dailies) -> Counter[int]:
    """The length of the streak on each date with a win, by the date's ordinal."""
    streaks: Counter[int] = Counter()
    for day in sorted(day.toordinal() for day, end in dailies if end is Ending.WON):
        streaks[day] = streaks[day - 1] + 1
    return streaks


def _can_still_be_won(saved: SavedRound) -> bool:
    """Whether it is today's daily round, and is waiting to be finished."""
    is_open = saved.score.ending is Ending.UNFINISHED
    return is_open and saved.activity is Activity.DAILY and saved.day == clock.today()


def _chart_row(score: Score) -> int | ExtraRow:
    """The row of a chart that counts a round: its misses, or why it stands apart."""
    if score.won:
        return ExtraRow.WITH_HELP if score.had_help else score.misses
    return ExtraRow.LOST if score.ending is Ending.LOST else ExtraRow.UNFINISHED
