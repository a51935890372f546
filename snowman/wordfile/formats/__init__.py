"""Stage 1: a file becomes numbered lines or rows. The way in is `read_sheets`."""

import codecs
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from snowman.vocabulary.entry import WordListError
from snowman.wordfile.formats.decoding import decoded
from snowman.wordfile.formats.delimited import comment_lines, csv_rows, delimiter_of
from snowman.wordfile.formats.flashcards import anki_tables, is_from_anki, quizlet_cards
from snowman.wordfile.formats.html_text import has_html, without_html
from snowman.wordfile.formats.limits import check_line_lengths, file_bytes, xml_parts
from snowman.wordfile.formats.markdown import is_markdown, read_markdown
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import SAMPLE, Form, Origin, Page, Row, Sheet, Table
from snowman.wordfile.titles import is_heading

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


def read_sheets(
    path: Path, columns: Sequence[str], encoding: str | None
) -> list[Sheet]:
    """The lists in a file, the likeliest first, given --columns and --encoding."""
    data = file_bytes(path)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        if encoding is not None:
            raise WordListError(
                "--encoding is only for text files, and this is a workbook or a "
                "document; leave the option out"
            )
        try:
            return _office_sheets(xml_parts(data), columns)
        except (WordListError, ImportError):  # Neither is a sign of damage.
            raise
        except Exception as error:  # A broken zip or its XML can raise almost anything.
            problem = "this workbook or document is damaged"
            raise WordListError(f"{problem}; open it and {_SAVE}") from error
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise WordListError("it is protected by a password; save a copy without one")
    for signature, refusal in _REFUSALS.items():
        if data.removeprefix(codecs.BOM_UTF8).startswith(signature):
            raise WordListError(refusal)
    text, note = decoded(data, encoding)
    return [text_sheet(text, path.suffix.lower())._replace(encoding_note=note)]


def text_sheet(text: str, suffix: str) -> Sheet:
    """The list in a text that needs no decoding."""
    notes = Notes()
    content = _read_text(text, suffix, notes)
    comments = [] if isinstance(content, Page) else comment_lines(text)
    return Sheet("", content, notes, comments=comments)


def _office_sheets(parts: dict[str, bytes], columns: Sequence[str]) -> list[Sheet]:
    if b"opendocument" in parts.get("mimetype", b""):
        raise WordListError(f"this is an OpenDocument file (.ods or .odt); {_SAVE}")
    # Each reader brings in a library that other files can do without.
    if any(name.startswith("word/") for name in parts):
        from snowman.wordfile.formats.document import read_document

        return [read_document(parts, has_columns=bool(columns))]
    if any(name.startswith("xl/workbook") for name in parts):
        from snowman.wordfile.formats.workbook import read_workbook

        return read_workbook(parts, columns)
    raise WordListError(f"this is a damaged file, or a zip of another kind; {_SAVE}")


def _read_text(text: str, suffix: str, notes: Notes) -> Page | list[Table]:
    """A saved spreadsheet or deck is tables. Typed text is a page."""
    lines = text.splitlines()
    check_line_lengths(lines)
    if lines[:1] == [EXACT_MARK]:
        numbered = enumerate(lines[1:], start=2)
        rows = (Row(n, line.split("\t", 1), Form.EXACT) for n, line in numbered)
        return [Table(rows, Origin.PAIRS)]
    if marker := re.match(r"sep=([\t;,|])(?=\n)", text):  # Excel's own.
        return [Table(csv_rows(text[marker.end() :], marker[1], notes), Origin.SHEET)]
    top = [line[:5000] for line in islice(filter(str.strip, lines), SAMPLE)]
    if is_from_anki(top):
        return anki_tables(text, top, notes)
    _refuse_program_text("\n".join(top).lstrip())
    if len(top) == 1 or (len(top) == 2 and is_heading(top[0])):
        above, newline, last_line = text.rstrip().rpartition("\n")
        if cards := quizlet_cards(last_line.strip()):
            return _read_text(above + newline + cards, "", notes)
    is_sheet = suffix in (".csv", ".tsv")
    if has_html(top) and (is_sheet or any("\t" in line for line in top)):
        text = "\n".join(map(without_html, lines))
        lines = text.splitlines()
    if not is_sheet and is_markdown(suffix, top):
        return read_markdown(lines)
    if any("</td>" in line for line in top):
        raise WordListError(f"this has part of an HTML table; {_COPY}")
    if delimiter := delimiter_of(top, is_sheet=is_sheet):
        return [Table(csv_rows(text, delimiter, notes), Origin.SHEET)]
    return Page(lines, {}, {}, set())


def _refuse_program_text(start: str) -> None:
    if re.match(r'\{\s*["}]|\[\s*["{\[](?![\w ]+\]\])|\[\s*\]$', start):
        raise WordListError(f"this is JSON, which is for programs; {_COPY}")
    if re.match("(?i)<!doctype|<html", start):
        raise WordListError(f"this is a web page; {_COPY}")
