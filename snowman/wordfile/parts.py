"""A list week by week, with each note in its place among the words."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snowman.text import printable, shortened
from snowman.vocabulary.entry import Entry
from snowman.wordfile.notes import Note, NoteKind, Notes
from snowman.wordfile.one_week import concerns
from snowman.wordfile.outline import Mark
from snowman.wordfile.reading import Reading, checked
from snowman.wordfile.rows import Candidate, Page, has_letters
from snowman.wordfile.weeks import Section, Week

_A_COMMENT = "it is a heading or a comment"
_DECORATION = "#*_=~:,; "


class Word(NamedTuple):
    """An entry in its place, with any doubts about it."""

    line: int
    entry: Entry
    doubts: tuple[str, ...]


class Part(NamedTuple):
    """One week, one group of a week or, with no heading, lines that are in no week."""

    heading: str
    items: list[Word | Note]


class Findings(NamedTuple):
    """All that the reader found in the part of a file that is played."""

    readings: list[Reading]
    sections: dict[Week, list[Section]]
    is_one_week: bool  # If so, the rest of the sheets is not played.
    general_notes: list[Note]  # Those that are on no line.

    def parts(self) -> list[Part]:
        """The parts in the order of the file. A word may be in several."""
        headings: dict[object, str] = {}
        candidates: dict[object, list[Candidate]] = defaultdict(list)
        notes: dict[object, list[Note]] = defaultdict(list)
        for reading in self.readings:
            for key, heading, item in self._in_their_parts(reading):
                headings.setdefault(key, heading)
                if isinstance(item, Note):
                    notes[key].append(item)
                else:
                    candidates[key].append(item)
        return [
            Part(heading, _items(candidates[key], notes[key]))
            for key, heading in headings.items()
        ]

    def _in_their_parts(
        self, reading: Reading
    ) -> Iterator[tuple[object, str, Candidate | Note]]:
        """A sheet's words and notes, each after its part's key and heading."""
        places: dict[Mark | None, tuple[object, str]] = {}
        marks, outline = set(), reading.outline
        for week, sections in self.sections.items():
            for each in (s for s in sections if s.reading.sheet is reading.sheet):
                places[each.mark] = (week, each.group), _heading(week, each)
                marks.add(each.mark)
                outline = each.reading.outline  # It has only the marks of weeks.
        heading_lines = {mark.line for mark in marks}
        found: list[tuple[int, int | None, Candidate | Note]] = [
            (note.line, note.column, note)
            for note in [*reading.notes, *_comments(reading)]
            if note.line
            and not (note.kind is NoteKind.TITLE and note.line in heading_lines)
            and (not self.is_one_week or concerns(note, marks, outline))
        ]
        found += [(each.number, each.column, each) for each in reading.candidates]
        for line, column, item in sorted(found, key=lambda each: each[0]):
            mark = outline.mark_over(line, column) if marks else None
            if mark in places or isinstance(item, Note) or not self.is_one_week:
                yield *places.get(mark, (mark, "")), item


def _heading(week: Week, section: Section) -> str:
    """A week's heading as it is written, unless that holds words or lacks a number."""
    mark = section.mark
    holds_words = section.candidates[0].number == mark.line
    if holds_words or mark.is_in_a_column_of_weeks or week.label != week.heading:
        return f"{week.label} {section.group}".strip()
    return printable(shortened(" ".join(mark.heading.split()).strip(_DECORATION), 70))


def _comments(reading: Reading) -> Iterator[Note]:
    """A note on each line that is passed over for its # or its heading style."""
    content = reading.sheet.content
    typed = content.lines if isinstance(content, Page) else []
    used = {each.number for each in reading.candidates}
    used |= {note.line for note in reading.notes}
    for number, line in [*enumerate(typed, start=1), *reading.sheet.comments]:
        if line.lstrip().startswith("#") and number not in used and has_letters(line):
            yield Note(
                NoteKind.TITLE, number, _A_COMMENT, line.strip().strip(_DECORATION)
            )


def _items(candidates: list[Candidate], on_lines: list[Note]) -> list[Word | Note]:
    """The words and the notes by line. A doubt about one word goes with that word."""
    notes = Notes(on_lines)
    entries = list(checked(candidates, notes))
    doubts: dict[tuple[int, str], list[str]] = {
        (candidate.number, candidate.word): [] for candidate, _ in entries
    }
    items: list[Word | Note] = []
    for note in notes:
        if note.kind is NoteKind.DOUBT and (note.line, note.subject) in doubts:
            doubts[note.line, note.subject].append(note.remark)
        else:
            items.append(note)
    for each, entry in entries:
        items.append(Word(each.number, entry, tuple(doubts[each.number, each.word])))
    return sorted(items, key=lambda item: item.line)
