"""English words that sound the same, in an American or an English accent."""

import re
from collections import defaultdict
from functools import cache

from snowman.language.facts import lines_of
from snowman.text import normalized

_PLURALS = {r"(?<=[^aeiou])y's$": "ies", r"([sxz]|[cs]h)'s$": r"\1es", "'s$|s'$": "s"}


def sound_alikes_of(word: str) -> frozenset[str]:
    """The other words that may sound just like this one, in small letters."""
    word = normalized(word)
    return frozenset(_sound_alikes().get(word, [])) - {word}


def as_a_plural(word: str) -> str:
    """The plural that a possessive sounds like: "babies" for "baby's" or "babies'"."""
    word = normalized(word)
    for possessive, plural in _PLURALS.items():
        word = re.sub(possessive, plural, word)
    return word


@cache
def _sound_alikes() -> dict[str, list[str]]:
    """Each word, with all that share any of its sounds: "read" has "red" and "reed"."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for words in map(str.split, lines_of("sound-alikes")):
        for word in words:
            found[word] += words
    return found
