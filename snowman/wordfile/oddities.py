"""Entries that are played, but that the teacher should look at."""

import re
from difflib import SequenceMatcher

from snowman.wordfile import titles
from snowman.wordfile.contents import differ_in_script, is_word_class
from snowman.wordfile.norm import Norm, is_run_of_words
from snowman.wordfile.rows import Candidate, has_letters, word_count

_LEFTOVER_MARKS = re.compile(
    r"[/|=\\<>{}@_~^*]|\w[#(\[]\w| [(\[]|[,;] |\bOR\b|[。\uff1b]"
)


def oddity(candidate: Candidate, norm: Norm) -> str:
    """The note for an entry that is unlike the rest, or else nothing."""
    word = candidate.word
    if re.search(r"\w ?/ ?\w", word):
        return "played as one entry, with its slash"
    if norm.are_runs and is_run_of_words(candidate):
        return "played as one phrase: spaces alone do not set words apart"
    is_long = word_count(word) > 3 or (" " in word and word.endswith((".", "!", "?")))
    reads_as_a_clue = re.match(r"(?i)(?:an?|it|to) \w+ \w", word) and not candidate.clue
    has_its_clue = candidate.clue and norm.have_clues
    is_outside = norm.is_outside(candidate)
    is_odd = (
        _LEFTOVER_MARKS.search(word)
        or (is_long and not has_its_clue and (norm.single_words > 0.7 or is_outside))
        or (titles.starts_a_form(word) and re.match(r"\d|__+$", candidate.clue))
        or _has_two_spellings(word)
        or (reads_as_a_clue and norm.single_words > 0.3)
        or (norm.lack_digits and re.search(r"\d", word))
        or (not candidate.clue and _may_be_translation(word, norm))
        or (norm.are_sayings and word[0].isupper() and candidate.clue[:1].islower())
        or (is_word_class(word) and not norm.are_abbreviations)
        or (candidate.number in norm.margin_lines and word_count(word) > 2)
        or norm.may_be_a_title(candidate)
        or (word[0].isupper() and _is_like_a_title(candidate, norm))
    )
    return "played, but it is unlike the other entries" if is_odd else ""


def _is_like_a_title(candidate: Candidate, norm: Norm) -> bool:
    """Of a capitalized entry, which may just be a name such as February."""
    number, word, clue, _ = candidate
    is_first = number == norm.first_line
    if norm.is_outside(candidate):
        return True
    is_a_topic = " " in word or bool(re.search("[^aisu]s$", word))  # A plural.
    if norm.have_clues and not clue:
        return " " in word or (is_first and (is_a_topic or norm.are_lower_case))
    if not norm.are_lower_case:
        return False
    if titles.is_shouted(word) or number in norm.lines_after_gaps:
        return not clue
    return is_first and is_a_topic and (not clue or norm.lack_clues)


def _may_be_translation(word: str, norm: Norm) -> bool:
    """Whether another script stands after a space, or alone in a list with clues."""
    if word.isascii():
        return False
    first, _, rest = word.partition(" ")
    if has_letters(first) and has_letters(rest) and differ_in_script(first, rest):
        return True
    return norm.are_ascii and not norm.lack_clues and differ_in_script(word, "a")


def _has_two_spellings(word: str) -> bool:
    """True of "colour color", but not of "ice cream" or "flip flop"."""
    first, _, second = word.partition(" ")
    is_long = len(first) > 4 and len(second) > 4
    return (
        is_long
        and first != second
        and SequenceMatcher(None, first, second).ratio() > 0.74
    )
