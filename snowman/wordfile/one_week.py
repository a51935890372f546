"""One week of a term's list: choosing it, and the words and notes that are its own."""

from collections.abc import Iterable
from itertools import groupby

from snowman.text import shortened
from snowman.vocabulary.entry import WordListError
from snowman.wordfile.notes import Note, NoteKind, Notes
from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.reading import Reading
from snowman.wordfile.tables import account_of_a_week
from snowman.wordfile.week_names import week_name
from snowman.wordfile.weeks import Section, Week

_NO_WEEKS = (
    "this list has no weeks to choose from. A week needs a heading, a column or a "
    'sheet with a name such as "Week 1" or "Lesson 1"'
)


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


def groups_in(sections: list[Section]) -> list[str]:
    """The names of a week's groups, in order."""
    return list(dict.fromkeys(section.group for section in sections if section.group))


def week_reading(sections: list[Section]) -> Reading:
    """The candidates of some sections, with only the notes that concern them."""
    notes = Notes()
    for _, on_one_sheet in groupby(sections, key=lambda each: id(each.reading)):
        first, *others = on_one_sheet
        marks = {section.mark for section in (first, *others)}
        all_notes, outline = first.reading.notes, first.reading.outline
        own = (note for note in all_notes if _concerns(note, marks, outline))
        notes.take(all_notes, (n for n in own if not _is_on_the_heading(n, marks)))
    candidates = [each for section in sections for each in section.candidates]
    return sections[0].reading._replace(
        candidates=candidates, account=account_of_a_week(candidates), notes=notes
    )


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
