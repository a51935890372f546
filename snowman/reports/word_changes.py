"""How the words of a paper differ from those of a corrected list."""

from itertools import permutations
from typing import NamedTuple

from snowman.language.slips import slips_between
from snowman.vocabulary.entry import word_key

_MOST_CHANGES = 3  # With more, it was another test.
_MOST_SLIPS = 2  # With more, it is another word.


class WordChanges(NamedTuple):
    """What turns one list into another."""

    respelled: dict[str, str]  # Each old spelling, and its new one.
    gone: list[str]
    gained: list[str]


def is_a_correction(old: list[str], new: list[str]) -> bool:
    """Whether two lists differ by three changes at most, and by under half."""
    if max(len(_only_in(old, new)), len(_only_in(new, old))) > _MOST_CHANGES:
        return False  # Most lists, and too many words to try each way of pairing.
    count = sum(map(len, word_changes(old, new)))
    return count <= _MOST_CHANGES and count < max(len(old), len(new)) / 2


def word_changes(old: list[str], new: list[str]) -> WordChanges:
    """The fewest changes between two lists that differ by only a few words."""
    gone, gained = _only_in(old, new), _only_in(new, old)
    pairings = (
        _respellings(list(zip(order, gained, strict=False)))
        for order in permutations(gone + [""] * (len(gained) - len(gone)))
    )
    best = min(pairings, key=lambda pairs: (-len(pairs), sum(pairs.values())))
    respelled = dict(best.keys())
    return WordChanges(
        respelled,
        [word for word in gone if word not in respelled],
        [word for word in gained if word not in respelled.values()],
    )


def _only_in(words: list[str], others: list[str]) -> list[str]:
    keys = set(map(word_key, others))
    return [word for word in words if word_key(word) not in keys]


def _respellings(pairs: list[tuple[str, str]]) -> dict[tuple[str, str], int]:
    """The pairs that are two spellings of a word, and how many slips apart each is."""
    slips = {
        (old, new): slips_between(word_key(old), word_key(new), _MOST_SLIPS)
        for old, new in pairs
        if old
    }
    return {pair: count for pair, count in slips.items() if count <= _MOST_SLIPS}
