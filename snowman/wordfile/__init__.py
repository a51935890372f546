"""A user's own word list, as it was saved. The way in is `read_word_list`.

It passes once through four stages: `formats` gives lines or rows, `typed` cuts the
lines into rows, `tables` finds their words and clues, and `strays` leaves out titles
and the like. The files beside this one say what any stage may ask of a text.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from snowman.text import counted, shortened
from snowman.vocabulary.entry import (
    Entry,
    UnplayableError,
    WordListError,
    checked_clue,
    checked_word,
    word_key,
)
from snowman.wordfile.asides import without_asides
from snowman.wordfile.formats import EXACT_MARK, read_sheets, text_sheet
from snowman.wordfile.notes import Notes, excerpt
from snowman.wordfile.rows import SAMPLE, Candidate, Page, Sheet, share
from snowman.wordfile.separators import is_quoted
from snowman.wordfile.strays import without_strays
from snowman.wordfile.tables import TableReader
from snowman.wordfile.titles import is_sentence
from snowman.wordfile.typed import page_tables

_HARMLESS = re.compile(r"[A-Za-z]{2,}(?:\t[A-Za-z0-9 .'-]+)?")
_MAY_BE_SEVERAL_WORDS = re.compile(r"[/()[\]]|[,;] | or ")


class WordList(NamedTuple):
    """The entries that were read, how, and notes on what was left out or guessed."""

    entries: list[Entry]
    account: str  # Which columns were played. It gives no word away.
    notes: list[str]  # The first few, and a line on the rest.
    note_count: int
    encoding_note: str = ""  # On a guessed encoding. It is not among the notes.


def read_word_list(
    path: Path, columns: Sequence[str] = (), encoding: str | None = None
) -> WordList:
    """Read a list, or raise a WordListError that names the file and the cause."""
    name = shortened(str(path), 200)
    try:
        word_list = _best_reading(read_sheets(path, columns, encoding), columns)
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
        found = _read(sheet, ()).entries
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


def _best_reading(sheets: list[Sheet], columns: Sequence[str]) -> WordList:
    readings = []
    for sheet in sheets:
        if len(sheets) > 1:
            name = excerpt(sheet.name)
            others = counted(len(sheets) - 1, "other", "others")
            sheet.notes.add(0, f"only the sheet {name} is played, not the {others}")
        readings.append(_read(sheet, columns))
        top = readings[-1].entries[:SAMPLE]
        # A sheet of sentences may be a "Read me", with the words on the next one.
        if top and share(top, lambda entry: is_sentence(entry.word)) < 0.5:
            return readings[-1]
    for reading in readings:
        if reading.entries:
            return reading
    notes = [note for one in readings for note in one.notes if note.startswith("line")]
    reasons = "; ".join(notes[:2]) or "only blank lines or comments"
    raise WordListError(f"no words to play ({reasons})")


def _read(sheet: Sheet, columns: Sequence[str]) -> WordList:
    _, content, notes, encoding_note = sheet
    bold_terms: set[str] = set()
    if isinstance(content, Page):
        bold_terms = content.terms_with_asides
        content = page_tables(content, notes, has_columns=bool(columns))
    reader = TableReader(columns, notes)
    candidates: Iterable[Candidate] = reader.candidates(content)
    if bold_terms:
        candidates = without_asides(candidates, bold_terms, notes)
    entries = _entries(without_strays(candidates, notes), notes)
    return WordList(
        entries, reader.account, notes.summary(), notes.count, encoding_note
    )


def _entries(candidates: Iterable[Candidate], notes: Notes) -> list[Entry]:
    """The playable candidates, each word once."""
    entries: dict[str, Entry] = {}
    for candidate in candidates:
        number, raw_word, raw_clue = candidate[:3]
        try:
            word = checked_word(raw_word)
        except UnplayableError as reason:
            is_run_on = raw_word.count(" ") > 5
            remark = "; spaces alone do not set words apart" if is_run_on else ""
            notes.add_quoting(number, raw_word, f"not played: {reason}{remark}")
            continue
        key = word_key(word)
        if key in entries:
            notes.add_quoting(number, word, "a duplicate, and counts once")
            continue
        try:
            clue = checked_clue(raw_clue)
        except UnplayableError as reason:
            clue = ""
            notes.add_quoting(number, word, f"played without its clue: {reason}")
        entries[key] = Entry(word, clue, is_quoted=candidate.is_quoted)
    return list(entries.values())
