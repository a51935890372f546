"""What counts as a letter, and which letters count as the same."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from snowman.text import JOINERS

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"

# Unicode has these as letters of their own, but to a player each is a form of
# another: one with a stroke, or the shape that a Hebrew letter has at a word's end.
_FORM_OF = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h"}
_FORM_OF |= {"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}

# One place on the board, but two letters on most keyboards.
_LIGATURES = {"œ": "oe", "ĳ": "ij"}  # Either of its letters finds one of these.
_WRITTEN_OUT = {"ß": "ss", "æ": "ae", **_LIGATURES}
_UNJOINED = str.maketrans(_LIGATURES)

# Marks that a writer may leave off. Any other, like a Hindi vowel, makes another word.
_OPTIONAL_MARKS = ("COMBINING", "HEBREW", "ARABIC", "SYRIAC", "VARIATION", "ZERO")
_JAPANESE = ("HIRAGANA", "KATAKANA", "CJK", "IDEOGRAPHIC")


def places(text: str) -> list[str]:
    """The text cut into places on the board: each a character with its accents."""
    result: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if result and _is_accent(character):
            result[-1] += character
        else:
            result.append(character)
    return result


def is_letter(place: str) -> bool:
    """Whether a place is hidden at the start of a round."""
    # "Modifier letters" (Lm) are mostly apostrophes to a reader.
    return place[0].isalpha() and unicodedata.category(place[0]) != "Lm"


@lru_cache(maxsize=256)
def fold(letter: str) -> str:
    """The guess that shows a letter: the same letter without case or accents."""
    parts = unicodedata.normalize("NFKD", letter[0])
    base = parts[0]
    if not (is_letter(base) and all(map(_is_accent, parts[1:]))):
        base = letter[0]  # It came apart into several letters, as Korean does.
    # Going through the capital unites the two Greek sigmas; ß would become SS.
    capital = base.upper()
    small = (capital if len(capital) == 1 else base).lower()
    return _FORM_OF.get(small, small)


@lru_cache(maxsize=16)  # A game asks for the letters of its secret again and again.
def folded_letters(text: str) -> tuple[str, ...]:
    """Only the letters of a text, each folded: "Yo-yo!" gives y, o, y, o."""
    return tuple(fold(place) for place in places(text) if is_letter(place))


def keys_for(letters: Sequence[str]) -> str:
    """What finds these folded letters on a keyboard that has no ligatures."""
    return "".join(letters).translate(_UNJOINED)


@lru_cache(maxsize=256)
def guesses_that_find(letters: Sequence[str]) -> str:
    """Every guess that shows one of these folded letters."""
    return "".join(letters) + keys_for(letters)


@lru_cache(maxsize=16)
def match_key(text: str) -> str:
    """What must match for two texts to be one word: "strasse" matches "Straße"."""
    pieces = []
    for place in filter(is_letter, places(text)):
        pieces.append(_WRITTEN_OUT.get(fold(place), fold(place)))
        pieces += filter(_changes_the_word, unicodedata.normalize("NFD", place))
    return "".join(pieces)


def accented_letters(text: str) -> str:
    """The letters of a text in lower case, with their accents."""
    return "".join(filter(is_letter, places(text.lower())))


def reading_order(name: str) -> tuple[list[str], str]:
    """What sorts names as a reader would: Émile before Zoe, Pupil 2 before Pupil 10."""
    words = re.findall(r"\d+|[^\d\s]+", name)
    keys = [word.zfill(40) if word.isdecimal() else match_key(word) for word in words]
    return keys, name


def script(letter: str) -> str:
    """Unicode's name for a letter's script, such as LATIN or HIRAGANA."""
    return unicodedata.name(letter, "").partition(" ")[0]


def alphabets(letters: Sequence[str]) -> set[str]:
    """The scripts of some folded letters. One Japanese word may mix its three."""
    return {"JAPANESE" if name in _JAPANESE else name for name in map(script, letters)}


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M") or character in JOINERS


def _changes_the_word(character: str) -> bool:
    name = unicodedata.name(character, "")
    is_optional = name.startswith(_OPTIONAL_MARKS) and "KATAKANA" not in name
    return _is_accent(character) and not is_optional
