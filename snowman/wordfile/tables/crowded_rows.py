"""Which rows hold a whole list, across the page or down the lines of their cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.column_names import MOST_ROWS_ABOVE, is_lone_header
from snowman.wordfile.rows import (
    MOST_COLUMNS,
    Form,
    Row,
    has_letters,
    share,
    word_count,
)
from snowman.wordfile.separators import cut_at, is_one_word
from snowman.wordfile.week_names import heads_weeks, week_name

_BETWEEN_WORDS = re.compile("[,;]")


def single_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows, with a crowded one taken apart, and each cell on one line."""
    fewest_lines = 3  # Two may be one entry that wraps, unless other rows have more.
    is_under_weeks = False  # Whether each column is one week's, with no clues.
    for index, row in enumerate(rows):
        if len(row.cells) > MOST_COLUMNS and len(row.filled) > MOST_COLUMNS:
            yield from stood_on_end(row)
        elif "\n" not in "".join(row.cells):
            if index < MOST_ROWS_ABOVE and heads_weeks(row.cells):
                is_under_weeks = True
            yield row
        elif row.paired_lines >= fewest_lines or (is_under_weeks and _has_a_list(row)):
            fewest_lines = 2
            columns = [cell.split("\n") for cell in row.cells]
            for line in zip_longest(*columns, fillvalue=""):
                yield Row(row.number, [cell.strip() for cell in line])
        else:
            cells = [
                _on_one_line(cell, is_a_week=_is_a_week(row)) for cell in row.cells
            ]
            yield row._replace(cells=cells)


def _has_a_list(row: Row) -> bool:
    return any(map(_is_a_list, row.cells))


def _is_a_list(cell: str) -> bool:
    """Whether a cell has three lines or more, and nearly all are single words."""
    lines = [without_bullet(line.strip()) for line in cell.splitlines()]
    return len(lines) > 2 and share(lines, is_one_word) > 0.7


def _is_a_week(row: Row) -> bool:
    """Whether a row starts with the name or the number of a week."""
    first = row.filled[0]
    return first.isdecimal() or week_name(first) is not None


def _on_one_line(cell: str, *, is_a_week: bool) -> str:
    """The cell's lines joined, with commas between the words of a week's list."""
    if is_a_week and _is_a_list(cell):
        return ", ".join(filter(None, map(str.strip, cell.splitlines())))
    return " ".join(cell.split())


def is_a_list(row: Row) -> bool:
    """Whether a sheet's only row holds words, and not clues or blanks to fill."""
    sizes = [word_count(cell) for cell in row.cells if has_letters(cell)]
    if len(sizes) < 3 or any(cell.endswith((":", "_")) for cell in row.cells):
        return False
    if is_lone_header(row.filled):
        return False
    return max(sizes) == 1 or (len(sizes) > 5 and sizes[1::2].count(1) > len(sizes) / 4)


def stood_on_end(row: Row) -> Iterator[Row]:
    """A row for each cell, where a list of words runs across the page."""
    doubts = [note._replace(column=0) for note in row.doubts]
    for cell in row.filled:
        yield Row(row.number, [cell], Form.EXACT, doubts=doubts)
        doubts = []


def listed_words(cell: str) -> list[str]:
    """The words of a cell that holds a whole week's list: "cat, dog, hen"."""
    return [item.strip() for item in cut_at(_BETWEEN_WORDS, cell, None) if item.strip()]
