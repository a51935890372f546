"""A report as a .csv or .xlsx file, in which no cell is a formula."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from snowman.errors import SnowmanError
from snowman.options import Options
from snowman.record import database
from snowman.reports import messages, parents_pages
from snowman.reports.parents_pages import Page
from snowman.reports.sheets import Row
from snowman.screen import Screen

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

_MOST_COLUMNS = 16_384  # Excel's limit.

# Where a spreadsheet would see a formula begin. In Europe, ";" starts a new cell too.
_BEFORE_A_FORMULA = r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])'


class ExportError(SnowmanError):
    """The file was not written. The message says why."""


def export_report(
    sheets: dict[str, list[Row]],
    path: Path,
    options: Options,
    screen: Screen,
    footnotes: Sequence[str] = (),
    pages: Iterable[Page] = (),
) -> None:
    """Write a report if it has a player in it. A .csv has only its first sheet.

    Any `pages` go on a last sheet, for printing.
    """
    if not database.record_exists():
        raise ExportError(f"nothing is exported. {messages.where_the_record_is()}")
    _header, *players = next(iter(sheets.values()))
    if not players:
        why = messages.nobody_to_export(options)
        raise ExportError(" ".join([f"{why}.", *footnotes]) if footnotes else why)
    _export(sheets, pages, path)
    screen.tell(messages.EXPORTED.format(path=path), *footnotes)


def _export(sheets: dict[str, list[Row]], pages: Iterable[Page], path: Path) -> None:
    first = next(iter(sheets.values()))
    if len(first[0]) > _MOST_COLUMNS:
        raise ExportError("the list has more words than a spreadsheet has columns")
    is_csv = path.suffix.lower() == ".csv"
    content = _as_csv(first) if is_csv else _as_workbook(sheets, list(pages))
    try:
        _write_new(path, content)
    except FileExistsError as error:
        raise ExportError(f"{path} exists already: give another name") from error
    except OSError as error:
        raise ExportError(f"cannot write {path}: {error.strerror}") from error


def _as_csv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow(re.sub(_BEFORE_A_FORMULA, r"\1'", str(cell)) for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel loses accents.


def _as_workbook(sheets: dict[str, list[Row]], pages: list[Page]) -> bytes:
    import openpyxl  # Slow to import, and a .csv does not need it.

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        _fill(sheet, rows)
        sheet.sheet_format.defaultColWidth = 14
        sheet.freeze_panes = "B2"
    if pages:
        sheet = book.create_sheet("For parents")
        _fill(sheet, [row for page in pages for row in page])
        parents_pages.lay_out(sheet, pages)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _fill(sheet: "Worksheet", rows: list[Row]) -> None:
    for row in rows:
        sheet.append([None if cell == "" else cell for cell in row])
    for column in sheet.columns:
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # openpyxl took "=1+1" for a formula.


def _write_new(path: Path, content: bytes) -> None:
    """Write a file that does not exist yet, whole or not at all."""
    file = open(path, "xb", opener=_for_the_owner)  # noqa: SIM115 (closed below)
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()  # Half a report would be taken for the whole.
        raise


def _for_the_owner(path: str, flags: int) -> int:
    """Open a new file that only its owner may read, as it holds children's marks."""
    return os.open(path, flags, mode=0o600)
