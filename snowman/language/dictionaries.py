"""Which words are real, and which language a list is in.

A dictionary takes a third of a second or more to load, so none is loaded until needed.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice

from snowman.language.english import is_english_word
from snowman.language.english import names as english_names
from snowman.language.facts import words_of
from snowman.language.joins import LANGUAGES
from snowman.language.likeness import english_spellings
from snowman.language.shorthand import REMARK, WORD, without_shorthand
from snowman.text import normalized

ENGLISH = "en"
GERMAN = "de"

_SAMPLE = 300  # The entries by which a list's language is judged.
_NEARLY_ALL = 0.9  # If a language has this share of the words, no other is tried.
_FEW = 4  # So few words may all be in two languages.
_RAREST = 50  # The count of a word that the dictionary's makers never saw in use.

# The Spanish dictionary has no plurals and no reflexive verbs, so these add them.
_SPANISH_FORMS = {
    r"(?<=[aeiouáéó])$": "s",  # gatos
    r"(?<=[aeiouáéíóú][dlry])(?<!carácter)$": "es",  # flores
    r"^([^aeiou\n]*[aeiou]+[ns])$": r"\1es",  # panes, but not "jovenes"
    r"z$": "ces",  # luces
    r"á([ns])$": r"a\1es",  # alemanes
    r"é([ns])$": r"e\1es",
    r"(?<![aeo])í([ns])$": r"i\1es",
    r"ó([ns])$": r"o\1es",
    r"ú([ns])$": r"u\1es",
    r"(?<=[aeo]í[ns])$": "es",  # países
    r"(?<=[aeií]r)$": "se",  # bañarse
}


class ListLanguage:
    """The languages that a list may be in, judged by how many of its words each has."""

    def __init__(self, texts: Iterable[str]) -> None:
        plain = (without_shorthand(REMARK.sub("", t)) for t in islice(texts, _SAMPLE))
        self._words = set(words_in(" ".join(plain)))

    @property
    def code(self) -> str:
        """The list's language, such as "fr", or "" if it cannot be told."""
        if self.is_english:
            return ENGLISH
        return self.likeliest[0] if len(self.likeliest) == 1 else ""

    @property
    def has_many_strange_words(self) -> bool:
        """Whether over a third of the words, and more than two, are not English."""
        return len(self._strange_words) > max(2, len(self._words) / 3)

    @property
    def is_english(self) -> bool:
        """Whether English has most of the words, and no other language has more."""
        return self._is_clearly_english or ENGLISH in self.likeliest

    @property
    def has_english_names(self) -> bool:
        """Whether its names are names. In Italian, "Rosa" and "Nero" are colors."""
        names = self._words & english_names().keys()
        only_english = self._only_english - names
        is_mostly_names = len(names) >= len(self._words) * 2 / 3
        strange = len(self._strange_words)
        is_sure = not strange or len(only_english) > strange or is_mostly_names
        return is_sure and self.is_english

    def is_english_but_for(self, slips: set[str]) -> bool:
        """Whether it is English, even if it is so short that some slips hide that."""
        if self.has_a_dictionary:
            return self.is_english
        return slips.issuperset(self._strange_words)

    @property
    def has_a_dictionary(self) -> bool:
        """Whether any one dictionary has most of the words."""
        return self._is_clearly_english or bool(self.likeliest)

    @cached_property
    def likeliest(self) -> list[str]:
        """The languages that have the most words. None, if that is under half."""
        counts = {}
        # A list that is not clearly English is seldom English, so that is tried last.
        for language in sorted(LANGUAGES, key=lambda each: each == ENGLISH):
            counts[language] = sum(is_word(word, language) for word in self._words)
            if counts[language] > _FEW and self._is_nearly_all(counts[language]):
                return [language]
        most = max(*counts.values(), len(self._words) / 2)
        return [language for language in LANGUAGES if counts[language] == most]

    def has(self, word: str) -> bool:
        """Whether the list's own language has a word."""
        is_english = self._is_clearly_english and is_word(word, ENGLISH)
        return is_english or bool(self._knowing(word))

    def of(self, word: str) -> Iterator[str]:
        """The languages that a word of the list may be in, with the likeliest first."""
        if self._is_clearly_english and is_word(word, ENGLISH):
            yield ENGLISH  # Often that settles it, and the others are never loaded.
            yield from (each for each in self._knowing(word) if each != ENGLISH)
        else:
            # A list may have a word of another language, or one that is too new.
            others = (each for each in LANGUAGES if is_word(word, each))
            yield from self._knowing(word) or [*others, *self.likeliest]

    def _knowing(self, word: str) -> list[str]:
        return [language for language in self.likeliest if is_word(word, language)]

    @cached_property
    def _is_clearly_english(self) -> bool:
        """Whether it is English beyond doubt. This loads no dictionary."""
        strange = len(self._strange_words)
        # Another language could gain each strange word, and would lose each of those.
        cannot_be_beaten = len(self._only_english) > strange
        return cannot_be_beaten or self._is_nearly_all(len(self._words) - strange)

    @property
    def _only_english(self) -> set[str]:
        """Its common English words that no other dictionary has."""
        return (self._words & words_of("common")) - words_of("shared")

    @cached_property
    def _strange_words(self) -> list[str]:
        return [word for word in self._words if not is_english_word(word)]

    def _is_nearly_all(self, count: int) -> bool:
        return count >= _NEARLY_ALL * len(self._words)


def words_in(text: str) -> list[str]:
    """A text's words in lower case. An apostrophe inside a word stays."""
    return WORD.findall(normalized(text))


def is_word(word: str, language: str) -> bool:
    """Whether a language's dictionary has a word."""
    return _count_of(word, language) > 0


def is_common(word: str, language: str) -> bool:
    """Whether it is a word, and not one of the rare English ones, such as "heros"."""
    # The other dictionaries count many everyday words as rare.
    return _count_of(word, language) > (_RAREST if language == ENGLISH else 0)


def _count_of(word: str, language: str) -> int:
    """How often the dictionary's makers met a word, or 0 if they do not have it."""
    counts = _dictionary(language)
    word = normalized(word).replace("œ", "oe")
    if language == ENGLISH:  # It is American: it has "center", but not "centre".
        return max(counts.get(each, 0) for each in english_spellings(word))
    if language == "fr":
        word = word.rpartition("'")[2]  # It has "ami", but not "l'ami".
    return counts.get(word, 0)


@cache
def _dictionary(language: str) -> dict[str, int]:
    from spellchecker import SpellChecker  # Most lists never need it.

    counts = dict(SpellChecker(language=language).word_frequency.dictionary)
    if language == "es":
        lines = "\n".join(counts)
        for pattern, ending in _SPANISH_FORMS.items():
            forms = re.sub(pattern, ending, lines, flags=re.MULTILINE).splitlines()
            counts |= dict.fromkeys(forms, _RAREST)
    return counts
