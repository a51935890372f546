"""Lists exported from a spreadsheet: rows of cells, perhaps under a header."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from snowman.entry import Row, WordListError
from snowman.notes import Notes
from snowman.plaintext import plain_rows, without_marker

# The number of the line where a row starts, and its cells.
_Record = tuple[int, list[str]]

_DELIMITERS = "\t;,"
_TOP = 30  # A header is looked for in this many rows.

# The usual names of the two columns, the likeliest first.
_WORD_NAMES = [
    *("word", "term", "spelling word", "vocabulary word", "vocab word", "key term"),
    *("vocabulary", "vocab", "spelling", "phrase", "entry", "answer"),
]
_CLUE_NAMES = ["clue", "hint", "definition", "meaning", "description"]


def is_spreadsheet(path: str, lines: list[str]) -> bool:
    """Whether the file's name, or failing that its contents, says so."""
    if path.lower().endswith((".csv", ".tsv")):
        return True
    top = "\n".join(lines[:_TOP]).lower()
    if top.startswith("sep="):
        return True
    if '\t"' in top and re.search(r'\t"[^"\t\n]*\n[^"\t]*"(\t|\n|$)', top):
        return True  # A cell with a line break in it.
    has_names = any(name in top for name in _CLUE_NAMES)
    return has_names and _header_delimiter(lines) is not None


def sheet_rows(lines: list[str], notes: Notes) -> Iterator[Row]:
    """The words and clues of a spreadsheet export."""
    delimiter: str | None
    if lines and re.fullmatch(r"sep=[\t;,]", lines[0]):  # Excel's own marker.
        delimiter, lines = lines[0][-1], ["", *lines[1:]]
    else:
        delimiter = _header_delimiter(lines) or _likeliest_delimiter(lines)
    top = list(islice(_records(lines, delimiter or ","), _TOP))
    header = _find_header(top)
    if not (header or delimiter):
        yield from plain_rows(lines, notes)  # One column is just a plain list.
    elif len(top) == 1 and _is_row_of_words(top[0][1]):
        yield from ((top[0][0], cell, "") for cell in top[0][1] if cell)
    elif top:
        yield from _table_rows(_records(lines, delimiter or ","), top, header, notes)


def _table_rows(
    records: Iterator[_Record], top: list[_Record], header: _Record | None, notes: Notes
) -> Iterator[Row]:
    last_heading, names = header or (_title_line(top), [])
    body = [cells for number, cells in top if number > last_heading]
    word_column, clue_column = _choose_columns(names, body)
    for number, cells in records:
        if cells == names:
            notes.add(number, "not played: it names the columns")
        elif number <= last_heading:
            notes.add(number, "not played: it is a title")
        else:
            row = dict(enumerate(cells))
            word, clue = row.pop(word_column, ""), row.pop(clue_column, "")
            unnamed = [cell for column, cell in row.items() if column >= len(names)]
            if word and any(map(_has_letters, unnamed)):
                notes.add(number, "only its word and clue cells are used")
            yield number, without_marker(word), clue


def _records(lines: list[str], delimiter: str) -> Iterator[_Record]:
    """The rows that are neither empty nor comments."""
    import csv  # Imported late: only spreadsheets need it.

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
        for delimiter in _DELIMITERS:
            if not _is_comment(line) and _names_both_columns(line.split(delimiter)):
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


def _find_header(top: list[_Record]) -> _Record | None:
    for number, cells in top:
        if _names_both_columns(cells):
            return number, cells
    # One name alone may be an entry, so it counts only straight after the titles.
    for number, cells in top[:-1]:
        filled = [cell for cell in cells if cell]
        named = _column(filled, _WORD_NAMES) is not None or _column(filled, _CLUE_NAMES)
        if named and all(cell.count(" ") < 2 or cell[0].isupper() for cell in filled):
            return number, cells
        if len(filled) > 1 or (filled[0].isalpha() and not _title_line(top)):
            break
    return None


def _title_line(top: list[_Record]) -> int:
    """The line of a title that stands alone in the first row, or 0."""
    if len(top) < 2:
        return 0
    (number, cells), (next_number, next_cells) = top[:2]
    first, *others = filter(None, cells)
    set_apart = next_number > number + 1 and (
        sum(map(bool, next_cells)) > 1 or _column(next_cells, _WORD_NAMES) is not None
    )
    return number if not others and (first.endswith(":") or set_apart) else 0


def _choose_columns(names: list[str], body: list[list[str]]) -> tuple[int, int]:
    """The word and clue columns, by name or else in order; -1 stands for none."""
    word, clue = _column(names, _WORD_NAMES), _column(names, _CLUE_NAMES)
    filled = Counter(
        column
        for cells in body
        for column, cell in enumerate(cells)
        if _has_letters(cell) and column != clue
    )
    if word is None:
        most = max(filled.values(), default=0)
        word = min(
            (column for column in filled if filled[column] > most / 2), default=0
        )
    if not names:
        clue = min((column for column in filled if column > word), default=None)
    return word, -1 if clue is None else clue


def _names_both_columns(cells: list[str]) -> bool:
    return None not in (_column(cells, _WORD_NAMES), _column(cells, _CLUE_NAMES))


def _column(cells: list[str], names: list[str]) -> int | None:
    """Where the likeliest of the names stands, in any case, singular or plural."""
    found = [cell.lower().strip(' ":*').removesuffix("s") for cell in cells]
    return next((found.index(name) for name in names if name in found), None)


def _is_row_of_words(cells: list[str]) -> bool:
    words = [cell for cell in cells if _has_letters(cell)]
    return len(words) > 2 and not any(" " in word for word in words)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))
