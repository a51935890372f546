"""The daily word: one round, the same for everyone on a date."""

from datetime import date

from snowman import bank
from snowman.dice import new_dice, shuffled
from snowman.entry import Entry
from snowman.levels import Activity
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import clock, rounds
from snowman.record.figures import daily_streak
from snowman.round import Round
from snowman.score import Score
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.sentences import endings, sitting


def word_of_the_day(level: str, day: date) -> Entry:
    """One fixed order, gone through date by date. Counting hours would go wrong."""
    entries = bank.bundled_words(level)
    return shuffled(entries, new_dice("daily"))[day.toordinal() % len(entries)]


class Daily(Mode):
    """Runs out after one round, or at once if today's has been played."""

    def __init__(self, options: Options, screen: Screen) -> None:
        super().__init__(options, screen)
        self._day = clock.today()  # It stays, if the round runs past midnight.
        self._level = options.rules.level
        self._score: Score | None = None
        for saved in self._dailies():
            if (saved.day, saved.level) == (self._day, self._level):
                self._score = saved.score

    def opening(self) -> Messages:
        return [sitting.PLAYED_ALREADY if self._score else sitting.DAILY_WELCOME]

    def is_used_up(self) -> bool:
        return self._score is not None

    def deal(self) -> Round:
        entry = word_of_the_day(self._level, self._day)
        current = Round(entry, self.options.rules, seed=self._day.isoformat())
        self.save(current)
        return current

    def save(self, current: Round) -> None:
        """Saved as it goes, so that closing the window is no second try."""
        if current.score != self._score:
            self._score = current.score
            self._write(current, self._day)

    def finish(self, played: Round) -> Messages:
        return []

    def parting(self) -> Messages:
        assert self._score is not None
        streak = daily_streak(self._dailies(), self._day)
        known_streak = streak if self.record.in_use else None
        return endings.to_share(self._day, self._level, self._score, known_streak)

    def _dailies(self) -> list[rounds.SavedRound]:
        return list(self.record.recall(rounds.every(self.record.name, Activity.DAILY)))
