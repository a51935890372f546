"""Lines of words that have nothing but spaces between them."""

import re

from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.rows import share
from snowman.wordfile.titles import is_heading, is_order
from snowman.wordfile.week_names import week_name

_WORDS = re.compile(r"(?:[^\W\d_]|['’-])+(?: (?:[^\W\d_]|['’-])+)+")
# A beginner's "the of and a to in ..." has only such words as prose is made of.
_MANY_PLAIN_WORDS = re.compile(r"(?:(?:[a-z'-]+|I) ){11,}[a-z'-]+")
_WORD_OF_PROSE = re.compile(
    r"(?i)\w{1,2}|the|and|for|you|your|their|this|that|these|with|from|who|are|was"
    r"|will|should|must|please|each|every|before|after|not|never|der|die|das|les"
)


def is_a_long_run(text: str) -> bool:
    """Whether a line is too long for one entry, and is single words and no prose."""
    if len(text) <= LONGEST_WORD or not is_only_words(text):
        return False
    words = text.split()
    has_repeats = len(set(words)) <= 0.9 * len(words)
    if has_repeats or len(words) < 6:
        return False
    is_prose = is_order(text) or share(words, _WORD_OF_PROSE.fullmatch) > 0.15
    return bool(_MANY_PLAIN_WORDS.fullmatch(text)) or not (is_prose or is_heading(text))


def is_only_words(text: str) -> bool:
    """Whether the text is several words, with no punctuation between them."""
    return bool(_WORDS.fullmatch(text))


def are_runs(lines: list[str]) -> bool:
    """Whether long runs are so usual that a shorter line is the end of one."""
    if not any(len(line) > LONGEST_WORD for line in lines):
        return False
    texts = [without_bullet(line) for line in lines if not week_name(line)]
    return share([text for text in texts if not is_heading(text)], is_a_long_run) >= 0.5
