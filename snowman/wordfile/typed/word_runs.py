"""Lines of words that have nothing but spaces between them."""

import re
from itertools import pairwise

from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.rows import share
from snowman.wordfile.titles import is_heading, is_order
from snowman.wordfile.week_names import week_name

_WORDS = re.compile(r"(?:[^\W\d_]|['’-])+(?: (?:[^\W\d_]|['’-])+)+")
_MANY_PLAIN_WORDS = re.compile(r"(?:(?:[a-z'-]+|I) ){11,}[a-z'-]+")
_WORD_OF_PROSE = re.compile(
    r"(?i)\w{1,2}|the|and|for|you|your|their|this|that|these|with|from|who|are|was"
    r"|will|should|must|please|each|every|before|after|not|never|der|die|das|les"
)
_LEADING_WORD = re.compile(rf"{_WORD_OF_PROSE.pattern}|his|her|our|she|they|has|had")
_COMMON_WORD = re.compile(r"have|were|one|but|all|can|what|when|said|there|which|how")


def is_a_long_run(text: str) -> bool:
    """Whether a line is too long for one entry, and is single words and no prose."""
    if len(text) <= LONGEST_WORD or not is_only_words(text):
        return False
    words = text.split()
    has_repeats = len(set(words)) <= 0.9 * len(words)
    if has_repeats or len(words) < 6:
        return False
    if _MANY_PLAIN_WORDS.fullmatch(text):
        # A beginner's "the of and a to in ..." has such words as prose is made of.
        return not reads_as_a_phrase(text)
    is_prose = is_order(text) or share(words, _WORD_OF_PROSE.fullmatch) > 0.15
    return not (is_prose or is_heading(text))


def reads_as_a_phrase(text: str) -> bool:
    """Whether small words keep leading to others, as in "the dog" and "to eat"."""
    pairs = list(pairwise(text.lower().split()))
    if len(pairs) > 4 and share(pairs, lambda pair: pair[0] < pair[1]) > 0.8:
        return False  # They are in alphabetical order.
    return share(pairs, _is_a_joint) > 0.17


def _is_a_joint(pair: tuple[str, str]) -> bool:
    first, second = pair
    is_small = _LEADING_WORD.fullmatch(second) or _COMMON_WORD.fullmatch(second)
    return bool(_LEADING_WORD.fullmatch(first)) and not is_small


def is_only_words(text: str) -> bool:
    """Whether the text is several words, with no punctuation between them."""
    return bool(_WORDS.fullmatch(text))


def are_runs(lines: list[str]) -> bool:
    """Whether long runs are so usual that a shorter line is the end of one."""
    if not any(len(line) > LONGEST_WORD for line in lines):
        return False
    texts = [without_bullet(line) for line in lines if not week_name(line)]
    return share([text for text in texts if not is_heading(text)], is_a_long_run) >= 0.5
