"""A player's wins and streaks, worked out from saved rounds. None is ever stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from snowman.levels import Activity
from snowman.record.rounds import SavedRound
from snowman.score import Tally

_ONE_DAY = timedelta(days=1)


class PlayerFigures:
    """One player's rounds, counted in the order of play."""

    def __init__(self, rounds: Iterable[SavedRound]) -> None:
        self.tally = Tally()
        self.dailies: list[SavedRound] = []
        # For each level, how many rounds were won with so many misses. None is a loss.
        self.misses: dict[str, Counter[int | None]] = defaultdict(Counter)
        for saved in rounds:
            score = saved.score
            self.tally.add(score)
            self.misses[saved.level][score.misses if score.won else None] += 1
            if saved.activity is Activity.DAILY:
                self.dailies.append(saved)


def daily_streak(dailies: list[SavedRound], today: date) -> int:
    """How many dates in a row have a daily win, up to today or yesterday."""
    won_on = {saved.day for saved in dailies if saved.score.won}
    # Until today's word has been tried, yesterday's streak still stands.
    day = today if any(saved.day == today for saved in dailies) else today - _ONE_DAY
    streak = 0
    while day in won_on:
        streak += 1
        day -= _ONE_DAY
    return streak
