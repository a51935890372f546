"""One sheet's way through the stages, from its lines to its checked entries."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from snowman.vocabulary.entry import (
    Entry,
    UnplayableError,
    WordListError,
    checked_clue,
    checked_word,
    word_key,
)
from snowman.wordfile.asides import without_asides
from snowman.wordfile.notes import Note, NoteKind, Notes
from snowman.wordfile.outline import Outline, heading_marks
from snowman.wordfile.rows import Candidate, Form, Page, Sheet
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
    sheet: Sheet


def read_sheet(sheet: Sheet, columns: Sequence[str]) -> Reading:
    """Pass a sheet through the stages. `columns` is what --columns names."""
    content, notes, outline = sheet.content, sheet.notes, Outline(heading_marks(sheet))
    for number, text in sheet.own_cells:
        outline.set_apart(number, text, Form.HEADING)
    bold_terms: set[str] = set()
    if isinstance(content, Page):
        bold_terms = content.terms_with_asides
        content = page_tables(content, notes, outline, has_columns=bool(columns))
    reader = TableReader(columns, notes, outline)
    candidates = list(reader.candidates(content))
    if bold_terms:
        candidates = without_asides(candidates, bold_terms, notes)
    entries, headings = without_strays(candidates, notes, outline)
    return Reading(entries, reader.account, notes, headings, sheet)


def playable_entries(candidates: Iterable[Candidate], notes: Notes) -> list[Entry]:
    """The playable candidates, each word once. An unclear line is a WordListError."""
    for note in notes:
        if note.kind is NoteKind.UNCLEAR:
            raise WordListError(note.remark)
    return [entry for _, entry in checked(candidates, notes)]


def checked(
    candidates: Iterable[Candidate], notes: Notes
) -> Iterator[tuple[Candidate, Entry]]:
    """Each candidate that can be played, with its entry. The rest get a note."""
    keys = set()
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
        if key in keys:
            notes.add(Note(NoteKind.DUPLICATE, number, _A_DUPLICATE, word))
            continue
        try:
            clue = checked_clue(raw_clue)
        except UnplayableError as reason:
            clue = ""
            notes.doubt(number, word, f"played without its clue: {reason}")
        keys.add(key)
        yield candidate, Entry(word, clue, is_quoted=candidate.is_quoted)
