"""The one reader of word lists, for the bundled themes and a user's own file."""

from collections.abc import Iterable

from snowman.entry import (
    Entry,
    Row,
    UnplayableError,
    WordListError,
    checked_clue,
    checked_word,
)
from snowman.notes import Notes
from snowman.plaintext import plain_rows
from snowman.spreadsheet import is_spreadsheet, sheet_rows
from snowman.text import shortened
from snowman.textfile import read_lines


class WordList:
    """The entries that were read, and notes on the lines that were left out."""

    def __init__(self, entries: list[Entry], notes: list[str]) -> None:
        self.entries = entries
        self.notes = notes


def read_word_list(path: str) -> WordList:
    """Read a list, or raise a WordListError that names the file and the cause."""
    name = shortened(path, 200) or '""'
    notes = Notes()
    try:
        lines = read_lines(path)
        read_rows = sheet_rows if is_spreadsheet(path, lines) else plain_rows
        entries = _entries(read_rows(lines, notes), notes)
    except WordListError as error:
        raise WordListError(f"{name}: {error}") from error
    if not entries:
        reasons = "; ".join(notes.summary()[:2]) or "only blank lines or comments"
        raise WordListError(f"{name}: no words to play ({reasons})")
    return WordList(entries, [f"{name}: {note}" for note in notes.summary()])


def _entries(rows: Iterable[Row], notes: Notes) -> list[Entry]:
    """The playable rows, each word once."""
    entries: dict[str, Entry] = {}
    for number, raw_word, raw_clue in rows:
        try:
            entry = Entry(checked_word(raw_word))
        except UnplayableError as reason:
            notes.add(number, f"not played: {reason}")
            continue
        if entries.setdefault(entry.word.casefold(), entry) is not entry:
            notes.add(number, f'"{entry.word}" is a duplicate, and counts once')
            continue
        try:
            entry.clue = checked_clue(raw_clue)
        except UnplayableError as reason:
            notes.add(number, f"played without its clue: {reason}")
    return list(entries.values())
