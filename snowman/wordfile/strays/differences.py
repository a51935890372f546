"""How a line differs in form from the entries round it, whatever its words say."""

import re
from enum import Enum, auto

from snowman.language.english import names
from snowman.wordfile.rows import Candidate, Form, share
from snowman.wordfile.titles import is_only_a_heading

# Any of these sets a line apart, if its neighbors lack it.
_SIGNS = [
    re.compile(r"\d"),
    re.compile(r"(?:^| )-[^\W\d]|/\w+/"),  # A fragment: -ed, /sh/.
    re.compile(r"^[-=*~─━═[]"),  # A frame.
    re.compile(r"[.!?]$"),
    re.compile(r":$"),
    re.compile(r"___|\.{5}|……"),
]


class Difference(Enum):
    """A way to stand out. A capital is the weakest."""

    CAPITAL = auto()
    CLUE = auto()  # It has the only one, or lacks one.
    SIGN = auto()
    BOLD = auto()
    NO_BULLET = auto()


def differences(line: Candidate, neighbors: list[Candidate]) -> set[Difference]:
    """Each way in which a line is written unlike the entries that are near it."""
    if not neighbors:
        return set()
    with_clues = share(neighbors, lambda each: each.clue)
    are_listed = share(neighbors, lambda each: each.form is Form.LISTED) > 0.6
    are_bold = share(neighbors, lambda each: each.is_highlighted) > 0.4
    found = {
        Difference.BOLD: line.is_highlighted and not are_bold,
        Difference.NO_BULLET: line.form is Form.LINE and are_listed,
    }
    # A clue like its neighbors' outweighs however the word is written.
    if not line.clue or with_clues <= 0.25 or is_only_a_heading(line.clue):
        found |= {
            Difference.CLUE: with_clues == 0 if line.clue else with_clues >= 0.8,
            Difference.CAPITAL: has_an_odd_capital(line, neighbors),
            Difference.SIGN: _has_an_odd_sign(line, neighbors),
        }
    return {difference for difference, is_found in found.items() if is_found}


def has_an_odd_capital(line: Candidate, neighbors: list[Candidate]) -> bool:
    """Whether it has a capital that its neighbors lack, and that is no name's."""
    are_small = share(neighbors, lambda each: each.word[:1].islower()) > 0.6
    if not (are_small and line.word[:1].isupper()):
        return False
    with_capitals = (word for word in line.word.split() if word[0].isupper())
    return any(word != "I" and word.lower() not in names() for word in with_capitals)


def _has_an_odd_sign(line: Candidate, neighbors: list[Candidate]) -> bool:
    words = [_with_its_blank(each) for each in neighbors]
    own = (sign for sign in _SIGNS if sign.search(_with_its_blank(line)))
    return any(share(words, sign.search) <= 0.25 for sign in own)


def _with_its_blank(line: Candidate) -> str:
    return f"{line.word} ___" if line.has_a_blank else line.word
