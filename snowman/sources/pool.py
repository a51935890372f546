"""The ordinary game: a pool of words, shuffled again each time it is used up."""

from snowman.dice import new_dice, roll
from snowman.entry import Entry
from snowman.record.memory import Memory
from snowman.record.rounds import words_played
from snowman.rules import Round, Rules, start_round
from snowman.sources.source import Source
from snowman.sources.tally import Tally
from snowman.view.look import Message


class Pool(Source):
    """Every word once before any comes again, and never one twice running."""

    def __init__(
        self, entries: list[Entry], rules: Rules, memory: Memory, seed: str | None
    ) -> None:
        super().__init__(rules)
        self._entries = entries
        self._memory = memory
        self._seed = seed
        self._dice = new_dice(seed)
        self._tally = Tally()
        history = memory.recall(words_played) if seed is None else []
        dealt, self._previous = _dealt_this_time_round(entries, history)
        self._deck = [entry for entry in entries if entry.key not in dealt]

    def deal(self) -> Round:
        if not self._deck:
            self._deck = list(self._entries)
        deck = self._deck
        index = roll(self._dice, len(deck))
        while deck[index].key == self._previous and len(deck) > 1:
            index = roll(self._dice, len(deck))
        deck[index], deck[-1] = deck[-1], deck[index]  # The end is quickest to take.
        entry = deck.pop()
        self._previous = entry.key
        return start_round(entry, self.rules, self._seed)

    def hear(self, played: Round) -> list[Message]:
        if not played.game.over:
            return []
        self._memory.save(self._memory.facts(played, "play"))
        self._tally = self._tally.after(played.game)
        return [self._tally.message(self.rules)]


def _dealt_this_time_round(
    entries: list[Entry], history: list[str]
) -> tuple[set[str], str]:
    """The pool's words played since it was last used up, and the latest of all."""
    if not history:
        return set(), ""
    pool = {entry.key for entry in entries}
    played = [key for key in history if key in pool]
    dealt: set[str] = set()
    start = 0
    while start < len(played):
        end = start + len(pool) - len(dealt)  # It cannot be used up any sooner.
        dealt.update(played[start:end])
        start = end
        if len(dealt) == len(pool):
            dealt.clear()
    return dealt, played[-1] if played else ""
