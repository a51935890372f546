"""The one place that decides whether a line is a title, an instruction or an entry.

A line is left out only if it reads as no entry, and its form differs too from that of
the entries round it. With only one of the two, it is played, perhaps with a note.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from snowman.wordfile import titles
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.notes import A_REMARK, A_TITLE, LACKS_A_WORD
from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.rows import SAMPLE, Candidate, Form
from snowman.wordfile.separators import split_clue
from snowman.wordfile.strays import wording
from snowman.wordfile.strays.differences import (
    Difference,
    differences,
    has_an_odd_capital,
)
from snowman.wordfile.strays.usual_entry import UsualEntry
from snowman.wordfile.strays.week_headings import first_lines, is_marked, regular_kinds

_MAY_BE_A_TITLE = "played, but it may be a title"
_MAY_BE_AN_INSTRUCTION = "played, but it may be an instruction"
_SET_APART = (Form.HEADING, Form.BESIDE)
_NEIGHBORS = 8
_FARTHEST_NEIGHBOR = 30


class Verdict(NamedTuple):
    """Why a line is left out, or else any doubt about playing it."""

    reason: str = ""
    doubt: str = ""


class Judge:
    """Judges the lines of one sheet: its candidates, and the lines set apart."""

    def __init__(self, candidates: list[Candidate], outline: Outline) -> None:
        top = candidates[:SAMPLE]
        self.usual = UsualEntry(top)
        self.lines = sorted(candidates + outline.apart, key=lambda line: line.number)
        self._outline = outline
        self._has_marks = bool(outline)
        self._apart = set(outline.apart)
        self._last_sampled = top[-1].number if top else 0
        self._regular_kinds = regular_kinds(top, self.usual, outline)
        self._first_lines = first_lines(candidates, outline)
        self._has_subtitles = any(
            line in self._first_lines
            and wording.is_a_subtitle(line)
            and differences(line, self._neighbors(index))
            for index, line in enumerate(self.lines[:SAMPLE])
        )

    def is_plainly_an_entry(self, line: Candidate) -> bool:
        """Whether it is in quotes or, as most of a long list is, one plain word."""
        if line.form is Form.EXACT:
            return True
        word = line.word
        if line.number <= self._last_sampled or not word.isalpha():
            return False
        if line.is_highlighted or line.has_a_blank or line.form in _SET_APART:
            return False
        may_be_a_subtitle = self._has_marks and not word.islower()
        return not may_be_a_subtitle and word.lower() not in self.usual.labels

    def verdict(self, index: int) -> Verdict:
        """What becomes of one of the lines."""
        line, usual = self.lines[index], self.usual
        if line.form is Form.HEADING or self._names_its_week(line):
            return Verdict(A_TITLE)
        if line.form is Form.BESIDE:
            return Verdict(A_TITLE if wording.is_a_title(line.word) else LACKS_A_WORD)
        if line.clue and line.word.lower() in usual.labels:
            return Verdict(A_REMARK)  # As "Example:" is, under each entry.
        is_first = line in self._first_lines
        is_in_a_week = self._mark_over(line) is not None
        reason = wording.reads_as(line, usual, is_in_a_week, is_first)
        if reason and self._differs(index):
            return Verdict(reason)
        if by_place := wording.stands_as(line, usual, is_first and self._has_subtitles):
            return Verdict(by_place)
        return Verdict(doubt=self._doubt(index, reason))

    def as_an_entry(self, line: Candidate) -> Candidate:
        """The line as it is played: without its closing colon, and cut if it is not."""
        if line in self._apart:
            word, clue = split_clue(without_bullet(line.word))
            return line._replace(word=word, clue=clue, form=Form.LINE)
        return line if line.clue else line._replace(word=line.word.removesuffix(":"))

    def own_mark(self, line: Candidate) -> Mark | None:
        """The mark that a line has, if it is worded as the name of a week."""
        mark = self._mark_over(line)
        return mark if mark and is_marked(line, mark) else None

    def _names_its_week(self, line: Candidate) -> bool:
        mark, usual = self.own_mark(line), self.usual
        if not (mark and mark.name):
            return False
        if mark.name.kind in self._regular_kinds or line in self._apart:
            return True
        # In a glossary, "Chapter 11: bankruptcy" is an entry.
        is_defined = line.clue and not (
            usual.is_outside(line) or usual.lack_clues or titles.is_heading(line.clue)
        )
        return titles.is_heading(line.word) and not (is_defined or usual.are_headings)

    def _differs(self, index: int) -> bool:
        """Whether a line's form bears out its wording."""
        line, neighbors = self.lines[index], self._neighbors(index)
        found = differences(line, neighbors)
        if line.word.removesuffix(":").isalpha() and line.word.islower():
            # Any small word may lack its number or its clue, or be a hard one in bold.
            return Difference.SIGN in found and not self.usual.have_clues
        is_a_first_word = line in self._first_lines and " " not in line.word
        if is_a_first_word and not (self._has_subtitles or line.clue):
            found.discard(Difference.CAPITAL)  # A word processor may have added it.
        stands_alone = line.number in self.usual.lone_lines and not line.clue
        return bool(found) or stands_alone or (line in self._apart and not neighbors)

    def _doubt(self, index: int, reason: str) -> str:
        """The note on a line that is played, though it is somewhat like a title."""
        line = self.lines[index]
        if not reason:
            is_first = line in self._first_lines and not line.clue
            is_like_one = is_first and (
                (" " in line.word and titles.is_about_spelling(line.word))
                or (self._has_subtitles and differences(line, self._neighbors(index)))
            )
            return _MAY_BE_A_TITLE if is_like_one else ""
        if line.clue:
            has_a_capital = has_an_odd_capital(line, self._neighbors(index))
            if not (has_a_capital or titles.is_advice(line.word, line.clue)):
                return ""
        elif line.word.isalpha() and line.word.islower() and not self._has_subtitles:
            return ""
        return _MAY_BE_A_TITLE if reason == A_TITLE else _MAY_BE_AN_INSTRUCTION

    def _neighbors(self, index: int) -> list[Candidate]:
        """The nearest sure entries: those of its own week, if it has any."""
        mark = self._mark_over(self.lines[index])
        own = (
            each for each in self._entries_near(index) if self._mark_over(each) == mark
        )
        nearest = list(islice(own, _NEIGHBORS))
        return nearest or list(islice(self._entries_near(index), _NEIGHBORS))

    def _entries_near(self, index: int) -> Iterator[Candidate]:
        for distance in range(1, _FARTHEST_NEIGHBOR):
            for other in (index + distance, index - distance):
                if 0 <= other < len(self.lines):
                    line = self.lines[other]
                    if not (line in self._apart or wording.may_be_no_entry(line.word)):
                        yield line

    def _mark_over(self, line: Candidate) -> Mark | None:
        if not self._has_marks:
            return None
        return self._outline.mark_over(line.number, line.column)
