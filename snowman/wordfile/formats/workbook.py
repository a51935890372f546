"""The sheets of an .xlsx workbook, as Excel shows them."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, time

import openpyxl
from openpyxl.cell import Cell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from snowman.vocabulary.entry import WordListError
from snowman.wordfile.column_names import MOST_ROWS_ABOVE, has_names, names_words
from snowman.wordfile.formats.decoding import cleaned
from snowman.wordfile.formats.limits import check_unpacked_size
from snowman.wordfile.notes import A_TOTAL, Note, NoteKind, Notes, excerpt
from snowman.wordfile.rows import Form, Origin, Row, Sheet, Table, has_letters, share

_MOST_COLUMNS = 1000
_NOT_SAVED = "its formula has no saved value; open the workbook and save it again"
_KEEP_AS_TYPED = (
    "if you typed another word, such as vrai or faux, put an apostrophe in front of it"
)
_NAME_OF_NOTES = re.compile(r"(?i)read ?me|notes?$|instructions|about|info|cover")

# openpyxl would make a cell for each place that a merge or a link covers, and would
# stop at any chart, comment or pivot table that it does not understand.
_NEEDLESS = re.compile(
    rb"<(?:\w+:)?(?:mergeCell|hyperlink|pivotCache) [^<>]*/>"
    rb'|<Relationship (?=[^<>]*/(?:drawing|comments|pivotTable)")[^<>]*/>'
)
# A formula's end, with no value after it. Programs that do no sums save them so.
_NO_VALUE = re.compile(
    rb"(?:f>|<f [^<>]{0,200}/>)\s*(?:<v ?/>|<v></v>)?\s*</(?:\w+:)?c>"
)
# Excel's "Strict" workbooks differ in their namespaces, which openpyxl does not know.
_STRICT = re.compile(rb'"http://purl\.oclc\.org/ooxml/(\w+)/')
_USUAL = rb'"http://schemas.openxmlformats.org/\1/2006/'


def read_workbook(parts: dict[str, bytes], columns: Sequence[str]) -> list[Sheet]:
    """Each visible sheet that has any text, the likeliest first."""
    sheets, tops, with_headers = [], {}, set()
    book = _opened(parts, with_values=True)
    # openpyxl gives either a formula or its value, and a second reading is slow.
    may_lack_values = any(map(_NO_VALUE.search, parts.values()))
    formulas = _opened(parts, with_values=False) if may_lack_values else book
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        notes = Notes()
        rows = _rows(sheet, notes)
        if may_lack_values:
            _note_formulas_without_values(sheet, formulas[sheet.title], notes)
        if notes.count or any(has_letters(cell) for row in rows for cell in row.cells):
            sheets.append(Sheet(sheet.title, [Table(rows, Origin.SHEET)], notes))
            top = tops[sheet.title] = rows[:MOST_ROWS_ABOVE]
            if any(names_words(cell) for row in top for cell in row.filled):
                with_headers.add(sheet.title)

    def drawbacks(sheet: Sheet) -> tuple[bool, ...]:
        top = tops[sheet.name]
        lacks_the_columns = not any(has_names(row.cells, columns) for row in top)
        has_a_rival = bool(with_headers) and sheet.name not in with_headers
        return (
            _is_a_summary(top, set(tops) - {sheet.name}),
            lacks_the_columns,
            has_a_rival and _holds_notes(sheet.name, top),
        )

    return sorted(sheets, key=drawbacks)


def _opened(parts: dict[str, bytes], *, with_values: bool) -> openpyxl.Workbook:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, _NEEDLESS.sub(b"", _STRICT.sub(_USUAL, xml)))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about what saving it would lose.
        return openpyxl.load_workbook(file, data_only=with_values, keep_links=False)


def _is_a_summary(top: list[Row], other_sheets: set[str]) -> bool:
    """Whether a sheet has a sentence and then the other sheets' names.

    Numbers puts such a sheet first when it exports, in the user's own language.
    """
    if not top or len(top[0].filled) > 1 or not top[0].text.endswith((".", "。")):
        return False
    named = other_sheets.intersection(row.filled[-1] for row in top)
    return len(named) >= len(top) / 4  # Each sheet takes two rows, below two more.


def _holds_notes(name: str, top: list[Row]) -> bool:
    prose = share(top, lambda row: len(row.filled) == 1 and " " in row.filled[0])
    return prose >= 0.5 or bool(_NAME_OF_NOTES.match(name))


def _rows(sheet: Worksheet, notes: Notes) -> list[Row]:
    totals, pinned = _rows_of_totals(sheet), _pinned_rows(sheet)
    rows, size = [], 0
    for number, cells in _shown_cells(sheet, notes).items():
        if cells[-1].column > _MOST_COLUMNS:
            raise WordListError(f"a sheet may have {_MOST_COLUMNS:,} columns")
        texts = [""] * cells[-1].column
        for cell in cells:
            texts[cell.column - 1] = "" if cell.data_type == "e" else _text(cell.value)
        doubts = [_doubt(cell) for cell in cells if cell.data_type in ("e", "b")]
        size += len(texts) + sum(map(len, texts))  # One string can fill many cells.
        check_unpacked_size(size)
        is_highlighted = number in pinned or all(cell.font.b for cell in cells)
        row = Row(number, texts, Form.LISTED, is_highlighted, doubts=doubts)
        if number in totals:
            notes.leave_out(number, row.text, A_TOTAL)
        elif row.filled:
            rows.append(row)
        else:
            for doubt in doubts:
                notes.add(doubt)
    return rows


def _doubt(cell: Cell) -> Note:
    """The note on a cell that holds an error, or else TRUE or FALSE."""
    shown = excerpt(_text(cell.value))
    if cell.data_type == "e":
        return _on(cell, NoteKind.LEFT_OUT, f"left out: it holds the error {shown}")
    return _on(cell, NoteKind.DOUBT, f"read as {shown}; {_KEEP_AS_TYPED}")


def _on(cell: Cell, kind: NoteKind, fate: str) -> Note:
    remark = f"cell {cell.coordinate} is {fate}"
    return Note(kind, cell.row, remark, column=cell.column - 1)


def _shown_cells(sheet: Worksheet, notes: Notes) -> dict[int, list[Cell]]:
    """The filled cells of each row, but for those that are hidden or filtered out."""
    hidden_rows = {n for n, row in sheet.row_dimensions.items() if row.hidden}
    hidden_columns: set[int] = set()
    for group in sheet.column_dimensions.values():
        if group.hidden and group.min and group.max:
            hidden_columns.update(range(group.min, min(group.max, 16_384) + 1))
    shown, hidden = defaultdict(list), []
    # iter_rows would make up every empty cell, out to the last one with a color.
    for (number, column), cell in sorted(sheet._cells.items()):
        if isinstance(cell, Cell) and cell.value is not None:
            if number in hidden_rows or column in hidden_columns:
                hidden.append(number)
            else:
                shown[number].append(cell)
    if hidden:
        notes.explain(hidden[0], "hidden and filtered rows and columns are left out")
    return shown


def _note_formulas_without_values(
    sheet: Worksheet, formulas: Worksheet, notes: Notes
) -> None:
    totals = _rows_of_totals(sheet)
    for number, cells in _shown_cells(formulas, Notes()).items():
        for cell in cells:
            saved = sheet[cell.coordinate]
            # A formula whose result is empty text is saved with the type "str".
            is_missing = saved.value is None and saved.data_type != "str"
            if is_missing and number not in totals:
                notes.add(_on(cell, NoteKind.LEFT_OUT, f"left out: {_NOT_SAVED}"))


def _rows_of_totals(sheet: Worksheet) -> set[int]:
    tables = sheet.tables.values()
    return {
        CellRange(table.ref).max_row or 0 for table in tables if table.totalsRowCount
    }


def _pinned_rows(sheet: Worksheet) -> set[int]:
    """The numbers of the rows that stay in view, or that top a table or a filter."""
    ranges = [table.ref for table in sheet.tables.values() if table.headerRowCount != 0]
    ranges.append(sheet.auto_filter.ref)
    numbers = {CellRange(each).min_row for each in ranges if each}
    pane = sheet.sheet_view.pane
    if pane and pane.state != "split":
        numbers.add(int(pane.ySplit or 0))
    return numbers


def _text(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet turns the word "true" into this.
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, time):
        return value.isoformat("minutes")
    return cleaned(unescape(str(value))).strip()
