"""Entries that are played, but that the teacher should look at."""

import re
from difflib import SequenceMatcher

from snowman.language.shorthand import without_shorthand
from snowman.wordfile.cell_kinds import differ_in_script
from snowman.wordfile.rows import Candidate, Form, has_letters, word_count
from snowman.wordfile.strays.usual_entry import UsualEntry, is_run_of_words
from snowman.wordfile.titles import is_shouted, labels_a_group

_LEFTOVER_MARKS = re.compile(
    r"[/|=\\<>{}@_~^*]|\w[#(\[]\w| [(\[]|[,;] |\bOR\b|[。\uff1b]"
)
_REMARK = re.compile(r"(?<=\w) \([^()]+\)$")  # to take (a photo)


def doubt_about(candidate: Candidate, usual: UsualEntry) -> str:
    """The note for an entry that is unlike the rest, or else nothing."""
    candidate = candidate._replace(word=_main_part(candidate))
    word = candidate.word
    if re.search(r"\w ?/ ?\w", word):
        return "played as one entry, with its slash"
    stands_out = candidate.is_highlighted and not usual.are_highlighted
    is_bare = word[0].isupper() or candidate.form is Form.LINE
    if stands_out and is_bare and not candidate.clue:
        return "played, but it stands out as a heading does"
    if usual.are_runs and is_run_of_words(candidate):
        return "played as one phrase: spaces alone do not set words apart"
    is_long = word_count(word) > 3 or (" " in word and word.endswith((".", "!", "?")))
    reads_as_a_clue = re.match(r"(?i)(?:an?|it|to) \w+ \w", word) and not candidate.clue
    has_its_clue = candidate.clue and usual.have_clues
    is_outside = usual.is_outside(candidate)
    is_odd = (
        _LEFTOVER_MARKS.search(word)
        or (is_long and not has_its_clue and (usual.single_words > 0.7 or is_outside))
        or _has_two_spellings(word)
        or (reads_as_a_clue and usual.single_words > 0.3)
        or (usual.lack_digits and re.search(r"\d", word))
        or (not candidate.clue and _may_be_translation(word, usual))
        or (usual.are_sayings and word[0].isupper() and candidate.clue[:1].islower())
        or usual.may_be_a_title(candidate)
        or (word[0].isupper() and _is_like_a_title(candidate, usual))
    )
    return "played, but it is unlike the other entries" if is_odd else ""


def _main_part(candidate: Candidate) -> str:
    """The word without what a list may rightly add: shorthand, or a remark."""
    word = without_shorthand(candidate.word)
    if word != candidate.word and differ_in_script(word, candidate.word):
        return candidate.word  # "snow/снег" is a word and its clue.
    return _REMARK.sub("", word) if candidate.clue else word


def _is_like_a_title(candidate: Candidate, usual: UsualEntry) -> bool:
    """Whether a capitalized entry may be a title, and not a name such as February."""
    number, word, clue = candidate[:3]
    is_first = number == usual.first_line
    if usual.is_outside(candidate):
        return True
    is_a_topic = " " in word or bool(re.search("[^aisu]s$", word))  # A plural.
    if usual.have_clues and not clue:
        return " " in word or (is_first and (is_a_topic or usual.are_lower_case))
    if not usual.are_lower_case:
        return False
    if is_shouted(word) or labels_a_group(word) or number in usual.lines_after_gaps:
        return not clue
    return is_first and is_a_topic and (not clue or usual.lack_clues)


def _may_be_translation(word: str, usual: UsualEntry) -> bool:
    """Whether another script stands after a space, or alone in a list with clues."""
    if word.isascii():
        return False
    first, _, rest = word.partition(" ")
    if has_letters(first) and has_letters(rest) and differ_in_script(first, rest):
        return True
    return usual.are_ascii and not usual.lack_clues and differ_in_script(word, "a")


def _has_two_spellings(word: str) -> bool:
    """Whether it is two words that are nearly the same, as "colour color" is."""
    first, _, second = word.partition(" ")
    may_be_two = len(first) > 4 and len(second) > 4 and first != second
    return may_be_two and SequenceMatcher(None, first, second).ratio() > 0.74
