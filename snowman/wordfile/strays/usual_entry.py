"""What most entries of a list are like, so that the odd one shows."""

import re
from collections import Counter
from itertools import groupby, pairwise

from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile.column_names import is_label, names_a_language
from snowman.wordfile.rows import Candidate, Form, share, word_count
from snowman.wordfile.titles import is_closing, is_heading, is_initial

_SHORT_LABELS = ("syn", "syno", "anto", "eg", "e.g")
_SMALL_WORD = re.compile(r"(?i)\b(?:\w{1,2}|the|and|for|you|your|der|die|das|les)\b")


class UsualEntry:
    """The traits that most of a list's first entries share, and where its gaps are."""

    def __init__(self, top: list[Candidate]) -> None:
        listed = [c for c in top if c.form is Form.LISTED]
        bare = [c for c in top if c.form is Form.LINE and c.word[:1].islower()]
        self.are_listed = len(listed) > max(1, len(bare))
        self.bare_lines = {c.number for c in bare}
        self.listed_lines = (listed[0].number, listed[-1].number) if listed else (0, 0)
        self.are_headings = all(is_heading(c.word) for c in top)

        # The first line is the likeliest stray, so it does not set the norm.
        usual = listed if self.are_listed and top[0] not in listed else top[1:]
        usual = [c for c in usual if not is_heading(c.word)]
        words = [c.word for c in usual] if len(usual) > 1 else []
        self.single_words = share(words, lambda word: " " not in word)
        self.are_short = share(usual, lambda c: word_count(c.word) < 3) > 0.6
        self.are_lower_case = share(words, lambda word: word[:1].islower()) > 0.7
        self.lack_digits = share(words, lambda word: not re.search(r"\d", word)) > 0.6
        self.have_clues = bool(words) and share(usual, lambda c: c.clue) >= 0.8
        self.lack_clues = bool(words) and share(usual, lambda c: c.clue) <= 0.25
        self.are_highlighted = share(top, lambda c: c.is_highlighted) > 0.6
        self.are_ascii = share(words, str.isascii) > 0.6
        # Among these, what looks like a clue is likelier the rest of the saying.
        self.are_sayings = self.lack_clues and not self.are_short
        self.are_runs = share(top, is_run_of_words) > 0.6

        self.labels = _recurring_labels(top)

        # A gap means something only where most lines follow each other.
        numbers = [c.number for c in top]
        gaps = [(a, b) for a, b in pairwise(numbers) if b > a + 1]
        if len(gaps) > 0.75 * (len(top) - 1):
            gaps = []
        self.first_line = top[0].number
        self.wrapped_lines = self._wrapped_lines(top)
        self.lines_after_gaps = {after for _, after in gaps}
        languages = [c for c in top[:10] if names_a_language(c.word) and not c.clue]
        self.starts_with_a_language = languages == top[:1] and len(top) > 1
        self.index_lines = _index_lines(top, self.lines_after_gaps)
        self.closing_lines = self._closing_lines(top)
        self.first_stands_apart = bool(gaps) and gaps[0][0] == self.first_line

    def is_outside(self, candidate: Candidate) -> bool:
        """Whether it is a bare line, beside a numbered list or a table."""
        return self.are_listed and candidate.form is Form.LINE

    def may_be_a_title(self, candidate: Candidate) -> bool:
        """Whether it ends a wrapped title, or is a first line that is set apart."""
        number, word, clue, form = candidate[:4]
        if number != self.first_line:
            return number in self.wrapped_lines
        is_more = bool(clue) or " " in word
        is_odd = word[:1].isupper() or (is_more and form is Form.LINE)
        return (self.first_stands_apart and is_odd) or self.starts_with_a_language

    def _wrapped_lines(self, top: list[Candidate]) -> set[int]:
        """The lines that finish a sentence above, and stand apart from the list."""
        numbers, wrapped = {c.number for c in top}, set()
        for above, line in pairwise(top):
            is_unfinished = word_count(above.word) > 3 and above.word[-1] not in ".!?"
            is_last = self.are_short and line.number + 1 not in numbers
            is_apart = self.is_outside(line) or (is_last and line is not top[-1])
            if line.number == above.number + 1 and is_unfinished and is_apart:
                wrapped.add(line.number)
        return wrapped

    def _is_typical(self, candidate: Candidate) -> bool:
        if self.are_listed:
            return candidate.form is not Form.LINE
        if self.have_clues:
            return bool(candidate.clue)
        return self.single_words <= 0.7 or " " not in candidate.word

    def _closing_lines(self, top: list[Candidate]) -> set[int]:
        """The odd lines below the list, if they sign off as a letter does."""
        last = max((c.number for c in top if self._is_typical(c)), default=0)
        below = [c for c in top if c.number > last]
        has_gap = bool(below) and below[0].number in self.lines_after_gaps
        signs = has_gap + any(is_closing(c.word) for c in below)
        # Bullets or a table mark the list's end, so there one sign is enough.
        return {c.number for c in below if signs >= (1 if self.are_listed else 2)}


def _index_lines(top: list[Candidate], lines_after_gaps: set[int]) -> set[int]:
    """The lines of capital letters that each stand over the words they begin."""
    initials = [
        initial
        for initial, first in pairwise(top)
        if is_initial(initial.word)
        and len(first.word) > 1
        and first.word[0].upper() == initial.word
    ]
    # "A" and "I" are words, so some other letter must show that this is an index.
    is_index = any(
        c.number in lines_after_gaps and c.word not in ("A", "I") for c in initials
    )
    return {c.number for c in initials if is_index}


def _recurring_labels(top: list[Candidate]) -> set[str]:
    with_clues = dict.fromkeys((c.word.lower(), c.clue) for c in top if c.clue)
    counts = Counter(word for word, _ in groupby(word for word, _ in with_clues))
    # A word may have a few senses, so an unknown label must be more persistent.
    return {
        word
        for word, count in counts.items()
        if count >= (3 if is_label(word) or word.rstrip(".") in _SHORT_LABELS else 6)
        and count >= len(with_clues) / 12
    }


def is_run_of_words(candidate: Candidate) -> bool:
    """Whether it is three words or more, without the small words of a phrase."""
    word = candidate.word[:LONGEST_WORD]
    is_long = word_count(word) > 2 and word.islower()
    return is_long and not candidate.clue and not _SMALL_WORD.search(word)
