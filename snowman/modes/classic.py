"""The ordinary game: a pool of words, shuffled again each time it is used up."""

from collections.abc import Iterable

from snowman.dice import new_dice, roll
from snowman.entry import Entry
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import rounds
from snowman.round import Round
from snowman.screen import Screen
from snowman.selection import selected_entries


class Classic(Mode):
    """Plays for as long as the player likes."""

    def __init__(self, options: Options, screen: Screen) -> None:
        super().__init__(options, screen)
        entries = selected_entries(options, screen)
        history = self.record.recall(rounds.words_played(options.player))
        self._deck = Deck(
            entries, history if options.seed is None else [], options.seed
        )

    def deal(self) -> Round:
        return Round(self._deck.draw(), self.options.rules, self.options.seed)


class Deck:
    """Every word once before any comes again, and never one twice running."""

    def __init__(
        self, entries: list[Entry], history: Iterable[str], seed: str | None
    ) -> None:
        """Carry on from a history: the keys of the words played, in order."""
        self._entries = entries
        self._dice = new_dice(seed)
        self._previous = ""
        pool = {entry.key for entry in entries}
        drawn: set[str] = set()
        for key in history:
            if key in pool:
                self._previous = key
                drawn.add(key)
                if len(drawn) == len(pool):
                    drawn.clear()
        self._undrawn = [entry for entry in entries if entry.key not in drawn]

    def draw(self) -> Entry:
        """The next word."""
        cards = self._undrawn = self._undrawn or list(self._entries)
        index = roll(self._dice, len(cards))
        while cards[index].key == self._previous and len(cards) > 1:
            index = roll(self._dice, len(cards))
        cards[index], cards[-1] = cards[-1], cards[index]  # The end is quick to take.
        entry = cards.pop()
        self._previous = entry.key
        return entry
