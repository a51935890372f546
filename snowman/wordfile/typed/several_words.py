"""Whether a typed line holds several words, as in "Week 2: cat, dog, fox"."""

import re

from snowman.language.shorthand import COMMA_AND_ENDING
from snowman.text import is_printable
from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.rows import word_count
from snowman.wordfile.separators import QUOTED, are_mostly_words, are_short, is_one_word
from snowman.wordfile.titles import is_heading, is_sentence, labels_a_group
from snowman.wordfile.typed.list_style import ListStyle
from snowman.wordfile.typed.word_runs import (
    is_a_long_run,
    is_only_words,
    reads_as_a_phrase,
)
from snowman.wordfile.week_names import week_name

_WIDE_COMMA = re.compile(r"[\uff0c\u3001]")  # As Chinese and Japanese write it.
_ITEM = re.compile(
    rf"(?:{QUOTED.pattern}|\([^()]{{1,200}}\)|{COMMA_AND_ENDING.pattern}|[^,;])+"
)


def items_in(text: str) -> list[str]:
    """The text cut at its commas and semicolons."""
    if not text.isascii() and len(_WIDE_COMMA.findall(text)) > 2:
        text = _WIDE_COMMA.sub(",", text)
    # A semicolon inside an escape code separates nothing.
    if ("," not in text and ";" not in text) or not is_printable(text):
        return [text]
    found = _ITEM.findall(text)
    return [without_bullet(item.strip()) for item in found if item.strip()] or [text]


def are_words(items: list[str]) -> bool:
    """Whether there are several items, each a single word or in quotes."""
    return len(items) > 1 and all(map(is_one_word, items))


def are_words_and_phrases(items: list[str], style: ListStyle) -> bool:
    """Whether the items are words with a few phrases among them."""
    if style.has_word_lines and len(items) > 2 and are_short(items):
        return True
    # Beside bullets or clues a bare line is likely to be prose, so it takes more.
    is_beyond_doubt = len(items) > 5 and all(word_count(item) < 4 for item in items)
    may_be_prose = style.has_bullets or style.has_clues
    return are_mostly_words(items) and (is_beyond_doubt or not may_be_prose)


def is_a_run(text: str, style: ListStyle) -> bool:
    """Whether the text is words with only spaces between them."""
    if is_a_long_run(text):
        return True
    if not (style.has_runs and is_only_words(text)):
        return False
    if len(text) <= LONGEST_WORD and reads_as_a_phrase(text):
        return False
    return not (is_heading(text) or is_sentence(text) or labels_a_group(text))


def label_and_words(head: str, clue: str, style: ListStyle) -> tuple[str, str]:
    """The two parts of "Week 2: cat, dog" or "Challenge word: thimble", or nothing."""
    if not clue:
        label, *items = items_in(head)
        is_a_row = len(items) > 2 and are_words(items) and week_name(label)
        return (label, ", ".join(items)) if is_a_row else ("", "")
    if " " in head and labels_a_group(f"{head}:"):
        # In a glossary, "root word: stem" is an entry.
        is_a_label = head[0].isupper() and not style.has_clues
        if is_a_label and all(map(is_one_word, items_in(clue))):
            return f"{head}:", clue
    if is_heading(head) or week_name(head):
        items = items_in(clue)
        are_several = are_words(items) or are_mostly_words(items)
        is_alone = style.has_week_lines and week_name(head) and is_one_word(clue)
        if are_several or is_alone or is_a_long_run(clue):
            return head if week_name(head) else f"{head}:", clue
    return "", ""
