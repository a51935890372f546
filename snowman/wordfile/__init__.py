"""A user's own word list, as it was saved. The way in is `read_word_list`."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from snowman.entry import (
    Entry,
    Row,
    UnplayableError,
    WordListError,
    checked_clue,
    checked_word,
)
from snowman.text import shortened
from snowman.wordfile.decoding import read_lines
from snowman.wordfile.notes import Notes
from snowman.wordfile.sheet import is_spreadsheet, sheet_rows
from snowman.wordfile.typed_list import plain_rows


class WordList(NamedTuple):
    """The entries that were read, and notes on the lines that were left out."""

    entries: list[Entry]
    notes: list[str]


def read_word_list(path: Path) -> WordList:
    """Read a list, or raise a WordListError that names the file and the cause."""
    name = shortened(str(path), 200)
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
            entries[entry.word.casefold()] = Entry(entry.word, checked_clue(raw_clue))
        except UnplayableError as reason:
            notes.add(number, f"played without its clue: {reason}")
    return list(entries.values())
