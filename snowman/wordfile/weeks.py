"""The weeks of a term's list: which there are, and what belongs to each."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from snowman.text import shortened
from snowman.vocabulary.entry import LONGEST_WORD, WordListError
from snowman.wordfile.notes import Note, NoteKind, Notes
from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.reading import Reading
from snowman.wordfile.rows import Candidate, has_letters
from snowman.wordfile.week_names import Kind, WeekName, week_name

_NO_WEEKS = (
    "this list has no weeks to choose from. A week needs a heading, a column or a "
    'sheet with a name such as "Week 1" or "Lesson 1"'
)


class Week(NamedTuple):
    """One week of a list. Its label is safe to print, and shows no word."""

    number: int
    label: str
    heading: str  # As the list has it, such as "Sept 14". The label may add the number.


class Section(NamedTuple):
    """The words under one heading."""

    name: WeekName
    mark: Mark
    candidates: list[Candidate]
    reading: Reading  # Its outline has only the marks that begin or end a week.


def weeks_in(readings: list[Reading]) -> dict[Week, list[Section]]:
    """Each week that has words, in order, with its sections."""
    groups = _grouped(_likeliest_sections(_without_overviews(readings)))
    names = [group[0].name for group in groups]
    numbers = {name.number for name in names} - {None}
    if len(numbers) == len(names):
        weeks = [Week(name.number or 0, name.text, name.text) for name in names]
    else:
        weeks = [_counted_week(n, name) for n, name in enumerate(names, start=1)]
    return dict(sorted(zip(weeks, groups, strict=True), key=lambda pair: pair[0]))


def chosen_week(number: int, weeks: list[Week]) -> Week:
    """The week with this number, or a WordListError that names those that exist."""
    for week in weeks:
        if week.number == number:
            return week
    if not weeks:
        raise WordListError(_NO_WEEKS)
    there_are = "its only week is" if len(weeks) == 1 else "its weeks are"
    ranges = shortened(_ranges(week.number for week in weeks), 200)
    raise WordListError(f"this list has no week {number}; {there_are} {ranges}")


def week_reading(sections: list[Section]) -> Reading:
    """One week's candidates, with only the notes that concern them."""
    notes = Notes()
    for _, on_one_sheet in groupby(sections, key=lambda each: id(each.reading)):
        first, *others = on_one_sheet
        marks = {section.mark for section in (first, *others)}
        _, _, all_notes, outline = first.reading
        own = (note for note in all_notes if _concerns(note, marks, outline))
        notes.take(all_notes, (n for n in own if not _is_on_the_heading(n, marks)))
    candidates = [each for section in sections for each in section.candidates]
    return sections[0].reading._replace(candidates=candidates, notes=notes)


def _concerns(note: Note, marks: set[Mark], outline: Outline) -> bool:
    """Whether a note is on a place under these marks, or on lines that include one."""
    if any(note.line <= mark.line <= max(note.line, note.last_line) for mark in marks):
        return note.column is None or outline.mark_over(note.line, note.column) in marks
    if note.column is None:
        return not marks.isdisjoint(outline.marks_over(note.line))
    return outline.mark_over(note.line, note.column) in marks


def _is_on_the_heading(note: Note, marks: set[Mark]) -> bool:
    """Whether a note says only that the chosen week's own heading is not played."""
    if note.kind is not NoteKind.TITLE or all(note.line != mark.line for mark in marks):
        return False
    return week_name(note.subject, is_marked=True) is not None


def _without_overviews(readings: list[Reading]) -> list[Reading]:
    """Less any sheet of contents, which lists weeks that have sheets of their own."""
    sheet_marks = [reading.outline.mark_over(0, None) for reading in readings]
    sheet_names = {mark.name for mark in sheet_marks if mark}
    return [
        reading
        for reading, sheet_mark in zip(readings, sheet_marks, strict=True)
        if sheet_mark or sheet_names.isdisjoint(m.name for m in reading.outline.marks)
    ]


def _likeliest_sections(readings: list[Reading]) -> list[Section]:
    """The sections under one kind of heading, where a list has units and weeks both."""
    by_kind = {
        kind: [section for each in readings for section in _sections(each, kind)]
        for kind in Kind
    }
    for kind in (Kind.WEEK, Kind.LESSON):
        if len(_grouped(by_kind[kind])) > 1:
            return by_kind[kind]
    return max(by_kind.values(), key=lambda sections: len(_grouped(sections)))


def _sections(reading: Reading, kind: Kind) -> list[Section]:
    """The headings of one kind that have words under them."""
    outline = Outline(_boundaries(reading.outline.marks, kind))
    if not outline:
        return []
    under: dict[Mark | None, list[Candidate]] = {}
    for candidate in reading.candidates:
        mark = outline.mark_over(candidate.number, candidate.column)
        under.setdefault(mark, []).append(candidate)
    reading = reading._replace(outline=outline)
    return [
        Section(mark.name, mark, under[mark], reading)
        for mark in outline.marks
        if mark.name and any(map(_may_be_played, under.get(mark, [])))
    ]


def _may_be_played(candidate: Candidate) -> bool:
    return has_letters(candidate.word) and len(candidate.word) <= LONGEST_WORD


def _boundaries(marks: list[Mark], kind: Kind) -> list[Mark]:
    """The marks that begin a week of this kind, and those that end one."""
    own = [mark for mark in marks if mark.name and mark.name.kind is kind]
    if not own:
        return []
    if own[0].line == 0 and len({mark.name for mark in own[1:]}) < 2:
        return own[:1]  # A sheet that was copied may still have its old title.
    above = {mark.name.kind for mark in marks if mark.name and mark.line < own[0].line}
    larger_parts = above & {Kind.UNIT, Kind.CHAPTER}
    subtitle_lines = {mark.line + below for mark in own for below in (0, 1, 2)}
    ends = [
        mark._replace(name=None)
        for mark in marks
        if mark.name is None
        or (mark.name.kind in larger_parts and mark.line not in subtitle_lines)
    ]
    return own + ends


def _grouped(sections: list[Section]) -> list[list[Section]]:
    """The sections of each week. A heading may be repeated, as on a second page."""
    groups: list[list[Section]] = []
    by_name: dict[WeekName, list[Section]] = {}
    for section in sections:
        name = section.name
        if section.mark.is_in_a_column_of_weeks and name in by_name:
            by_name[name].append(section)
        elif groups and _continues(groups[-1][0].name, name):
            groups[-1].append(section)
        else:
            by_name[name] = [section]
            groups.append(by_name[name])
    return groups


def _continues(earlier: WeekName, name: WeekName) -> bool:
    return name.text == earlier.text and name.context in ("", earlier.context)


def _counted_week(number: int, name: WeekName) -> Week:
    """A week that goes by its place in the file, such as "week 2 (Sept 14)"."""
    heading = f"{name.context}, {name.text}" if name.context else name.text
    if heading == f"Week {number}":
        return Week(number, heading, heading)
    return Week(number, f"week {number} ({heading})", heading)


def _ranges(numbers: Iterable[int]) -> str:
    """Rising numbers in short: "1 to 12, 14"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(
        f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run))
        for run in runs
    )
