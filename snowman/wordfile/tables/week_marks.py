"""Where a table names its weeks: over its columns, beside its rows or in a column."""

from collections.abc import Iterable, Iterator
from itertools import islice

from snowman.wordfile.notes import Notes
from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.rows import SAMPLE, Page, Row, Sheet
from snowman.wordfile.tables.columns import Columns
from snowman.wordfile.week_names import (
    WeekName,
    heads_weeks,
    kind_of_column,
    may_name_a_week,
    week_name,
)

_WIDEST_HEADING = 8  # Columns, as over "Word, Clue, Look, Cover, Write".


class WeekMarker:
    """Marks the weeks of one table in an outline, as its rows go by."""

    def __init__(self, columns: Columns, outline: Outline, notes: Notes) -> None:
        self._columns = columns
        self._outline = outline
        self._notes = notes
        self._latest_cells = [""] * len(columns.of_weeks)

    def mark_heading(self, row: Row) -> bool:
        """Mark a row that is the heading of weeks. Returns whether it heads several."""
        if not heads_weeks(row.cells):
            if name := week_name(row.text) or week_name(row.filled[0]):
                self._outline.add(Mark(row.number, name, row.text))
            return False
        heading = ""
        for column, cell in enumerate([*row.cells, *[""] * _WIDEST_HEADING]):
            # A heading that is merged over several columns is saved in the first.
            heading = cell or heading
            self._outline.add(Mark(row.number, week_name(heading), heading, column))
        return True

    def entry_rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        """The rows, less those that head further weeks side by side."""
        of_weeks = self._columns.of_weeks
        for row in rows:
            if of_weeks and any(map(row.cell, of_weeks)):
                self._mark_in_columns(row)
            elif _may_be_a_heading(row) and self.mark_heading(row):
                self._notes.leave_out_title(row.number, row.text)
                continue
            yield row

    def _mark_in_columns(self, row: Row) -> None:
        """Mark a row whose week is not that of the row above. A blank cell is."""
        latest = self._latest_cells
        cells = [row.cell(n) or latest[i] for i, n in enumerate(self._columns.of_weeks)]
        if cells == latest:
            self._outline.remove(Mark(row.number, None))  # A typed row was marked.
            return
        self._latest_cells = cells
        headings = (self._columns.names.get(n, "") for n in self._columns.of_weeks)
        name, *larger = map(_name_in_cell, cells, headings)
        if name and larger and larger[0]:
            name = name._replace(context=larger[0].text)
        mark = Mark(row.number, name, cells[0], is_in_a_column_of_weeks=True)
        self._outline.add(mark)


def mentions_weeks(sheet: Sheet) -> bool:
    """Whether a workbook's sheet names a week, on its tab or near its top."""
    tables = [] if isinstance(sheet.content, Page) else sheet.content
    rows = (row for table in tables for row in islice(table.rows, SAMPLE))
    cells = (cell for row in rows for cell in row.filled)
    has_a_name = week_name(sheet.name, is_marked=True) is not None
    return has_a_name or any(week_name(cell) or kind_of_column(cell) for cell in cells)


def _may_be_a_heading(row: Row) -> bool:
    """A quick first test, which a plain word and its clue fail."""
    first = row.cells[0]
    is_an_entry = len(row.cells) < 3 and first.isalpha() and first.islower()
    return not is_an_entry and may_name_a_week(" ".join(row.cells))


def _name_in_cell(cell: str, heading: str) -> WeekName | None:
    """The week of a cell such as "Week 3", or of a "3" under the heading "Week"."""
    kind = kind_of_column(heading)
    if name := week_name(cell, is_marked=True):
        return name
    number = cell.removesuffix(".0").removesuffix(",0")  # As a program may save it.
    return week_name(f"{kind.name} {number}", is_marked=True) if kind else None
