"""The paragraphs and tables of a .docx document, as a page of text."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from snowman.wordfile.archive import Archive, attribute, is_on, tag
from snowman.wordfile.decoding import check_line_lengths, cleaned
from snowman.wordfile.rows import Form, Page, Row

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, tracked deletions, pronunciation guides, and a text box's second copy.
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "rt", "Fallback"}
_HEADING, _BULLET = "# ", "• "


def read_document(archive: Archive, main_part: str) -> Page:
    """A line for each line of text and for each row of a table."""
    styles = archive.linked_xml(main_part, "styles").findall("{*}style")
    marks = {attribute(style, "styleId"): _style_mark(style) for style in styles}
    page = Page([], {}, {})
    _add_blocks(archive.xml(main_part), page, marks)
    check_line_lengths(page.lines)
    return page


def _add_blocks(parent: Element, page: Page, marks: dict[str, str]) -> None:
    for block in _nearest(parent, "p", "tbl"):
        if tag(block) == "p":
            style = _style_of(block)
            if marks.get(style) == _HEADING:
                page.styles[len(page.lines) + 1] = style
            elif _is_bold(block):
                page.styles[len(page.lines) + 1] = "bold"
            page.lines.extend(_lines(block, marks))
        elif _is_only_layout(block):
            _add_blocks(block, page, marks)
        else:
            if len(page.lines) in page.table_rows:
                page.lines.append("")  # Keeps it apart from the table before.
            for row in _nearest(block, "tr"):
                page.lines.append("")
                page.table_rows[len(page.lines)] = _row(len(page.lines), row, marks)


def _is_only_layout(table: Element) -> bool:
    """Whether a table just holds other tables, or whole lists side by side."""
    if table.find(".//{*}tc/{*}tbl") is not None:
        return True
    # The first cell of a real table's row holds one word, or nothing.
    first_cells = (row.find("{*}tc") for row in _nearest(table, "tr"))
    texts = (_text(cell).strip() for cell in first_cells if cell is not None)
    return any(text.count("\n") > 1 for text in list(texts)[-1:])


def _row(number: int, row: Element, marks: dict[str, str]) -> Row:
    cells = [""] * _span(row.find("{*}trPr/{*}gridBefore"), 0)
    for cell in _nearest(row, "tc"):
        lines = [line for p in _nearest(cell, "p") for line in _lines(p, marks) if line]
        if len(lines) > 1:
            lines = [line.removeprefix(_BULLET) for line in lines]
        cells.append(" ".join(line.removeprefix(_HEADING) for line in lines).strip())
        cells += [""] * (_span(cell.find("{*}tcPr/{*}gridSpan"), 1) - 1)
    is_header = is_on(row.find("{*}trPr/{*}tblHeader")) and sum(map(bool, cells)) > 1
    return Row(number, cells, Form.HEADER if is_header else Form.LISTED, _is_bold(row))


def _lines(paragraph: Element, marks: dict[str, str]) -> list[str]:
    """A paragraph's lines, marked as a typed list would mark a heading or an item."""
    mark = marks.get(_style_of(paragraph), "")
    list_id = attribute(paragraph.find("{*}pPr/{*}numPr/{*}numId"), "val")
    if list_id and mark != _HEADING:
        mark = "" if list_id == "0" else _BULLET  # 0 takes it out of its style's list.
    lines = cleaned(_text(paragraph)).splitlines() or [""]
    return [mark + line if line.strip() else "" for line in lines]


def _style_of(paragraph: Element) -> str:
    return attribute(paragraph.find("{*}pPr/{*}pStyle"), "val")


def _style_mark(style: Element) -> str:
    name = attribute(style.find("{*}name"), "val").lower()
    if name.startswith(("heading", "title", "subtitle")):
        return _HEADING
    return "" if style.find("{*}pPr/{*}numPr") is None else _BULLET


def _text(parent: Element) -> str:
    pieces = []
    for child in parent:
        name = tag(child)
        if name == "t":
            pieces.append(child.text or "")
        elif name in _CHARACTERS:
            pieces.append(_CHARACTERS[name])
        elif name == "txbxContent":
            pieces.append("\n" + _text(child))
        elif name not in _UNSEEN and not is_on(child.find("{*}rPr/{*}vanish")):
            pieces.append(_text(child) + ("\n" if name == "p" else ""))
    return "".join(pieces)


def _nearest(parent: Element, *names: str) -> Iterator[Element]:
    """The elements with these names, through whatever is wrapped round them."""
    for child in parent:
        if tag(child) in names:
            yield child
        elif tag(child) not in _UNSEEN:
            yield from _nearest(child, *names)


def _is_bold(block: Element) -> bool:
    runs = [run for run in _nearest(block, "r") if _text(run).strip()]
    return bool(runs) and all(is_on(run.find("{*}rPr/{*}b")) for run in runs)


def _span(setting: Element | None, usual: int) -> int:
    return min(int(attribute(setting, "val") or usual), 63)  # Word's own most.
