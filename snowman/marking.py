"""Marking a whole-word answer: leniently in practice, and exactly in spelling."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import product

from snowman.letters import folded_letters, is_letter, match_key, places

# What a word processor makes of the keyboard's apostrophe, quotes and hyphen.
_KEYBOARD_FORMS = str.maketrans("’‘ʼʻ´`“”‐‑–—", "''''''\"\"----")
_BREAKS = " -/,;"
_MOST_CHOICES = 4  # Each one doubles the ways to write an entry.
_SHORT_WORD = 3

# Shorthand that changes a word's end: baby(ies), bueno/a and ami/e.
_ENDINGS = {
    r"(\w+)y\(-?ies\)": r"\1y/\1ies",
    r"(\w{2,})o/-?a\b": r"\1o/\1a",
    r"(\w{3,})/-?([aes])(?![\w'])": r"\1/\1\2",
}


def keyboard_form(text: str) -> str:
    """The text without curly or full-width forms."""
    return unicodedata.normalize("NFKC", text.translate(_KEYBOARD_FORMS))


def spellings(entry: str) -> list[str]:
    """The words to spell: "accident(ally)" is two, and "to (up to)" is one."""
    without_remarks = re.sub(r"(^| )\([^()]*\)(?=$|[ ,;/])", "", entry)
    return _alternatives(without_remarks) or [entry]


def answers(entry: str) -> list[str]:
    """Each way to answer an entry in practice, the whole of it first."""
    return [entry, *_alternatives(entry)]


def is_answer(typed: str, entry: str) -> bool:
    """Whether it is right for practice, which forgives capitals and accents."""
    return lenient_form(typed) in map(lenient_form, answers(entry))


def lenient_form(text: str) -> str:
    """A text's letters and digits, its apostrophes, and its breaks between words."""
    kept = []
    for place in places(keyboard_form(text)):
        if is_letter(place):
            kept.append(match_key(place))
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


def _alternatives(entry: str) -> list[str]:
    for shorthand, in_full in _ENDINGS.items():
        entry = re.sub(shorthand, in_full, entry)
    found = (
        " ".join(alternative.split())
        for text in _with_and_without_brackets(entry)
        for item in _between_commas(text)
        for alternative in _between_slashes(item)
    )
    return [each for each in dict.fromkeys(found) if folded_letters(each)]


def _with_and_without_brackets(text: str) -> Iterable[str]:
    pieces = re.split(r"\(-?([^()]*)\)", text, maxsplit=_MOST_CHOICES)
    choices = [("", piece) if n % 2 else (piece,) for n, piece in enumerate(pieces)]
    return map("".join, product(*choices))


def _between_commas(text: str) -> Iterable[str]:
    """Like things are a list: "to like, to love", but not "no, thank you"."""
    first, *others = re.split("[,;] ", text.strip())
    items = [first, *(item for item in others if not item.startswith("-"))]
    are_alike = len({" " in item.strip() for item in items}) == 1
    return items if are_alike and not text.endswith((".", "?", "!")) else [text]


def _between_slashes(text: str) -> Iterable[str]:
    """Whole phrases, but for a short word that needs the rest: "he/she is"."""
    sides = re.split(r"(?<!\d)/", text)  # "1/2 cup" is one thing.
    has_short_word = any(side.isalpha() and len(side) <= _SHORT_WORD for side in sides)
    if not has_short_word:
        return sides
    words = [word.split("/") for word in text.split(maxsplit=_MOST_CHOICES)]
    return map(" ".join, product(*words))
