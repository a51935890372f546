"""The gradebook on a screen: a row for each child, and a column for each test."""

import math
from itertools import zip_longest

from snowman.record.papers import Paper
from snowman.reports.gradebook import (
    SLIP_IN_POINTS,
    Column,
    Gradebook,
    Pupil,
    finished,
    percentage,
)
from snowman.reports.score_report import NOT_FINISHED, out_of
from snowman.text import counted, display_width, shortened, wrapped_line
from snowman.view.display import Color, Display, Messages

_ABSENT, _UNFINISHED = "-", "..."
_GAP = "  "
_WIDEST_NAME = 16  # A longer one gets a line to itself.
_WIDEST_TITLE = 10
_LONGEST_TITLE = 50
_ROWS_FOR_THE_SHELL = 2  # Windows leaves an empty one above its prompt.
_GOOD, _POOR = 80, 50  # Percentages.

# A column of the grid: its rows of heading, and then a cell for each child.
_Cells = list[str]


def rows(book: Gradebook, footnotes: list[str], display: Display) -> list[str]:
    """The grid, with the latest tests that fit the window, and a key below it."""
    tests = book.shared_columns()
    if display.plain:
        return display.all_rows([*_sentences(book, tests), *footnotes])
    names_width = min(
        max(display_width(each.name) for each in book.pupils), _WIDEST_NAME
    )
    columns = [_last_column(book, display)]
    room = (display.width or math.inf) - names_width - _width(columns[0]) - len(_GAP)
    for test in reversed(tests):
        cells = _cells(test, book.pupils, display)
        room -= _width(cells) + len(_GAP)
        if room < 0 and len(columns) > 1:
            break
        columns.insert(0, cells)
    left_out = sum(len(each.tests) for each in tests[: len(tests) - len(columns[:-1])])
    grid = _side_by_side(columns, book.pupils, names_width)
    key = ["", *display.all_rows([*_key(book, left_out, display), *footnotes])]
    if len(grid) + len(key) + _ROWS_FOR_THE_SHELL > (display.height or math.inf):
        # The headings will scroll out of view, so they stand at the foot too.
        grid += grid[: max(map(len, columns)) - len(book.pupils)]
    return grid + key


def score_color(percent: int) -> Color:
    """The color of a good, a middling or a poor score."""
    if percent >= _GOOD:
        return Color.WIN
    return Color.LOSS if percent < _POOR else Color.NONE


def _cells(test: Column, pupils: list[Pupil], display: Display) -> _Cells:
    """A test's title on a few rows, its date, and each child's first and latest go."""
    title = wrapped_line(shortened(test.title, _LONGEST_TITLE), _WIDEST_TITLE)
    heading = [display.paint(row, Color.HEADING) for row in title]
    heading.append(f"{test.day:%b} {test.day.day}")
    goes = [pupil.papers_in(test) for pupil in pupils]
    latest = [_latest_go(finished(hers)) for hers in goes]
    room = _width(latest)
    return heading + [
        _first_go(hers, display) + later.ljust(room)
        for hers, later in zip(goes, latest, strict=True)
    ]


def _first_go(papers: list[Paper], display: Display) -> str:
    if goes := finished(papers):
        score = f"{goes[0].score}/{len(goes[0].words)}"
        return display.paint(score, score_color(percentage(goes[:1])))
    return _UNFINISHED if papers else _ABSENT


def _latest_go(goes: list[Paper]) -> str:
    """What follows her first score, if she has another."""
    if len(goes) < 2:
        return ""
    first, last = goes[0], goes[-1]
    size = "" if len(last.words) == len(first.words) else f"/{len(last.words)}"
    return f" ({last.score}{size})"


def _last_column(book: Gradebook, display: Display) -> _Cells:
    """Each child's percentage, with a mark if she is slipping."""
    cells = [display.paint("All", Color.HEADING) + "  "]
    for pupil in book.pupils:
        share = _ABSENT
        if (percent := pupil.percentage) is not None:
            share = display.paint(f"{percent}%", score_color(percent))
        mark = display.paint(_arrow(display), Color.LOSS) if pupil.is_slipping else " "
        cells.append(f"{share} {mark}")
    return cells


def _side_by_side(
    columns: list[_Cells], pupils: list[Pupil], names_width: int
) -> list[str]:
    """The rows of some columns, which stand on one foot, with the names before them."""
    widths = list(map(_width, columns))
    upward = [[pupil.name for pupil in reversed(pupils)], *map(reversed, columns)]
    lines = []
    for name, *cells in reversed(list(zip_longest(*upward, fillvalue=""))):
        if display_width(name) > names_width:
            lines.append(name)
            name = ""
        start = name + " " * (names_width - display_width(name))
        pairs = zip(cells, widths, strict=True)
        aligned = [" " * (width - display_width(cell)) + cell for cell, width in pairs]
        lines.append(_GAP.join([start, *aligned]).rstrip())
    return lines


def _key(book: Gradebook, left_out: int, display: Display) -> Messages:
    """What the grid's signs mean, and what it has no room for."""
    key: Messages = [
        f"{_ABSENT} is absent, and {_UNFINISHED} is {NOT_FINISHED}. "
        "All counts only first goes."
    ]
    if any(finished(each.papers) != each.first_goes for each in book.pupils):
        key.append("A score in brackets is from the child's latest go.")
    if any(pupil.is_slipping for pupil in book.pupils):
        key.append(f"{_arrow(display)} {_slipping(book)}")
    if left_out:
        tests = counted(left_out, "earlier test does", "earlier tests do")
        key.append(f"{tests} not fit. Widen the window, or add --export marks.xlsx")
    return key


def _sentences(book: Gradebook, tests: list[Column]) -> list[str]:
    """What the grid says, in a form for screen readers."""
    lines = []
    for pupil in book.pupils:
        share = "no score yet" if pupil.percentage is None else f"{pupil.percentage}%"
        lines.append(f"{pupil.name}: {share}")
        for test in tests:
            hers = pupil.papers_in(test)
            goes = [out_of(each) if each.is_finished else NOT_FINISHED for each in hers]
            title = hers[0].title if hers and len(test.tests) > 1 else test.title
            lines.append(f"  {title}, {test.day}: {', then '.join(goes) or 'absent'}")
    if any(pupil.is_slipping for pupil in book.pupils):
        lines.append(_slipping(book))
    return lines


def _slipping(book: Gradebook) -> str:
    names = ", ".join(pupil.name for pupil in book.pupils if pupil.is_slipping)
    return f"Slipping, by {SLIP_IN_POINTS} points or more in the latest test: {names}"


def _arrow(display: Display) -> str:
    return "▼" if display.symbols else "v"


def _width(cells: _Cells) -> int:
    return max(map(display_width, cells))
