"""The one reader of word lists, for the bundled themes and a user's own file."""

import re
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
from snowman.text import shortened
from snowman.textfile import read_lines

# A line that needs no cleaning and is well within the limits: "word: clue".
_TIDY_LINE = r"(?m)^([a-z]{1,40}): ([A-Za-z][ -~]{0,99})(?<![ :])$"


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
        entries = _tidy_entries(lines) or _entries(_rows(path, lines, notes), notes)
    except WordListError as error:
        raise WordListError(f"{name}: {error}") from error
    if not entries:
        reasons = "; ".join(notes.summary()[:2]) or "only blank lines or comments"
        raise WordListError(f"{name}: no words to play ({reasons})")
    return WordList(entries, [f"{name}: {note}" for note in notes.summary()])


def _tidy_entries(lines: list[str]) -> list[Entry]:
    """A shortcut for a list as tidy as the bundled ones; nothing for any other."""
    text = "\n".join(lines)
    clues = dict(re.findall(_TIDY_LINE, text))
    if len(clues) != len(lines) or "  " in text:
        return []
    return [Entry(word, clue) for word, clue in clues.items()]


def _rows(path: str, lines: list[str], notes: Notes) -> Iterable[Row]:
    # Imported late: a game with the bundled words never gets here.
    from snowman.plaintext import plain_rows
    from snowman.spreadsheet import is_spreadsheet, sheet_rows

    read_rows = sheet_rows if is_spreadsheet(path, lines) else plain_rows
    return read_rows(lines, notes)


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
