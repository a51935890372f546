"""The ordinary game: a pool of words, shuffled again each time it is used up."""

import random

from snowman.entry import Entry
from snowman.game import Game
from snowman.sources.source import Source
from snowman.sources.tally import Tally


class Pool(Source):
    """Every word once before any comes again, and never one twice running."""

    def __init__(self, entries: list[Entry], seed: str | None = None) -> None:
        self._entries = entries
        # Seeded with bytes, because text with an invalid byte in it would be refused.
        self._dice = random.Random(
            None if seed is None else seed.encode(errors="replace")
        )
        self._deck: list[Entry] = []
        self._previous: Entry | None = None
        self._tally = Tally()

    def deal(self) -> Entry:
        deck = self._deck = self._deck or list(self._entries)
        while True:
            # Python promises the same random() in every version, but not shuffle().
            index = int(self._dice.random() * len(deck))
            if deck[index] != self._previous or len(deck) == 1:
                break
        deck[index], deck[-1] = deck[-1], deck[index]
        self._previous = deck.pop()
        return self._previous

    def hear(self, game: Game) -> list[str]:
        if not game.over:
            return []
        self._tally = self._tally.after(game)
        return [str(self._tally)]
