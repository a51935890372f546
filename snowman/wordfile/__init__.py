"""A user's own word list, as it was saved. The way in is `read_word_list`.

`formats` turns a file into tables of rows, `interpreter` finds their words and
clues, `strays` leaves out titles and the like, and what remains is checked here.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snowman.entry import (
    Entry,
    UnplayableError,
    WordListError,
    checked_clue,
    checked_word,
    word_key,
)
from snowman.text import counted, shortened
from snowman.wordfile.decoding import read_bytes
from snowman.wordfile.formats import EXACT_MARK, read_sheets
from snowman.wordfile.interpreter import Interpreter
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import SAMPLE, Candidate, share
from snowman.wordfile.strays import without_strays
from snowman.wordfile.titles import is_sentence

_HARMLESS = re.compile(r"[A-Za-z]{2,}(?:\t[A-Za-z0-9 ,.'-]+)?")


class WordList(NamedTuple):
    """The entries that were read, how, and notes on what was left out or guessed."""

    entries: list[Entry]
    account: str  # Which columns were played. It gives no word away.
    notes: list[str]


def read_word_list(path: Path, columns: Sequence[str] = ()) -> WordList:
    """Read a list, or raise a WordListError that names the file and the cause."""
    name = shortened(str(path), 200)
    try:
        word_list = _read(read_bytes(path), path.suffix.lower(), columns)
    except WordListError as error:
        raise WordListError(f"{name}: {error}") from error
    return word_list._replace(notes=[f"{name}: {note}" for note in word_list.notes])


def listing(entries: list[Entry]) -> str:
    """The entries a line each, in the plainest form that reads back the same."""
    # A list's habits are judged from its top. Below that, only punctuation can mislead.
    top, rest = entries[: 2 * SAMPLE], entries[2 * SAMPLE :]
    at_risk = top + [entry for entry in rest if not _HARMLESS.fullmatch(str(entry))]
    plain = "\n".join(map(str, entries))
    with suppress(WordListError):
        if _read("\n".join(map(str, at_risk)).encode(), ".txt", ()).entries == at_risk:
            return plain
    return f"{EXACT_MARK}\n{plain}"


def _read(data: bytes, suffix: str, columns: Sequence[str]) -> WordList:
    notes = Notes()
    sheets = read_sheets(data, suffix, notes, has_columns=bool(columns))
    readings = []
    for sheet in sheets:
        interpreter = Interpreter(columns, notes)
        candidates = without_strays(interpreter.candidates(sheet.tables), notes)
        entries = _entries(candidates, notes)
        summary = notes.summary()
        if entries and len(sheets) > 1:
            others = counted(len(sheets) - 1, "other", "others")
            name = shortened(sheet.name, 40)
            summary.insert(0, f'only the sheet "{name}" is played, not the {others}')
        readings.append(WordList(entries, interpreter.account, summary))
        # A sheet of sentences may be a "Read me", with the words on the next one.
        if entries and share(entries[:SAMPLE], lambda e: is_sentence(e.word)) < 0.5:
            return readings[-1]
        notes = Notes()
    for reading in readings:
        if reading.entries:
            return reading
    reasons = "; ".join(readings[0].notes[:2]) if readings else ""
    raise WordListError(
        f"no words to play ({reasons or 'only blank lines or comments'})"
    )


def _entries(candidates: Iterable[Candidate], notes: Notes) -> list[Entry]:
    """The playable candidates, each word once."""
    entries: dict[str, Entry] = {}
    for number, raw_word, raw_clue, _ in candidates:
        try:
            word = checked_word(raw_word)
        except UnplayableError as reason:
            is_run_on = raw_word.count(" ") > 5
            remark = "; spaces alone do not set words apart" if is_run_on else ""
            notes.add(number, f"not played: {reason}{remark}")
            continue
        key = word_key(word)
        if key in entries:
            notes.add(number, f'"{word}" is a duplicate, and counts once')
            continue
        try:
            clue = checked_clue(raw_clue)
        except UnplayableError as reason:
            clue = ""
            notes.add(number, f"played without its clue: {reason}")
        entries[key] = Entry(word, clue)
    return list(entries.values())
