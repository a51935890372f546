"""The paragraphs and tables of a .docx document, as Word shows them (ECMA-376)."""

import re
from collections.abc import Iterator
from itertools import takewhile
from xml.etree.ElementTree import Element, fromstring

from snowman.wordfile.asides import has_aside
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.column_names import is_named_header
from snowman.wordfile.formats.decoding import cleaned
from snowman.wordfile.formats.limits import check_line_lengths
from snowman.wordfile.formats.week_cells import has_weeks_in_cells, week_lines
from snowman.wordfile.notes import SIDE_BY_SIDE, Notes
from snowman.wordfile.rows import BOLD, Form, Page, Row, Sheet

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ARROWS = ("F0DF", "F0E0", "F0E7", "F0E8", "F0F3")  # `cleaned` knows which is which.
# Settings, tracked deletions, pronunciation guides, and a text box's second copy.
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "rt", "Fallback"}
_HEADING, _BULLET = "# ", "• "


def read_document(parts: dict[str, bytes], *, has_columns: bool) -> Sheet:
    """A page with a line for each line of text and for each row of a table."""
    document = _part(parts, "document")
    _erase_what_word_filled_in(document)
    styles = _part(parts, "styles").findall("style")
    marks = {style.get("styleId", ""): _style_mark(style) for style in styles}
    page, notes = Page([], {}, {}, set(_terms_with_asides(document))), Notes()

    def add_blocks(parent: Element) -> None:
        for block in _blocks(parent):
            if block.tag == "p":
                _add_paragraph(block, page, marks)
            elif block.find(".//tc/tbl") is not None:  # It only holds other tables.
                add_blocks(block)
            else:
                add_table(block)

    def add_table(table: Element) -> None:
        rows = [_row(row, marks) for row in _nearest(table, "tr")]
        if not has_columns and has_weeks_in_cells(rows):
            _add_weeks(rows, page, notes)
            return
        if rows and rows[-1].cell(0).count("\n") > 1:
            # With both signs its lines pair up. With neither, they are whole lists.
            is_named = has_columns or is_named_header(rows[0].cells)
            is_even = rows[-1].paired_lines > 0
            if is_named != is_even:
                notes.explain(len(page.lines) + 1, SIDE_BY_SIDE)
            if not (is_named and is_even):
                add_blocks(table)
                return
        if len(page.lines) in page.table_rows:
            page.lines.append("")  # Keeps it apart from the table before.
        for row in rows:
            page.lines.append("")
            page.table_rows[len(page.lines)] = row._replace(number=len(page.lines))

    add_blocks(document)
    check_line_lengths(page.lines)
    return Sheet("", page, notes)


def _part(parts: dict[str, bytes], kind: str) -> Element:
    """A part's XML without its namespaces, which differ between Word's dialects."""
    names = [name for name in parts if re.fullmatch(rf"word/{kind}\d*\.xml", name)]
    root = fromstring(parts[names[0]]) if names else Element("missing")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: v for name, v in element.items()}
    return root


def _erase_what_word_filled_in(document: Element) -> None:
    """A table of contents, and the "Click or tap here" of a box that is still empty."""
    for control in document.iter("sdt"):
        gallery = _setting(control, "sdtPr/docPartObj/docPartGallery")
        if gallery == "Table of Contents" or _is_on(control, "sdtPr/showingPlcHdr"):
            for run in list(control.iter("r")):
                run.clear()


def _terms_with_asides(document: Element) -> Iterator[str]:
    """The bold words that start a paragraph, and have a bracket before their clue."""
    for paragraph in document.iter("p"):
        bold_runs = takewhile(lambda r: _is_on(r, "rPr/b"), _nearest(paragraph, "r"))
        term = "".join(map(_text, bold_runs)).strip()
        if term and has_aside(_text(paragraph), term):
            yield without_bullet(cleaned(term))


