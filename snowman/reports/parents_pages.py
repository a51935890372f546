"""The workbook's sheet for parents' evening, which prints as a page for each child."""

from typing import TYPE_CHECKING

from snowman.record.progress import Progress
from snowman.reports.childs_sheet import overall, words_to_practice
from snowman.reports.gradebook import Pupil
from snowman.reports.score_report import NOT_FINISHED, SKIPPED, out_of
from snowman.reports.sheets import Row
from snowman.text import printable

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Page = list[Row]

_HEADER: Row = ["Date", "Test", "Score", "Words to practice", "Wrote"]
_WIDTHS = {"A": 11, "B": 28, "C": 11, "D": 18, "E": 16}  # They fit A4 and Letter.
_MOST_LINES = 42  # With the four rows above them, so do these.
_ROW_HEIGHT = 15  # Points.
_MARGIN = 0.5  # Inches.


def page(pupil: Pupil, progress: Progress) -> Page:
    """A child's tests, and beside them the words that she still needs."""
    tests: list[Row] = [
        [
            paper.day,
            pupil.title_of(paper),
            out_of(paper) if paper.is_finished else NOT_FINISHED,
        ]
        for paper in pupil.papers
    ]
    words: list[Row] = [
        [printable(word), printable(written) or f"({SKIPPED})"]
        for word, written in words_to_practice(pupil, progress).items()
    ]
    if (earlier := len(tests) - _MOST_LINES + 1) > 1:
        tests[:earlier] = [["", f"{earlier} earlier papers", ""]]
    if (earlier := len(words) - _MOST_LINES + 1) > 1:
        words[:earlier] = [[f"{earlier} earlier words"]]
    words = words or [["(none)"]]
    tests += [["", "", ""]] * (len(words) - len(tests))
    words += [[]] * (len(tests) - len(words))
    return [
        [f"{pupil.name}'s spelling tests"],
        [overall(pupil)],
        [""],
        _HEADER,
        *(test + word for test, word in zip(tests, words, strict=True)),
    ]


def lay_out(sheet: "Worksheet", pages: list[Page]) -> None:
    """Set up a sheet that has the rows of some pages, so that it prints as those."""
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.page import PageMargins
    from openpyxl.worksheet.pagebreak import Break

    sheet.page_margins = PageMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    sheet.sheet_format.defaultRowHeight = _ROW_HEIGHT
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    in_its_cell = Alignment(horizontal="left", shrink_to_fit=True)
    top = 1
    for each in pages:
        if top > 1:
            sheet.row_breaks.append(Break(id=top - 1))
        header = top + each.index(_HEADER)
        sheet.cell(top, 1).font = Font(bold=True, size=14)
        for cell in sheet[header]:
            cell.font = Font(bold=True, size=11)
        top += len(each)
        for row in sheet.iter_rows(header, top - 1):
            for cell in row:
                cell.alignment = in_its_cell
