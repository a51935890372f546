"""Who has learned which words. A word is learned if its latest round was no slip."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from snowman.entry import Entry, word_key
from snowman.record.rounds import SavedRound, player_key
from snowman.score import Score


class Progress:
    """The words that one player has learned, and those slipped on."""

    def __init__(self, rounds: Iterable[SavedRound] = ()) -> None:
        self._slipped: dict[str, bool] = {}
        for saved in rounds:
            self.add(saved.word, saved.score)

    def add(self, word: str, score: Score) -> None:
        """Take in the latest round with a word."""
        self._slipped[word_key(word)] = score.is_slip

    def has_met(self, entry: Entry) -> bool:
        return entry.key in self._slipped

    def has_slipped_on(self, entry: Entry) -> bool:
        return self._slipped.get(entry.key, False)

    def has_learned(self, entry: Entry) -> bool:
        return self.has_met(entry) and not self.has_slipped_on(entry)

    def to_learn(self, entries: list[Entry], *, only_slips: bool) -> list[Entry]:
        """The entries that were slipped on and, unless `only_slips`, the unmet ones."""
        if only_slips:
            return [entry for entry in entries if self.has_slipped_on(entry)]
        return [entry for entry in entries if not self.has_learned(entry)]


class WordFigures(NamedTuple):
    """How the players have done with one word."""

    word: str
    rounds: int
    slips: int
    learned_by: list[str]
    not_learned_by: list[str]


def word_figures(
    entries: list[Entry], rounds: Iterable[SavedRound]
) -> list[WordFigures]:
    """The figures for each word of a list: the most troublesome first, unmet last."""
    names = {}
    progress: dict[str, Progress] = defaultdict(Progress)
    played: Counter[str] = Counter()
    slips: Counter[str] = Counter()
    for saved in rounds:
        names[player_key(saved.name)] = saved.name
        progress[player_key(saved.name)].add(saved.word, saved.score)
        played[word_key(saved.word)] += 1
        slips[word_key(saved.word)] += saved.score.is_slip
    players = sorted(progress)
    figures = [
        WordFigures(
            entry.word,
            played[entry.key],
            slips[entry.key],
            [names[each] for each in players if progress[each].has_learned(entry)],
            [names[each] for each in players if progress[each].has_slipped_on(entry)],
        )
        for entry in entries
    ]
    return sorted(figures, key=_trouble, reverse=True)


def _trouble(figures: WordFigures) -> tuple[int, int, bool]:
    return len(figures.not_learned_by), figures.slips, figures.rounds > 0
