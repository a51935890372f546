"""The lines that belong with a week's heading: itself, its subtitle and its labels."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from snowman.wordfile.notes import Notes
from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.rows import Candidate, Form, share
from snowman.wordfile.strays.usual_entry import UsualEntry
from snowman.wordfile.titles import is_about_spelling, is_heading, labels_a_group
from snowman.wordfile.week_names import Kind, week_name

_MAY_BE_A_TITLE = "played, but it may be a title"


class WeekTitles:
    """Tells a week's titles from its words, by the habits of the list's first weeks."""

    def __init__(
        self, top: list[Candidate], usual: UsualEntry, outline: Outline
    ) -> None:
        self._usual = usual
        self._outline = outline
        self._regular_kinds = _regular_kinds(top, usual, outline)
        words = [c.word for c in top if not _is_worded_as_a_title(c.word)]
        self._are_lower_case = share(words, lambda word: word[0].islower()) > 0.6
        self._are_words = share(words, lambda word: " " not in word) > 0.6
        firsts: dict[Mark, Candidate] = {}
        for candidate in top:
            mark = outline.mark_over(candidate.number, candidate.column)
            if mark and not _is_the_heading(candidate, mark):
                firsts.setdefault(mark, candidate)
        sure = [first for first in firsts.values() if self._is_a_sure_subtitle(first)]
        apart = share([*firsts.values()], lambda c: c in sure or self._stands_out(c))
        self._has_subtitles = bool(sure)
        self._always_has_subtitles = bool(sure) and apart > 0.8

    def without_titles(
        self, candidates: Iterable[Candidate], notes: Notes
    ) -> Iterator[Candidate]:
        """The candidates that are no such title. A doubtful one gets a note."""
        begun: set[Mark] = set()
        for candidate in candidates:
            number, word, column = candidate.number, candidate.word, candidate.column
            mark = self._outline.mark_over(number, column) if self._outline else None
            if mark is None or candidate.is_quoted:
                yield candidate
            elif _is_the_heading(candidate, mark):
                if mark.name and mark.name.kind in self._regular_kinds:
                    notes.leave_out_title(number, word, column)
                else:
                    yield candidate
            else:
                is_first = mark not in begun
                begun.add(mark)
                if self._is_a_title(candidate, is_first):
                    notes.leave_out_title(number, word, column)
                    continue
                if self._is_doubtful(candidate, is_first):
                    notes.doubt(number, word, _MAY_BE_A_TITLE, column)
                yield candidate

    def _is_a_title(self, candidate: Candidate, is_first: bool) -> bool:
        if not _is_bare(candidate):
            return False
        stands_out = self._stands_out(candidate)
        if is_first and self._is_a_sure_subtitle(candidate):
            return True
        if is_first and stands_out and self._always_has_subtitles:
            return True
        if not labels_a_group(candidate.word):
            return False
        if " " in candidate.word:
            return stands_out or (self._has_subtitles and self._are_words)
        # A word processor may have given the first word its capital.
        return stands_out and (self._has_subtitles or not is_first)

    def _is_doubtful(self, candidate: Candidate, is_first: bool) -> bool:
        word = candidate.word
        if not _is_bare(candidate) or is_heading(word):
            return False
        if labels_a_group(word) and self._stands_out(candidate):
            return not self._usual.are_lower_case  # Or else `doubt_about` has a note.
        if labels_a_group(word):
            return self._has_subtitles or (" " in word and self._are_words)
        is_a_phrase = " " in word and self._are_words
        return is_first and is_a_phrase and is_about_spelling(word)

    def _is_a_sure_subtitle(self, first: Candidate) -> bool:
        """Whether a week's first line is about spelling, and is unlike the words."""
        word = first.word
        if not (_is_bare(first) and " " in word and is_about_spelling(word)):
            return False
        is_unlike = word.count(" ") > 1 or "-" in word or word.lower().endswith("words")
        return self._stands_out(first) or (self._are_words and is_unlike)

    def _stands_out(self, candidate: Candidate) -> bool:
        """Whether it lacks the small letter, the clue or the number of the others."""
        usual = self._usual
        if candidate.word[0].isupper() and (self._are_lower_case or usual.have_clues):
            return True
        is_bold = candidate.is_highlighted and not usual.are_highlighted
        return is_bold or usual.is_outside(candidate)


def unmark_entry(candidate: Candidate, outline: Outline) -> None:
    """Take back the mark of an entry that is only worded as a heading is."""
    mark = outline.mark_over(candidate.number, candidate.column)
    if mark and _is_the_heading(candidate, mark):
        outline.remove(mark)


def _is_the_heading(candidate: Candidate, mark: Mark) -> bool:
    """Whether it is the text that was marked, and no word on the same line."""
    if candidate.number != mark.line or mark.is_in_a_column_of_weeks:
        return candidate.number == mark.line and bool(week_name(candidate.word))
    text = f"{candidate.word} {candidate.clue}"
    return week_name(text, is_marked=True) is not None


def _is_bare(candidate: Candidate) -> bool:
    """Whether it has neither a clue nor a bullet, which would make it an entry."""
    has_bullet = candidate.form is Form.LISTED and candidate.column is None
    return not (candidate.clue or has_bullet)


def _is_worded_as_a_title(text: str) -> bool:
    is_a_subtitle = " " in text and is_about_spelling(text)
    return not text or is_a_subtitle or labels_a_group(text) or bool(week_name(text))


def _regular_kinds(
    top: list[Candidate], usual: UsualEntry, outline: Outline
) -> set[Kind]:
    """The kinds of heading that start the list, and come again with words between.

    "July 4" and "Chapter 11: bankruptcy" are entries in any other list.
    """
    entries = (
        c.number
        for c in top
        if (c.word.islower() or (c.clue and usual.have_clues))
        and not (is_heading(c.word) or week_name(c.word))
    )
    first_entry = next(entries, top[-1].number)
    numbers, kinds = [candidate.number for candidate in top], set()
    for kind in Kind:
        lines = sorted(
            {m.line for m in outline.marks if m.name and m.name.kind is kind}
        )
        sizes = [
            bisect_left(numbers, below) - bisect_right(numbers, above)
            for above, below in pairwise(lines)
            if above <= numbers[-1]
        ]
        if share(sizes, lambda size: size > 1) >= 0.5 and lines[0] <= first_entry:
            kinds.add(kind)
    return kinds
