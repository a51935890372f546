"""A user's own word list, as it was saved. The way in is `read_word_list`.

It passes once through four stages: `formats` gives lines or rows, `typed` cuts the
lines into rows, `tables` finds their words and clues, and `strays` leaves out titles
and the like. On the way they mark its headings, from which `weeks` finds its weeks.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from snowman.text import counted, shortened
from snowman.vocabulary.entry import Entry, WordListError
from snowman.wordfile.formats import EXACT_MARK, read_sheets, text_sheet
from snowman.wordfile.notes import Notes, excerpt
from snowman.wordfile.reading import Reading, playable_entries, read_sheet
from snowman.wordfile.rows import SAMPLE, Sheet, share
from snowman.wordfile.separators import is_quoted
from snowman.wordfile.tables import mentions_weeks
from snowman.wordfile.titles import is_sentence
from snowman.wordfile.weeks import Week, chosen_week, week_reading, weeks_in

__all__ = ["Week", "WordList", "listing", "read_word_list"]

_HARMLESS = re.compile(r"[A-Za-z]{2,}(?:\t[A-Za-z0-9 .'-]+)?")
_MAY_BE_SEVERAL_WORDS = re.compile(r"[/()[\]]|[,;] | or ")


class WordList(NamedTuple):
    """The entries that were read, how, and notes on what was left out or guessed."""

    entries: list[Entry]
    account: str  # Which columns were played. It gives no word away.
    notes: list[str]  # The first few, and a line on the rest.
    note_count: int
    encoding_note: str  # On a guessed encoding. It is not among the notes.
    weeks: list[Week]  # All that the file has, in order.
    week: Week | None  # The one that was chosen.


def read_word_list(
    path: Path,
    columns: Sequence[str] = (),
    encoding: str | None = None,
    week: int | None = None,
) -> WordList:
    """Read a list or one week of it. A WordListError names the file and the cause."""
    name = shortened(str(path), 200)
    try:
        word_list = _word_list(read_sheets(path, columns, encoding), columns, week)
    except WordListError as error:
        raise WordListError(f"{name}: {error}") from error
    notes = [f"{name}: {note}" for note in word_list.notes]
    on_encoding = (
        f"{name}: {word_list.encoding_note}" if word_list.encoding_note else ""
    )
    return word_list._replace(notes=notes, encoding_note=on_encoding)


def listing(entries: list[Entry]) -> str:
    """The entries a line each, in the plainest form that reads back the same."""
    # A list's habits are judged from its top. Below that, only punctuation can mislead.
    top, rest = entries[: 2 * SAMPLE], entries[2 * SAMPLE :]
    at_risk = top + [entry for entry in rest if not _HARMLESS.fullmatch(str(entry))]
    if _reads_back(at_risk, str):
        return "\n".join(map(str, entries))
    with_quotes = "\n".join(map(_line_with_quotes, entries))
    if _reads_back(at_risk, _line_with_quotes):
        return with_quotes
    return f"{EXACT_MARK}\n{with_quotes}"


def _reads_back(entries: list[Entry], line_of: Callable[[Entry], str]) -> bool:
    """Whether the entries, written a line each in this way, are read the same."""
    try:
        sheet = text_sheet("\n".join(map(line_of, entries)), ".txt")
        found = playable_entries(read_sheet(sheet, ()).candidates, sheet.notes)
    except WordListError:
        return False
    return list(map(_line_with_quotes, found)) == list(map(_line_with_quotes, entries))


def _line_with_quotes(entry: Entry) -> str:
    """An entry's line, with its word in quotes where those make a difference."""
    needs_quotes = entry.is_quoted and _MAY_BE_SEVERAL_WORDS.search(entry.word)
    if not (needs_quotes or is_quoted(entry.word)):
        return str(entry)
    doubled = entry.word.replace('"', '""')
    return str(entry._replace(word=f'"{doubled}"'))


def _word_list(
    sheets: list[Sheet], columns: Sequence[str], week_number: int | None
) -> WordList:
    """One week of the sheets or, with no number, all of the likeliest sheet."""
    readings = _readings_with_weeks(sheets, columns)
    sections = weeks_in(list(readings.values()))
    weeks, week = list(sections), None
    if week_number is None:
        reading, entries = _likeliest(sheets, columns, readings)
    else:
        week = chosen_week(week_number, weeks)
        reading = week_reading(sections[week])
        entries = playable_entries(reading.candidates, reading.notes)
        if not entries:
            raise _no_words([reading.notes])
    notes, on_encoding = reading.notes, sheets[0].encoding_note
    return WordList(
        entries, reading.account, notes.summary(), notes.count, on_encoding, weeks, week
    )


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
    with_entries = []
    for sheet in sheets:
        if len(sheets) > 1:
            others = counted(len(sheets) - 1, "other", "others")
            note = f"only the sheet {excerpt(sheet.name)} is played, not the {others}"
            if len(readings) > 1:
                note += "; --week chooses among them"
            sheet.notes.explain(0, note)
        reading = readings.get(sheet.name) or read_sheet(sheet, columns)
        if entries := playable_entries(reading.candidates, reading.notes):
            # A sheet of sentences may be a "Read me", with the words on the next one.
            if share(entries[:SAMPLE], lambda entry: is_sentence(entry.word)) < 0.5:
                return reading, entries
            with_entries.append((reading, entries))
    if with_entries:
        return with_entries[0]
    raise _no_words([sheet.notes for sheet in sheets])


def _no_words(all_notes: list[Notes]) -> WordListError:
    on_lines = [str(note) for notes in all_notes for note in notes if note.line]
    reasons = "; ".join(on_lines[:2]) or "only blank lines or comments"
    return WordListError(f"no words to play ({reasons})")
