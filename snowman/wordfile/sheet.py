"""Lists exported from a spreadsheet: rows of cells, perhaps under a header."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from snowman.entry import Row, WordListError
from snowman.wordfile import header as headings
from snowman.wordfile.bullets import without_marker
from snowman.wordfile.header import NO_COLUMN, Record, has_letters
from snowman.wordfile.notes import Notes
from snowman.wordfile.typed_list import plain_rows

_DELIMITERS = "\t;,"
_TOP = 30  # A header is looked for in this many rows.


def is_spreadsheet(path: Path, lines: list[str]) -> bool:
    """Whether the file's name, or failing that its contents, says so."""
    if path.suffix.lower() in (".csv", ".tsv"):
        return True
    top = "\n".join(lines[:_TOP]).lower()
    if top.startswith("sep="):
        return True
    if '\t"' in top and re.search(r'\t"[^"\t\n]*\n[^"\t]*"(\t|\n|$)', top):
        return True  # A cell with a line break in it.
    # A header needs rows below it: "meaning, answer, because" is three words.
    return "\n" in top.strip() and _header_delimiter(lines) is not None


def sheet_rows(lines: list[str], notes: Notes) -> Iterator[Row]:
    """The words and clues of a spreadsheet export."""
    delimiter: str | None
    if lines and re.fullmatch(r"sep=[\t;,]", lines[0]):  # Excel's own marker.
        delimiter, lines = lines[0][-1], ["", *lines[1:]]
    else:
        delimiter = _header_delimiter(lines) or _likeliest_delimiter(lines)
    top = list(islice(_records(lines, delimiter or ","), _TOP))
    header = headings.find_header(top)
    if not (header or delimiter):
        yield from plain_rows(lines, notes)  # One column is just a plain list.
    elif len(top) == 1 and _is_row_of_words(top[0][1]):
        number, cells = top[0]
        yield from ((number, cell, "") for cell in cells if cell)
    else:
        yield from _table_rows(_records(lines, delimiter or ","), top, header, notes)


def _table_rows(
    records: Iterator[Record], top: list[Record], header: Record | None, notes: Notes
) -> Iterator[Row]:
    last_heading, names = header or (headings.title_line(top), [])
    body = [cells for number, cells in top if number > last_heading]
    word_column, clue_column = headings.choose_columns(names, body)
    if not names and _clues_come_first(body, word_column, clue_column):
        notes.add(top[0][0], "if the clues come first, add the header row Clue, Word")
    clueless = clue_column == NO_COLUMN and sum(map(has_letters, names)) > 1
    remark = " (none is named Clue, so there are no clues)" if clueless else ""
    for number, cells in records:
        if cells == names:
            notes.add(number, f"not played: it names the columns{remark}")
        elif number <= last_heading:
            notes.add(number, "not played: it is a title")
        else:
            row = dict(enumerate(cells))
            word, clue = row.pop(word_column, ""), row.pop(clue_column, "")
            unnamed = [cell for column, cell in row.items() if column >= len(names)]
            if word and any(map(has_letters, unnamed)):
                notes.add(number, "only its word and clue cells are used")
            yield number, without_marker(word), clue


def _clues_come_first(body: list[list[str]], word: int, clue: int) -> bool:
    """A suspicion, not enough to act on: the words are far longer than the clues."""
    rows = [cells for cells in body if 0 <= clue < len(cells) and cells[clue]]
    word_lengths = sum(len(cells[word]) for cells in rows)
    return word_lengths > 2 * sum(len(cells[clue]) for cells in rows)


def _records(lines: list[str], delimiter: str) -> Iterator[Record]:
    """The rows that are neither empty nor comments."""
    source = ("\n" if _is_comment(line) else line + "\n" for line in lines)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if any("\n" in cell for cell in cells):
                # A quote left open would swallow rows; strict reading finds it.
                spanned = (line.rstrip() for line in lines[start : reader.line_num])
                list(csv.reader(spanned, reader.dialect, strict=True))
            if any(map(str.strip, cells)):
                yield start + 1, [cell.strip() for cell in cells]
            start = reader.line_num
    except csv.Error as error:
        problem = "a double quote that is not closed, or a huge cell"
        raise WordListError(f"line {start + 1} has {problem}") from error


def _is_comment(line: str) -> bool:
    """Whether the line starts with a #, other than a cell such as "#" or "#1"."""
    return line.lstrip().startswith("#") and not re.match(r" *#\d* *[\t;,]", line)


def _header_delimiter(lines: list[str]) -> str | None:
    """The delimiter of a line near the top that names both columns."""
    for line in lines[:_TOP]:
        if _is_comment(line):
            continue
        for delimiter in _DELIMITERS:
            if headings.names_both_columns(line.split(delimiter)):
                return delimiter
    return None


def _likeliest_delimiter(lines: list[str]) -> str | None:
    """The one that most lines use first. A comma before a space may be prose."""
    top = "\n".join(line for line in lines[: _TOP * 10] if not _is_comment(line))
    votes: Counter[str] = Counter()
    for line in re.sub(r'"[^"]*"', "quoted", top).splitlines():
        if found := re.search(r"\t|[;,](?! )", line) or re.search("[;,]", line):
            votes[found.group()] += 1
    return votes.most_common(1)[0][0] if votes else None


def _is_row_of_words(cells: list[str]) -> bool:
    words = [cell for cell in cells if has_letters(cell)]
    return len(words) > 2 and not any(" " in word for word in words)
