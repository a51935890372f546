"""A handout's table with a week at the top of each column, and its list in a cell."""

from collections.abc import Iterator
from itertools import takewhile

from snowman.wordfile.rows import Row
from snowman.wordfile.week_names import heads_weeks, week_name


def has_weeks_in_cells(rows: list[Row]) -> bool:
    """Whether the table starts with its weeks' names, and has a list in some cell."""
    first = next((row for row in rows if len(row.filled) > 1), None)  # Below any title.
    if first is None or not heads_weeks(first.cells):
        return False
    has_cells_of_clues = any(
        row.paired_lines > 1 and len(row.filled) > len(first.filled) for row in rows
    )
    return any(map(_has_a_list, rows)) and not has_cells_of_clues


def week_lines(rows: list[Row]) -> Iterator[tuple[str, bool]]:
    """Each line of the table, a week at a time, and whether it has its own cell."""
    titles = list(takewhile(lambda row: len(row.filled) < 2, rows))
    yield from ((" ".join(row.text.split()), True) for row in titles)
    for heading, *below in _bands(rows[len(titles) :]):
        with_lists = [index for index, row in enumerate(below) if _has_a_list(row)]
        first_list = min(with_lists, default=0)
        for column in range(max(len(row.cells) for row in (heading, *below))):
            yield " ".join(heading.cell(column).split()), True
            for index, row in enumerate(below):
                cell = row.cell(column)
                # Beside other weeks' lists, a lone phrase is the likes of "No list".
                is_a_remark = index in with_lists and _is_a_phrase(cell)
                if index < first_list or is_a_remark:
                    yield " ".join(cell.split()), True
                else:
                    yield from ((line, False) for line in cell.splitlines())


def _bands(rows: list[Row]) -> list[list[Row]]:
    """Each row of headings with the rows below it."""
    bands: list[list[Row]] = []
    for row in rows:
        names_weeks = bool(row.filled) and all(map(week_name, row.filled))
        is_a_second_heading = bool(bands) and len(bands[-1]) == 1
        if not bands or (
            (names_weeks or heads_weeks(row.cells)) and not is_a_second_heading
        ):
            bands.append([])
        bands[-1].append(row)
    return bands


def _has_a_list(row: Row) -> bool:
    """Two lines may be a title that was broken to fit its cell."""
    return any(cell.count("\n") > 1 for cell in row.cells)


def _is_a_phrase(cell: str) -> bool:
    return " " in cell and not any(mark in cell for mark in "\n,")
