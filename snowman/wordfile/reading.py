"""One sheet's way through the stages, from its lines to its checked entries."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snowman.vocabulary.entry import (
    Entry,
    UnplayableError,
    checked_clue,
    checked_word,
    word_key,
)
from snowman.wordfile.asides import without_asides
from snowman.wordfile.notes import Note, NoteKind, Notes
from snowman.wordfile.outline import Outline, heading_marks
from snowman.wordfile.rows import Candidate, Page, Sheet
from snowman.wordfile.strays import without_strays
from snowman.wordfile.tables import TableReader
from snowman.wordfile.typed import page_tables

_A_DUPLICATE = "a duplicate, and counts once"


class Reading(NamedTuple):
    """What the stages found in one sheet. A word may still be in it twice."""

    candidates: list[Candidate]
    account: str
    notes: Notes
    outline: Outline


def read_sheet(sheet: Sheet, columns: Sequence[str]) -> Reading:
    """Pass a sheet through the stages. `columns` is what --columns names."""
    content, notes, outline = sheet.content, sheet.notes, Outline(heading_marks(sheet))
    bold_terms: set[str] = set()
    if isinstance(content, Page):
        bold_terms = content.terms_with_asides
        content = page_tables(content, notes, has_columns=bool(columns))
    reader = TableReader(columns, notes, outline)
    candidates: Iterable[Candidate] = reader.candidates(content)
    if bold_terms:
        candidates = without_asides(candidates, bold_terms, notes)
    kept = list(without_strays(candidates, notes, outline))
    return Reading(kept, reader.account, notes, outline)


def playable_entries(candidates: Iterable[Candidate], notes: Notes) -> list[Entry]:
    """The playable candidates, each word once."""
    entries: dict[str, Entry] = {}
    for candidate in candidates:
        number, raw_word, raw_clue = candidate[:3]
        try:
            word = checked_word(raw_word)
        except UnplayableError as reason:
            is_run_on = raw_word.count(" ") > 5
            remark = "; spaces alone do not set words apart" if is_run_on else ""
            notes.leave_out(number, raw_word, f"{reason}{remark}")
            continue
        key = word_key(word)
        if key in entries:
            notes.add(Note(NoteKind.DUPLICATE, number, _A_DUPLICATE, word))
            continue
        try:
            clue = checked_clue(raw_clue)
        except UnplayableError as reason:
            clue = ""
            notes.doubt(number, word, f"played without its clue: {reason}")
        entries[key] = Entry(word, clue, is_quoted=candidate.is_quoted)
    return list(entries.values())
