"""Which rows hold a whole list, across the page or down the lines of their cells."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from snowman.wordfile.column_names import is_lone_header
from snowman.wordfile.rows import MOST_COLUMNS, Form, Row, has_letters, word_count


def single_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows, with a crowded one taken apart, and each cell on one line."""
    fewest_lines = 3  # Two may be one entry that wraps, unless other rows have more.
    for row in rows:
        if len(row.cells) > MOST_COLUMNS and len(row.filled) > MOST_COLUMNS:
            yield from stood_on_end(row)
        elif "\n" not in "".join(row.cells):
            yield row
        elif row.paired_lines >= fewest_lines:
            fewest_lines = 2
            columns = [cell.split("\n") for cell in row.cells]
            for cells in zip_longest(*columns, fillvalue=""):
                yield Row(row.number, [cell.strip() for cell in cells])
        else:
            yield row._replace(cells=[" ".join(cell.split()) for cell in row.cells])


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
    return (Row(row.number, [cell], Form.EXACT) for cell in row.filled)
