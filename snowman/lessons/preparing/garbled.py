"""Catching an English word that a wrong guess at the file's encoding has garbled."""

import re
from itertools import chain, filterfalse, pairwise

from snowman.language.dictionaries import ENGLISH, ListLanguage, is_word, words_in
from snowman.language.joins import LANGUAGES
from snowman.letters import match_key
from snowman.text import keyboard_form, printable
from snowman.vocabulary.entry import Entry, WordListError

# A wrong guess can make any sign of a letter, so every sign beyond ASCII counts.
_WORD = re.compile("(?:[A-Za-z']|[^\0-\x7f])+")
_DASHED = re.compile(r"\b\w+[\u2013\u2014]\w+")  # A Mac's ñ is a dash to Windows.
_GUESSED_SIGN = re.compile("[^\0-\x7f]")


def refuse_garbled_words(entries: list[Entry]) -> None:
    """Raise a WordListError if a list is English but for a word such as "oíclock"."""
    texts = [keyboard_form(entry.word) for entry in entries]
    words = (word.strip("'") for text in texts for word in _WORD.findall(text))
    doubtful = [w for w in words if not w.isascii() and any(map(str.isalpha, w))]
    dashed = (word for entry in entries for word in _DASHED.findall(entry.word))
    unreal = chain(filterfalse(_is_real, doubtful), filterfalse(_is_compound, dashed))
    garbled = next(unreal, "")
    if garbled and ListLanguage(_WORD.sub(_mended, t) for t in texts).is_english:
        raise WordListError(
            f'"{printable(garbled)}" looks garbled, so the list\'s encoding was '
            "probably guessed wrongly. Save the file as UTF-8, or add --encoding NAME, "
            "such as --encoding windows-1252 or --encoding mac-roman"
        )


def _is_real(word: str) -> bool:
    """Whether it is English without its accents, or borrowed as it is: "jalapeño"."""
    if any(a.islower() and b.isupper() for a, b in pairwise(word)):
        return False  # "fiancÈ"
    if word.isalpha() and len(word) > 1 and is_word(match_key(word), ENGLISH):
        return not is_word(_with_apostrophes(word), ENGLISH) or _is_known(word)
    return _is_known(word)


def _is_compound(word: str) -> bool:
    """Whether a dash stands between two English words, as in "well-known"."""
    return all(is_word(part, ENGLISH) for part in words_in(word))


def _is_known(word: str) -> bool:
    return any(is_word(word.removesuffix("'s"), each) for each in LANGUAGES)


def _mended(word: re.Match[str]) -> str:
    """A word with its apostrophe back, so that a list of "donít"s counts as English."""
    mended = _with_apostrophes(word[0])
    return mended if is_word(mended, ENGLISH) and not _is_real(word[0]) else word[0]


def _with_apostrophes(word: str) -> str:
    """The word as it would be if each doubtful sign were an apostrophe, as most are."""
    return _GUESSED_SIGN.sub("'", word)
