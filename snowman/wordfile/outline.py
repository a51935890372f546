"""Where in a list each week begins. Any stage that meets a heading marks it here."""

from bisect import bisect_right, insort
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from snowman.wordfile.rows import Page, Sheet
from snowman.wordfile.week_names import WeekName, may_name_a_week, week_name


class Mark(NamedTuple):
    """A heading. It stands over all that follows in its column, up to the next one."""

    line: int  # The name of a sheet is on line 0.
    name: WeekName | None  # With none, what follows is in no week.
    heading: str = ""  # All of its text, which may name a group too.
    column: int | None = None  # With none, it stands over every column.
    is_in_a_column_of_weeks: bool = False  # Where a week's rows need not be together.


class Outline:
    """The marks of one sheet, in whatever order they are found."""

    def __init__(self, marks: Iterable[Mark] = ()) -> None:
        self._marks: dict[tuple[int, int | None], Mark] = {}
        self._lines: dict[int | None, list[int]] = {}  # Of each column's marks.
        for mark in marks:
            self.add(mark)

    def __bool__(self) -> bool:
        return bool(self._marks)

    @property
    def marks(self) -> list[Mark]:
        """Every mark, in reading order."""
        return sorted(self._marks.values(), key=lambda m: (m.line, m.column or 0))

    def add(self, mark: Mark) -> None:
        """Mark a place, instead of any mark that it had."""
        if (mark.line, mark.column) not in self._marks:
            insort(self._lines.setdefault(mark.column, []), mark.line)
        self._marks[mark.line, mark.column] = mark

    def remove(self, mark: Mark) -> None:
        """Take back the mark of a line that has turned out to be an entry."""
        if self._marks.pop((mark.line, mark.column), None):
            lines = self._lines[mark.column]
            del lines[bisect_right(lines, mark.line) - 1]

    def mark_over(self, line: int, column: int | None) -> Mark | None:
        """The nearest mark that is at a place or above it."""
        across = self._nearest(line, None)
        own = None if column is None else self._nearest(line, column)
        return across if own is None or (across and across.line > own.line) else own

    def marks_over(self, line: int) -> list[Mark | None]:
        """The nearest mark in each of a line's columns."""
        return [self.mark_over(line, column) for column in self._lines]

    def _nearest(self, line: int, column: int | None) -> Mark | None:
        lines = self._lines.get(column, [])
        index = bisect_right(lines, line)
        return self._marks[lines[index - 1], column] if index else None


def heading_marks(sheet: Sheet) -> Iterator[Mark]:
    """The marks for a sheet's name, and for its lines that are not in a table."""
    for number, text in [(0, sheet.name), *sheet.comments]:
        if name := week_name(text, is_marked=True):
            yield Mark(number, name, text)
    if isinstance(page := sheet.content, Page):
        for number, line in enumerate(page.lines, start=1):
            if may_name_a_week(line):
                is_marked = number in page.styles or line.lstrip().startswith("#")
                if name := week_name(line, is_marked=is_marked):
                    yield Mark(number, name, line)
