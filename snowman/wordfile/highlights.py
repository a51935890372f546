"""The rows of a workbook that its author made to look like a header."""

import re
from xml.etree.ElementTree import Element

from snowman.wordfile.archive import Archive, is_on


def bold_styles(archive: Archive, main_part: str) -> set[str]:
    """The numbers of the cell styles that have a bold font."""
    styles = archive.linked_xml(main_part, "styles")
    fonts = enumerate(styles.iterfind("{*}fonts/{*}font"))
    bold_fonts = {str(number) for number, font in fonts if is_on(font.find("{*}b"))}
    formats = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(number) for number, xf in formats if xf.get("fontId") in bold_fonts}


def pinned_rows(archive: Archive, part: str, sheet: Element) -> set[int]:
    """The numbers of the rows that stay in view, or that top a table or a filter."""
    links = archive.links(part).values()
    tables = [archive.xml(name) for kind, name in links if kind == "table"]
    with_headers = [table for table in tables if table.get("headerRowCount") != "0"]
    ranges = [
        each.get("ref", "") for each in with_headers + sheet.findall("{*}autoFilter")
    ]
    tops = [re.sub(r"^\D+|:.*", "", cell_range) for cell_range in ranges]  # B3:D9 is 3.
    for pane in sheet.iterfind("{*}sheetViews/{*}sheetView/{*}pane"):
        if pane.get("state", "").startswith("frozen"):
            tops.append(pane.get("ySplit", ""))
    return {int(top) for top in tops if top.isdecimal()}