def _blocks(parent: Element) -> Iterator[Element]:
    """Each paragraph and table, those in text boxes too."""
    blocks = list(_nearest(parent, "p", "tbl"))
    carried: list[Element] = []
    for block in blocks:
        if block.tag == "p":
            block[:0], carried = carried, []
        is_joined = _is_on(block, "pPr/rPr/del") or _is_on(block, "pPr/rPr/moveFrom")
        if is_joined and block is not blocks[-1]:  # Its end is a tracked deletion.
            carried = [child for child in block if child.tag != "pPr"]
            continue
        yield block
        for box in _nearest(block, "txbxContent") if block.tag == "p" else []:
            yield from _blocks(box)


def _add_paragraph(paragraph: Element, page: Page, marks: dict[str, str]) -> None:
    style = _setting(paragraph, "pPr/pStyle")
    if marks.get(style) == _HEADING:
        page.styles[len(page.lines) + 1] = style
    elif _is_bold(paragraph):
        page.styles[len(page.lines) + 1] = BOLD
    page.lines.extend(_lines(paragraph, marks))


def _add_weeks(rows: list[Row], page: Page, notes: Notes) -> None:
    """Set the table's weeks one below the other, as a typed list would have them."""
    for text, is_title in week_lines(rows):
        page.lines.append(_HEADING + text if is_title else text)
        if is_title and text:
            notes.leave_out_title(len(page.lines), text)


def _row(row: Element, marks: dict[str, str]) -> Row:
    cells = [""] * _span(row, "trPr/gridBefore", 0)
    for cell in _nearest(row, "tc"):
        lines = [line for p in _blocks(cell) for line in _lines(p, marks) if line]
        if len(lines) > 1:
            lines = [line.removeprefix(_BULLET) for line in lines]
        cells.append("\n".join(line.removeprefix(_HEADING) for line in lines).strip())
        cells += [""] * (_span(cell, "tcPr/gridSpan", 1) - 1)
    is_header = _is_on(row, "trPr/tblHeader") and sum(map(bool, cells)) > 1
    return Row(0, cells, Form.HEADER if is_header else Form.LISTED, _is_bold(row))


def _lines(paragraph: Element, marks: dict[str, str]) -> list[str]:
    """A paragraph's lines, marked as a typed list would mark a heading or an item."""
    mark = marks.get(_setting(paragraph, "pPr/pStyle"), "")
    list_id = _setting(paragraph, "pPr/numPr/numId")
    if list_id and mark != _HEADING:
        mark = "" if list_id == "0" else _BULLET  # 0 takes it out of its style's list.
    lines = cleaned(_text(paragraph)).splitlines() or [""]
    return [mark + line if line.strip() else "" for line in lines]


def _style_mark(style: Element) -> str:
    name = _setting(style, "name").lower()
    if name.startswith(("heading", "title", "subtitle", "toc ")):
        return _HEADING
    return _BULLET if _is_on(style, "pPr/numPr") else ""


def _text(parent: Element) -> str:
    pieces = []
    for child in filter(_is_seen, parent):
        if child.tag == "t":
            pieces.append(child.text or "")
        elif child.tag == "sym" and child.get("char", "").upper() in _ARROWS:
            pieces.append(chr(int(child.attrib["char"], 16)))
        elif child.tag != "txbxContent":
            pieces.append(_CHARACTERS.get(child.tag) or _text(child))
    return "".join(pieces)


def _nearest(parent: Element, *tags: str) -> Iterator[Element]:
    """The elements with these tags, through whatever is wrapped round them."""
    for child in filter(_is_seen, parent):
        if child.tag in tags:
            yield child
        else:
            yield from _nearest(child, *tags)


def _is_seen(element: Element) -> bool:
    hiding = {"r": "rPr/vanish", "tr": "trPr/del"}.get(element.tag)
    return element.tag not in _UNSEEN and not (hiding and _is_on(element, hiding))


def _is_bold(block: Element) -> bool:
    runs = [run for run in _nearest(block, "r") if _text(run).strip()]
    return bool(runs) and all(_is_on(run, "rPr/b") for run in runs)


def _setting(element: Element, path: str) -> str:
    setting = element.find(path)
    return "" if setting is None else setting.get("val", "on")


def _is_on(element: Element, path: str) -> bool:
    return _setting(element, path) not in ("", "0", "false", "off")


def _span(element: Element, path: str, usual: int) -> int:
    return min(int(_setting(element, path) or usual), 63)  # Word's own most.
