"""The daily word: one round, the same for everyone on a date."""

from datetime import date

from snowman.dice import new_dice, shuffled
from snowman.entry import Entry
from snowman.record.figures import daily_streak
from snowman.record.memory import Memory
from snowman.record.rounds import SavedRound, daily_rounds
from snowman.rules import Round, Rules, start_round
from snowman.sources.source import Source
from snowman.view import share
from snowman.view.look import Message


def word_of_the_day(entries: list[Entry], day: date) -> Entry:
    """One fixed order, gone through date by date. Counting hours would go wrong."""
    return shuffled(entries, new_dice("daily"))[day.toordinal() % len(entries)]


class Daily(Source):
    """Runs out after one round, or at once if today's has been played."""

    def __init__(self, entries: list[Entry], rules: Rules, memory: Memory) -> None:
        super().__init__(rules)
        self._entries = entries
        self._memory = memory
        self._day = memory.clock().date()  # It stays, if the round runs past midnight.
        self._earlier = memory.recall(daily_rounds)
        self._result: SavedRound | None = None
        for saved in self._earlier:
            if (saved.day, saved.level) == (self._day.isoformat(), rules.level):
                self._result = saved

    def deal(self) -> Round:
        entry = word_of_the_day(self._entries, self._day)
        return start_round(entry, self.rules, seed=self._day.isoformat())

    def watch(self, current: Round) -> None:
        """Saved as it goes, so that closing the window is no second try."""
        saved = self._memory.facts(current, "daily", self._day)
        if self._result is None or saved.moves != self._result.moves:
            self._memory.save(saved, replacing=self._result)
            self._result = saved

    def hear(self, played: Round) -> list[Message]:
        self.watch(played)
        return []

    def is_used_up(self) -> bool:
        return self._result is not None

    def opening(self) -> list[Message]:
        return [share.PLAYED_ALREADY if self._result else share.OPENING]

    def parting(self) -> list[Message]:
        if self._result is None:
            return []
        streak = daily_streak([*self._earlier, self._result], self._day)
        return share.parting(self._result, streak if self._memory.in_use else None)
