"""A user's own word list, as it was saved. The way in is `read_word_list`.

It passes once through four stages: `formats` gives lines or rows, `typed` cuts the
lines into rows, `tables` finds their words and clues, and `strays` leaves out titles
and the like. On the way they mark its headings, from which `weeks` finds its weeks.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from snowman.text import counted, shortened
from snowman.vocabulary.entry import Entry, WordListError
from snowman.wordfile.formats import read_sheets
from snowman.wordfile.groups import chosen_group, note_on_joining
from snowman.wordfile.notes import Note, NoteKind, Notes, excerpt
from snowman.wordfile.one_week import chosen_week, groups_in, week_reading
from snowman.wordfile.parts import Findings, Part, Word
from snowman.wordfile.printing import listing
from snowman.wordfile.reading import Reading, playable_entries, read_sheet
from snowman.wordfile.rows import SAMPLE, Sheet, Source, share
from snowman.wordfile.tables import mentions_weeks
from snowman.wordfile.titles import is_sentence
from snowman.wordfile.weeks import Week, weeks_in

__all__ = [
    "Note",
    "NoteKind",
    "Part",
    "Week",
    "Word",
    "WordList",
    "listing",
    "read_word_list",
]


class WordList(NamedTuple):
    """The entries that were read, how, and notes on what was left out or guessed."""

    entries: list[Entry]
    account: str  # Which columns were played. It gives no word away.
    notes: list[str]  # The first few, and a line on the rest.
    note_count: int
    encoding_note: str  # On a guessed encoding. It is not among the notes.
    weeks: list[Week]  # All that the file has, in order.
    week: Week | None  # The one that was chosen.
    groups: list[str]  # Of that week, or of the only one, such as Red and Blue.
    group: str  # The one that was chosen, as the list writes it.
    column_heading: str  # Of the column of words, if --columns chose it.
    findings: Findings  # Every word and note in its place, for a proof sheet.


def read_word_list(
    path: Path,
    columns: Sequence[str] = (),
    encoding: str | None = None,
    week: int | None = None,
    group: str = "",
) -> WordList:
    """Read a list, a week or a week's group. A WordListError names file and cause."""
    name = shortened(str(path), 200)
    try:
        sheets = read_sheets(path, columns, encoding)
        word_list = _word_list(sheets, columns, week, group)
    except WordListError as error:
        raise WordListError(f"{name}: {error}") from error
    notes = [f"{name}: {note}" for note in word_list.notes]
    on_encoding = (
        f"{name}: {word_list.encoding_note}" if word_list.encoding_note else ""
    )
    return word_list._replace(notes=notes, encoding_note=on_encoding)


def _word_list(
    sheets: list[Sheet], columns: Sequence[str], week_number: int | None, group: str
) -> WordList:
    """One week of the sheets or, with no number, all of the likeliest sheet."""
    readings = _readings_with_weeks(sheets, columns)
    sections = weeks_in(list(readings.values()))
    weeks, week = list(sections), None
    if week_number is None:
        reading, entries = _likeliest(sheets, columns, readings)
        is_one_week = len(weeks) == len(readings) == 1
        groups = groups_in(sections[weeks[0]]) if is_one_week else []
        group = ""
        played = [reading._replace(notes=reading.sheet.notes)]
        sections = {
            each: own
            for each in weeks
            if (own := [s for s in sections[each] if s.reading.sheet is reading.sheet])
        }
    else:
        week = chosen_week(week_number, weeks)
        groups = groups_in(sections[week])
        group = chosen_group(group, groups, week.label) if group else ""
        own = [s for s in sections[week] if not group or s.group in (group, "")]
        sections, reading = {week: own}, week_reading(own)
        played = list({s.reading.sheet.name: s.reading for s in own}.values())
        entries = playable_entries(reading.candidates, reading.notes)
        if not entries:
            raise _no_words([reading.notes])
    if groups and not group:
        reading.notes.explain(0, note_on_joining(groups, (week or weeks[0]).number))
    general_notes = [note for note in reading.notes if not note.line]
    source = reading.candidates[0].source
    return WordList(
        entries=entries,
        account=reading.account,
        notes=reading.notes.summary(),
        note_count=reading.notes.count,
        encoding_note=sheets[0].encoding_note,
        weeks=weeks,
        week=week,
        groups=groups,
        group=group,
        column_heading=_heading_of(source) if source and columns else "",
        findings=Findings(played, sections, week is not None, general_notes),
    )


def _heading_of(source: Source) -> str:
    """What a column of words is called. A heading that may be a word is kept secret."""
    return source.word_heading or (f"column {source.word}" if source.has_header else "")


def _readings_with_weeks(
    sheets: list[Sheet], columns: Sequence[str]
) -> dict[str, Reading]:
    """The reading of each sheet that may have weeks on it, by the sheet's name."""
    if len(sheets) == 1:
        return {sheets[0].name: read_sheet(sheets[0], columns)}
    readings, errors = {}, []
    for sheet in filter(mentions_weeks, sheets):
        try:
            readings[sheet.name] = read_sheet(sheet, columns)
        except WordListError as error:  # It lacks the columns, which others may have.
            errors.append(error)
    if errors and not readings and mentions_weeks(sheets[0]):
        raise errors[0]
    return readings


def _likeliest(
    sheets: list[Sheet], columns: Sequence[str], readings: dict[str, Reading]
) -> tuple[Reading, list[Entry]]:
    """The first sheet that has words, and its entries. Some sheets are read already."""
    with_entries, all_notes = [], []
    for sheet in sheets:
        if len(sheets) > 1:
            others = counted(len(sheets) - 1, "other", "others")
            note = f"only the sheet {excerpt(sheet.name)} is played, not the {others}"
            if len(readings) > 1:
                note += "; --week chooses among them"
            sheet.notes.explain(0, note)
        reading = readings.get(sheet.name) or read_sheet(sheet, columns)
        notes = Notes()  # The sheet's own stay free of those on repeats between weeks.
        notes.take(reading.notes, reading.notes)
        reading = reading._replace(notes=notes)
        all_notes.append(notes)
        if entries := playable_entries(reading.candidates, reading.notes):
            # A sheet of sentences may be a "Read me", with the words on the next one.
            if share(entries[:SAMPLE], lambda entry: is_sentence(entry.word)) < 0.5:
                return reading, entries
            with_entries.append((reading, entries))
    if with_entries:
        return with_entries[0]
    raise _no_words(all_notes)


def _no_words(all_notes: list[Notes]) -> WordListError:
    on_lines = [str(note) for notes in all_notes for note in notes if note.line]
    reasons = "; ".join(on_lines[:2]) or "only blank lines or comments"
    return WordListError(f"no words to play ({reasons})")
