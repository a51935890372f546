"""Marking a whole-word answer: leniently in practice, and exactly in spelling."""

import re
import unicodedata
from difflib import SequenceMatcher
from itertools import product

from snowman.letters import folded_letters, is_letter, places, spelling

# What a word processor makes of the keyboard's apostrophe, quotes and hyphen.
_KEYBOARD_FORMS = str.maketrans("’‘ʼʻ´`“”‐‑–—", "''''''\"\"----")
_BREAKS = " -/,;"
_MOST_CHOICES = 4  # Each one doubles the ways to write an entry.


def keyboard_form(text: str) -> str:
    """The text without curly or full-width forms."""
    return unicodedata.normalize("NFKC", text.translate(_KEYBOARD_FORMS))


def spellings(entry: str) -> list[str]:
    """The words to spell: "accident(ally)" is two, and "to (up to)" is one."""
    without_remarks = re.sub(r"(^| )\([^()]*\)(?=$|[ ,;/])", "", entry)
    return _alternatives(without_remarks) or [entry]


def answers(entry: str) -> list[str]:
    """Each way to answer an entry in practice, the whole of it first."""
    # In "he/she is", the slash is between two words, and not two phrases.
    pieces = re.split(r"(\w+(?:/\w+)+)", entry, maxsplit=_MOST_CHOICES)
    phrases = map("".join, product(*(piece.split("/") for piece in pieces)))
    readings = [entry, *phrases] if len(pieces) > 1 else [entry]
    return [entry, *(each for text in readings for each in _alternatives(text))]


def is_answer(typed: str, entry: str) -> bool:
    """Whether it is right for practice, which forgives capitals and accents."""
    return lenient_form(typed) in map(lenient_form, answers(entry))


def lenient_form(text: str) -> str:
    """A text's letters and digits, its apostrophes, and its breaks between words."""
    kept = []
    for place in places(keyboard_form(text)):
        if is_letter(place):
            kept.append(spelling(place))
        elif place in _BREAKS:
            kept.append(" ")
        elif place == "'" or place.isalnum():
            kept.append(place)
    return " ".join("".join(kept).split())


def is_exact(typed: str, word: str, *, needs_capitals: bool) -> bool:
    """Whether it is the very spelling. An extra capital never matters."""
    written, wanted = places(keyboard_form(typed)), places(keyboard_form(word))
    return len(written) == len(wanted) and all(
        mine in (right, right.upper()) or (not needs_capitals and mine.upper() == right)
        for mine, right in zip(written, wanted, strict=True)
    )


def compared(typed: str, word: str) -> list[tuple[str, bool]]:
    """Each place of the word, and whether the answer has it in its turn."""
    wanted = places(keyboard_form(word))
    written = places(keyboard_form(typed).lower())
    matcher = SequenceMatcher(a=[place.lower() for place in wanted], b=written)
    found = {
        start + step
        for start, _, size in matcher.get_matching_blocks()
        for step in range(size)
    }
    return [(place, number in found) for number, place in enumerate(wanted)]


def is_near(first: str, second: str) -> bool:
    """Whether they differ by at most one letter, or by two that changed places."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    swapped = first[:2][::-1] + first[2:]
    return second in (first[1:], swapped) or second[1:] in (first, first[1:])


def _alternatives(text: str) -> list[str]:
    """The text with and without each part in brackets, cut where it lists others."""
    pieces = re.split(r"\(([^()]*)\)", text, maxsplit=_MOST_CHOICES)
    choices = [("", piece) if n % 2 else (piece,) for n, piece in enumerate(pieces)]
    is_sentence = text.endswith((".", "?", "!"))  # Its commas list nothing.
    separator = "/" if is_sentence else "/|[,;] "
    parts = (
        " ".join(part.split())
        for choice in product(*choices)
        for part in re.split(separator, "".join(choice))
    )
    return [part for part in dict.fromkeys(parts) if folded_letters(part)]
