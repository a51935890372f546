"""A list as --list prints it for a program: text that reads back the same."""

import re
from collections.abc import Callable

from snowman.vocabulary.entry import Entry, WordListError
from snowman.wordfile.formats import EXACT_MARK, text_sheet
from snowman.wordfile.reading import playable_entries, read_sheet
from snowman.wordfile.rows import SAMPLE
from snowman.wordfile.separators import is_quoted

_HARMLESS = re.compile(r"[A-Za-z]{2,}(?:\t[A-Za-z0-9 .'-]+)?")
_MAY_BE_SEVERAL_WORDS = re.compile(r"[/()[\]]|[,;] | or ")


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
