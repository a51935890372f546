"""The words that an entry stands for, such as "colour/color" or "accident(ally)"."""

import re
from collections.abc import Iterable
from itertools import product

from snowman.letters import folded_letters

_MOST_CHOICES = 4  # Each one doubles the ways to write an entry.
_SHORT_WORD = 3

# Shorthand that changes a word's end: baby(ies), bueno/a and ami/e.
_ENDINGS = {
    r"(\w+)y\(-?ies\)": r"\1y/\1ies",
    r"(\w{2,})o/-?a\b": r"\1o/\1a",
    r"(\w{3,})/-?([aes])(?![\w'])": r"\1/\1\2",
}


def to_spell(entry: str) -> list[str]:
    """The words to spell: "accident(ally)" is two, and "to (up to)" is one."""
    without_remarks = re.sub(r"(^| )\([^()]*\)(?=$|[ ,;/])", "", entry)
    return _alternatives(without_remarks) or [entry]


def answers(entry: str) -> list[str]:
    """Each way to answer an entry in practice, the whole of it first."""
    return [entry, *_alternatives(entry)]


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
