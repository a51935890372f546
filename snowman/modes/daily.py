"""The daily word: one round, the same for everyone on a date."""

from datetime import date

from snowman.levels import LEVELS
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import clock
from snowman.record.figures import Dailies, daily_streak
from snowman.record.player import PlayerRecord, Saved
from snowman.record.rounds import Activity
from snowman.round import Round
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.sentences import endings, sitting
from snowman.vocabulary import bank
from snowman.vocabulary.dice import new_dice, shuffled
from snowman.vocabulary.entry import Entry


def word_of_the_day(level: str, day: date) -> Entry:
    """The word for a level on a date. The words come in one fixed order."""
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

    activity = Activity.DAILY

    def __init__(self, options: Options, screen: Screen, record: PlayerRecord) -> None:
        super().__init__(options, screen, record)
        self._day = clock.today()  # It stays, if the round runs past midnight.
        entry = word_of_the_day(options.rules.level, self._day)
        self.current = Round(entry, options.rules, seed=self._day.isoformat())
        self._start = Saved.NO_NEWS
        self._score = self.current.score
        self._other_days: Dailies = []

    def begin(self) -> Messages:
        self._start = self.record.save(self.current, self.activity, self._day)
        level, word = self.options.rules.level, self.current.entry.word
        for saved in self.record.history(Activity.DAILY):
            if (saved.level, saved.day) == (level, self._day):
                word, self._score = saved.word, saved.score
            elif saved.level == level:
                self._other_days.append((saved.day, saved.score.ending))
        if self._start is Saved.PLAYED_ALREADY:
            return [sitting.played_already(self._score), endings.secret(word)]
        return [sitting.DAILY_WELCOME]

    def is_used_up(self) -> bool:
        return self._start is Saved.PLAYED_ALREADY or self.current.is_over

    def deal(self) -> None:
        self.announce(self._start)

    def save(self) -> None:
        self._score = self.current.score
        self.record.save(self.current, self.activity, self._day)

    def finish(self) -> Messages:
        return endings.verdict(self.current)

    def leave(self) -> None:
        self.current.game.give_up()  # The word is about to be shown.
        self.save()
        super().leave()

    def parting(self) -> Messages:
        days = [*self._other_days, (self._day, self._score.ending)]
        streak = daily_streak(days, self._day) if self.record.in_use else None
        return endings.to_share(self._day, self.options.rules, self._score, streak)
