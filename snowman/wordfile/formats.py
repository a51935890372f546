"""Telling what kind of file a list is, and handing it to that kind's reader."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

from snowman.entry import WordListError
from snowman.wordfile import delimited, flashcards, markup
from snowman.wordfile.archive import Archive
from snowman.wordfile.decoding import text_lines
from snowman.wordfile.document import read_document
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import SAMPLE, Form, Origin, Page, Row, Table
from snowman.wordfile.typed import page_tables
from snowman.wordfile.workbook import visible_sheets

# --list starts with this line, if the entries would otherwise be read differently.
EXACT_MARK = "# Snowman list: read exactly as written"

_SAVE = "save it as .docx, .xlsx, CSV or plain text"
_COPY = "copy its words into a plain text file, one a line"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_REFUSALS = {
    _OLD_OFFICE: f"this is an old .xls workbook or .doc document; {_SAVE}",
    b"{\\rtf": f"this is an RTF document; {_SAVE}",
    b"%PDF-": f"this is a PDF; {_COPY}",
    b"<?xml": f"this is an XML document; {_SAVE}",
}
# What a broken zip, broken XML, and sound XML of the wrong shape can raise.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, ParseError)
_NONSENSE = (LookupError, ValueError, RuntimeError)


class Sheet(NamedTuple):
    """One of the lists in a file. Only a workbook has more than one."""

    name: str
    tables: Iterable[Table]


def read_sheets(
    data: bytes, suffix: str, notes: Notes, has_columns: bool
) -> list[Sheet]:
    """The lists in a file. `has_columns` is whether the teacher says that it has."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        try:
            return _office_sheets(Archive(data), notes, has_columns)
        except (*_DAMAGE, *_NONSENSE) as error:
            problem = "this workbook or document is damaged"
            raise WordListError(f"{problem}; open it and {_SAVE}") from error
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise WordListError("it is protected by a password; save a copy without one")
    for signature, refusal in _REFUSALS.items():
        if data.removeprefix(codecs.BOM_UTF8).startswith(signature):
            raise WordListError(refusal)
    content = _read_text(text_lines(data, notes), suffix)
    if isinstance(content, Page):
        return [Sheet("", page_tables(content, notes, has_columns))]
    return [Sheet("", [content])]


def _office_sheets(archive: Archive, notes: Notes, has_columns: bool) -> list[Sheet]:
    if "mimetype" in archive.names and b"opendocument" in archive.read("mimetype"):
        raise WordListError(f"this is an OpenDocument file (.ods or .odt); {_SAVE}")
    main_part = archive.linked("", "officeDocument") or ""
    if re.search(r"document\d*\.xml$", main_part):
        page = read_document(archive, main_part)
        return [Sheet("", page_tables(page, notes, has_columns))]
    if re.search(r"workbook\d*\.xml$", main_part):
        sheets = visible_sheets(archive, main_part)
        return [Sheet(name, [Table(rows, Origin.SHEET)]) for name, rows in sheets]
    raise WordListError(f"this is a damaged file, or a zip of another kind; {_SAVE}")


def _read_text(lines: list[str], suffix: str) -> Table | Page:
    """A saved spreadsheet is one table. Typed text is a page, perhaps with some."""
    if lines[:1] == [EXACT_MARK]:
        numbered = enumerate(lines[1:], start=2)
        rows = (Row(n, line.split("\t", 1), Form.EXACT) for n, line in numbered)
        return Table(rows, Origin.PAIRS)
    if settings := flashcards.anki_settings(lines):
        return flashcards.anki_table(lines, settings)
    if lines and re.fullmatch(r"sep=[\t;,|]", lines[0]):  # Excel's own marker.
        return Table(delimited.csv_rows(["", *lines[1:]], lines[0][-1]), Origin.SHEET)
    if len(lines) == 1:
        lines = flashcards.quizlet_cards(lines[0])
    top = [line[:5000] for line in islice(filter(str.strip, lines), SAMPLE)]
    _refuse_program_text("\n".join(top).lstrip())
    if any("\t" in line for line in top) and markup.has_html(top):
        lines = [markup.without_html(line) for line in lines]
    is_sheet = suffix in (".csv", ".tsv")
    if not is_sheet and markup.is_markdown(suffix, top):
        return markup.read_markdown(lines)
    if any("</td>" in line for line in top):
        raise WordListError(f"this has part of an HTML table; {_COPY}")
    if delimiter := delimited.delimiter_of(top, is_sheet=is_sheet):
        return Table(delimited.csv_rows(lines, delimiter), Origin.SHEET)
    return Page(lines, {}, {})


def _refuse_program_text(start: str) -> None:
    if re.match(r'\{\s*["}]|\[\s*["{\[](?![\w ]+\]\])|\[\s*\]$', start):
        raise WordListError(f"this is JSON, which is for programs; {_COPY}")
    if re.match("(?i)<!doctype|<html", start):
        raise WordListError(f"this is a web page; {_COPY}")
