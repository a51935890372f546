"""The visible sheets of an .xlsx workbook."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from snowman.entry import WordListError
from snowman.wordfile.archive import Archive, attribute, refuse_as_too_large, tag
from snowman.wordfile.decoding import LARGEST, cleaned
from snowman.wordfile.highlights import bold_styles, pinned_rows
from snowman.wordfile.rows import Form, Row, has_letters

_MOST_COLUMNS = 1000


def visible_sheets(archive: Archive, main_part: str) -> Iterator[tuple[str, list[Row]]]:
    """The name and the rows of each visible sheet that has any text."""
    links = archive.links(main_part)
    strings = list(map(_text, archive.linked_xml(main_part, "sharedStrings")))
    bold = bold_styles(archive, main_part)
    for sheet in archive.xml(main_part).iterfind("{*}sheets/{*}sheet"):
        kind, part = links[attribute(sheet, "id")]
        if kind == "worksheet" and sheet.get("state", "visible") == "visible":
            content = archive.xml(part)
            rows = _rows(content, strings, bold, pinned_rows(archive, part, content))
            if any(has_letters(cell) for row in rows for cell in row.cells):
                yield sheet.get("name", ""), rows


def _rows(
    sheet: Element, strings: list[str], bold: set[str], pinned: set[int]
) -> list[Row]:
    rows = []
    number = size = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        # Rows and cells may leave out their place.
        number = int(row.get("r", number + 1))
        cells: list[str] = []
        column, is_bold = 0, True
        for cell in row:
            column = _column_number(cell.get("r", "")) or column + 1
            if value := _value(cell, strings):
                if column > _MOST_COLUMNS:
                    raise WordListError(f"a sheet may have {_MOST_COLUMNS:,} columns")
                cells += [""] * (column - 1 - len(cells)) + [value]
                is_bold = is_bold and cell.get("s", "0") in bold
        # One shared string can fill many cells.
        size += len(cells) + sum(map(len, cells))
        if size > LARGEST:
            refuse_as_too_large()
        rows.append(Row(number, cells, Form.LISTED, is_bold or number in pinned))
    return rows


def _column_number(reference: str) -> int:
    """1 for A7, and 27 for AA7."""
    number = 0
    for letter in reference[:10].rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _value(cell: Element, strings: list[str]) -> str:
    kind = cell.get("t")
    for child in cell:
        if tag(child) == "is":
            return _text(child)
        if tag(child) == "v" and child.text and kind != "e":  # "e" is an error: #N/A.
            if kind == "s":
                return strings[int(child.text)]
            if kind == "b":  # A spreadsheet turns the word "true" into this.
                return "true" if child.text == "1" else "false"
            return _unescaped(child.text)
    return ""


def _text(string: Element) -> str:
    """A plain string, or the runs of a rich one, but not its guide to pronunciation."""
    pieces = []
    for child in string:
        texts = child if tag(child) == "r" else [child]
        pieces += [text.text or "" for text in texts if tag(text) == "t"]
    return _unescaped("".join(pieces))


def _unescaped(text: str) -> str:
    """A character that XML cannot hold is written by its code, as in _x000D_."""
    if "_x" in text:
        text = re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
    return cleaned(text).strip()
