"""English words that sound the same, in an American or an English accent."""

from collections import defaultdict
from functools import cache

from snowman.language.facts import lines_of
from snowman.text import normalized


def sound_alikes_of(word: str) -> frozenset[str]:
    """The other words that may sound just like this one, in small letters."""
    word = normalized(word)
    return frozenset(_sound_alikes().get(word, [])) - {word}


@cache
def _sound_alikes() -> dict[str, list[str]]:
    """Each word, with all that share any of its sounds: "read" has "red" and "reed"."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for words in map(str.split, lines_of("sound-alikes")):
        for word in words:
            found[word] += words
    return found
