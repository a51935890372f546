"""What counts as a letter, and which letters count as the same."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# Unicode does not class a stroke as an accent, but a player does.
_WITHOUT_STROKE = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h"}

# One place on the board, but two letters on most keyboards.
_WRITTEN_OUT = {"ß": "ss", "æ": "ae", "œ": "oe"}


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


def fold(letter: str) -> str:
    """The guess that shows a letter: the same letter without case or accents."""
    parts = unicodedata.normalize("NFKD", letter[0])
    base = parts[0]
    if not (is_letter(base) and all(map(_is_accent, parts[1:]))):
        base = letter[0]  # It came apart into several letters, as Korean does.
    # Going through the capital unites the two Greek sigmas; ß would become SS.
    capital = base.upper()
    small = (capital if len(capital) == 1 else base).lower()
    return _WITHOUT_STROKE.get(small, small)


@lru_cache(maxsize=16)  # A game asks for the letters of its secret again and again.
def folded_letters(text: str) -> tuple[str, ...]:
    """Only the letters of a text, each folded: "Yo-yo!" gives y, o, y, o."""
    return tuple(fold(place) for place in places(text) if is_letter(place))


def spelling(letters: Sequence[str]) -> str:
    """Folded letters joined for comparing, so that "strasse" matches "Straße"."""
    return "".join(_WRITTEN_OUT.get(letter, letter) for letter in letters)


def alphabets(letters: Sequence[str]) -> set[str]:
    """The alphabets that folded letters come from, such as LATIN and GREEK."""
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in letters}


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
