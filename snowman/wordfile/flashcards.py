"""The text that Anki and Quizlet export."""

import re
from itertools import chain, takewhile

from snowman.entry import WordListError
from snowman.wordfile.delimited import csv_rows
from snowman.wordfile.markup import has_html, without_html
from snowman.wordfile.rows import SAMPLE, Form, Origin, Row, Table

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
_SEPARATORS |= {"colon": ":", "space": " "}


def anki_settings(lines: list[str]) -> dict[str, str]:
    """The settings that an Anki export begins with, such as "#separator:tab"."""
    top = takewhile(lambda line: line.startswith("#"), lines[:SAMPLE])
    setting = r"#(separator|html|columns|(?:deck|tags|guid|notetype) column):(.+)"
    found = (re.fullmatch(setting, line) for line in top)
    return {match[1]: match[2].strip(" ") for match in found if match}


def anki_table(lines: list[str], settings: dict[str, str]) -> Table:
    """The cards, with blanks in the columns that hold decks, tags and ids."""
    separator = settings.get("separator", "tab").lower()
    delimiter = _SEPARATORS.get(separator, separator)
    if delimiter not in _SEPARATORS.values():
        raise WordListError("its #separator line names none that Anki uses")
    left_out = {value for name, value in settings.items() if name.endswith(" column")}
    is_html = settings.get("html", str(has_html(lines[:SAMPLE]))).lower() == "true"

    def card(row: Row) -> Row:
        cells = (
            "" if str(column) in left_out else without_html(cell) if is_html else cell
            for column, cell in enumerate(row.cells, start=1)
        )
        return Row(row.number, [cell.strip() for cell in cells])

    header = []
    if "columns" in settings:
        header = [Row(1, settings["columns"].split(delimiter), Form.HEADER)]
    return Table(chain(header, map(card, csv_rows(lines, delimiter))), Origin.CARDS)


def quizlet_cards(line: str) -> list[str]:
    """Quizlet can put every card on one line, with semicolons between them."""
    cards = line.rstrip("; ").split(";")
    has_commas = " " in line and all(re.search(r",\S", card) for card in cards)
    has_tabs = all("\t" in card for card in cards)
    return cards if len(cards) > 1 and (has_tabs or has_commas) else [line]
