"""The bracket between a bold word and its clue, as in "**Regen** (Rain): It falls".

It may be a remark, or may be all that tells "look (after)" from "look (for)".
"""

import re
from collections.abc import Iterable

from snowman.language.shorthand import ends_in_endings
from snowman.text import DASH
from snowman.vocabulary.entry import word_key
from snowman.wordfile.notes import Notes, excerpt
from snowman.wordfile.rows import Candidate, has_letters

_BRACKETS = r"(?: +\([^()]*\))+"
_ASIDE = re.compile(rf"{_BRACKETS}(?= *(?:[:=|→]|{DASH}) *[^\s|])")
_TERM_AND_BRACKETS = re.compile(rf"(.{{1,100}}?){_BRACKETS}")


def has_aside(line: str, bold_term: str) -> bool:
    """Whether a bracket stands between a line's bold word and its clue."""
    before, _, after = line.partition(bold_term)
    return not has_letters(before) and bool(_ASIDE.match(after))


def without_asides(
    candidates: Iterable[Candidate], bold_terms: set[str], notes: Notes
) -> list[Candidate]:
    """The candidates without these terms' brackets, if all their words still differ."""
    whole = list(candidates)
    bare = [each._replace(word=_bare_word(each.word, bold_terms)) for each in whole]
    changed = [old for old, new in zip(whole, bare, strict=True) if old != new]
    if not changed or _count_of_words(bare) < _count_of_words(whole):
        return whole
    first = changed[0]
    rule = "a bracket after a bold word is left out"
    notes.explain(first.number, f"{rule}, as in {excerpt(first.word)}")
    return bare


def _bare_word(word: str, bold_terms: set[str]) -> str:
    match = _TERM_AND_BRACKETS.fullmatch(word)
    if match and match[1] in bold_terms and not ends_in_endings(word):
        return match[1]
    return word


def _count_of_words(candidates: list[Candidate]) -> int:
    return len({word_key(candidate.word) for candidate in candidates})
