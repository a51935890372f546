"""The daily word: one round, the same for everyone on a date."""

from datetime import date

from snowman.levels import LEVELS, Activity
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import clock
from snowman.record.figures import Dailies, daily_streak
from snowman.record.player import Saved
from snowman.round import Round
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.sentences import endings, sitting
from snowman.vocabulary import bank
from snowman.vocabulary.dice import new_dice, shuffled
from snowman.vocabulary.entry import Entry


def word_of_the_day(level: str, day: date) -> Entry:
    """One fixed order, gone through date by date. Counting hours would go wrong."""
    winnable = [
        entry
        for entry in bank.bundled_words(level)
        if (bank.par(level, entry.word) or 0) < LEVELS[level].allowance
    ]
    return shuffled(winnable, new_dice("daily"))[day.toordinal() % len(winnable)]


class Daily(Mode):
    """Runs out after one round, or at once if today's was started before.

    It is saved as it goes, so that closing the window is no second try.
    """

    def __init__(self, options: Options, screen: Screen) -> None:
        super().__init__(options, screen)
        self._day = clock.today()  # It stays, if the round runs past midnight.
        level = options.rules.level
        entry = word_of_the_day(level, self._day)
        self._round = Round(entry, options.rules, seed=self._day.isoformat())
        self._start = self.record.save(self._round, self._day)
        self._word, self._score = entry.word, self._round.score
        self._other_days: Dailies = []
        for saved in self.record.history(Activity.DAILY):
            if (saved.level, saved.day) == (level, self._day):
                self._word, self._score = saved.word, saved.score
            elif saved.level == level:
                self._other_days.append((saved.day, saved.score.ending))

    def opening(self) -> Messages:
        if self._start is Saved.PLAYED_ALREADY:
            return [sitting.played_already(self._score), endings.secret(self._word)]
        return [sitting.DAILY_WELCOME]

    def is_used_up(self) -> bool:
        return self._start is Saved.PLAYED_ALREADY or self._round.game.over

    def deal(self) -> Round:
        self.announce(self._start)
        return self._round

    def save(self, current: Round) -> None:
        self._score = current.score
        self.record.save(current, self._day)

    def finish(self, played: Round) -> Messages:
        return []

    def leave(self, current: Round) -> None:
        current.game.give_up()  # The word is about to be shown.
        self.save(current)
        super().leave(current)

    def parting(self) -> Messages:
        days = [*self._other_days, (self._day, self._score.ending)]
        streak = daily_streak(days, self._day) if self.record.in_use else None
        return endings.to_share(self._day, self.options.rules, self._score, streak)
