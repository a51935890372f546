"""Putting an ending on a word, with dictionaries to say what is a real word."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from snowman.letters import match_key

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_OTHER_LANGUAGES = ("fr", "es", "de")
_MOST_LETTERS_REPLACED = 4
_FEWEST_LETTERS_KEPT = 2
_LONG_STEM = 6  # A shorter one could make an English word by chance.
# One syllable that ends in one vowel and one consonant, and then one of these endings.
_DOUBLES = "[^aeiou]*[aeiou][^aeiouwxy] (ing|ed|er|est)"
_ENGLISH_SHARE = 0.8  # Of its words, for a list to count as English.


class Dictionaries:
    """English, French, Spanish and German, as they suit one list.

    Each takes a third of a second to load, so none is loaded until it is needed.
    """

    def __init__(self, words: set[str]) -> None:
        """Judge by these words of the list, which are in lower case."""
        self._words = words

    def knows(self, word: str) -> bool:
        """Whether any of the dictionaries has a word."""
        return any(word in each for group in self._groups() for each in group)

    def with_ending(self, stem: str, ending: str) -> str | None:
        """The likeliest word that a stem and an ending make, if there is one."""
        for group in self._groups():
            knowing = [dictionary for dictionary in group if stem in dictionary]
            # The English dictionary is American: it has "center", but not "centre".
            also = [_dictionary("en")] if len(stem) >= _LONG_STEM else []
            for word in _ways_to_join(stem, ending):
                if any(word in dictionary for dictionary in knowing + also):
                    return word
            if knowing and ending in ("s", "es"):
                break  # "informations" is French, and no word for an English list.
        return None

    def _groups(self) -> Iterator[list["SpellChecker"]]:
        """The dictionaries to try together: for an English list, English first."""
        english = _dictionary("en")
        if len(english.known(self._words)) >= _ENGLISH_SHARE * len(self._words):
            yield [english]
            yield [_dictionary(language) for language in _OTHER_LANGUAGES]
        else:
            yield [english, *(_dictionary(language) for language in _OTHER_LANGUAGES)]


def _ways_to_join(stem: str, ending: str) -> Iterator[str]:
    """What a stem and an ending might make, with the likeliest first."""
    doubled = stem + stem[-1] + ending
    if re.fullmatch(_DOUBLES, f"{stem.lower()} {ending}"):
        yield doubled  # "hop(ing)" is not "hoping".
    yield stem + ending
    if len(ending) == 1 and ending not in "aeiou":
        return  # It never changes its word, and "gato(s)" must not make "gas".
    yield doubled  # equipped
    yield re.sub("y$", "i", stem) + ending  # carried
    yield match_key(stem) + ending  # alemana, from alemán
    most = min(
        _MOST_LETTERS_REPLACED, len(ending) + 1, len(stem) - _FEWEST_LETTERS_KEPT
    )
    for count in range(1, most + 1):
        if (word := stem[:-count] + ending) != stem:
            yield word  # making, leaves, actrice


@cache
def _dictionary(language: str) -> "SpellChecker":
    from spellchecker import SpellChecker  # Only a list with endings needs it.

    return SpellChecker(language=language)
