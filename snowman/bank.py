"""Which words are in play, and in what order."""

import os
import random
from collections.abc import Iterator, Sequence

from snowman.entry import Entry, WordListError
from snowman.wordfile import WordList, read_word_list

# Each level is a folder under words/, with the misses that lose a round.
ALLOWANCES = {"easy": 7, "hard": 4}


def theme_files(level: str) -> dict[str, str]:
    """The path of each of a level's themes, by name, in alphabetical order."""
    folder = os.path.join(_words_folder(), level)
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return {
        name.lower().removesuffix(".txt"): os.path.join(folder, name)
        for name in sorted(names)
        if name.lower().endswith(".txt") and not name.startswith(".")
    }


def bundled_words(level: str, theme: str | None = None) -> WordList:
    """A level's words, from one theme or from all of them."""
    entries: dict[str, Entry] = {}
    notes: list[str] = []
    for name, path in theme_files(level).items():
        if theme in (None, name):
            word_list = read_word_list(path)
            notes += word_list.notes
            for entry in word_list.entries:
                entry.theme = name
                entries.setdefault(entry.word.casefold(), entry)
    if not entries:
        raise WordListError(f"there are no {level} words in {_words_folder()}")
    return WordList(list(entries.values()), notes)


def deal(pool: Sequence[Entry], seed: str | None = None) -> Iterator[Entry]:
    """The pool in random order, over and over, never the same entry twice running."""
    # Seeded with bytes, because text with an invalid byte in it would be refused.
    dice = random.Random(None if seed is None else seed.encode(errors="replace"))
    previous = None
    while pool:
        deck = list(pool)
        while deck:
            # Python promises the same random() in every version, but not shuffle().
            index = int(dice.random() * len(deck))
            if deck[index] is previous and len(deck) > 1:
                continue
            deck[index], deck[-1] = deck[-1], deck[index]
            previous = deck.pop()
            yield previous


def _words_folder() -> str:
    """The lists are inside an installed package, and beside it in a checkout."""
    package = os.path.dirname(os.path.abspath(__file__))
    inside = os.path.join(package, "words")
    beside = os.path.join(os.path.dirname(package), "words")
    return inside if os.path.isdir(inside) else beside
