"""The text that Anki and Quizlet export."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from snowman.vocabulary.entry import WordListError
from snowman.wordfile.formats.delimited import csv_rows, delimiter_of
from snowman.wordfile.formats.html_text import ANY_TAG, has_html, without_html
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import Form, Origin, Row, Table, share

_SETTING = re.compile(r"#(separator|html|columns|(?:deck|tags|guid|notetype) column):")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
_SEPARATORS |= {"colon": ":", "space": " "}
# {{c1::word}} or {{c1::word::hint}}, with no other inside it.
_DELETION = re.compile(r"\{\{c[\d,]+::([^{}]{0,200}?)(?:::[^{}]{0,200})?\}\}")


def is_from_anki(top: list[str]) -> bool:
    """Whether the lines begin with Anki's settings, or with a cloze note."""
    return bool(_settings(top)) or any(map(_DELETION.search, top[:5]))


def anki_tables(text: str, top: list[str], notes: Notes) -> list[Table]:
    """Each run of cards or of cloze notes. Decks, tags and ids are left blank."""
    settings = _settings(top)
    separator = settings.get("separator") or _unnamed_separator(top)
    delimiter = _SEPARATORS.get(separator.lower(), separator)
    if delimiter not in _SEPARATORS.values():
        raise WordListError("its #separator line names none that Anki uses")
    left_out = {value for name, value in settings.items() if name.endswith(" column")}
    is_html = settings.get("html", str(has_html(top))).lower() == "true"

    def field(column: int, cell: str) -> str:
        if str(column) in left_out:
            return ""
        return without_html(cell, ANY_TAG).strip() if is_html else cell

    body = re.sub(r"\A(?:#.*| *\n)+", lambda head: "\n" * head[0].count("\n"), text)
    rows = (
        Row(row.number, [field(n, cell) for n, cell in enumerate(row.cells, start=1)])
        for row in csv_rows(body, delimiter, notes)
    )
    header = Row(1, settings.get("columns", "").split(delimiter), Form.HEADER)
    tables = []
    for is_cloze, run in groupby(rows, key=_is_cloze):
        if is_cloze:
            pairs = [pair for row in run for pair in _cloze_pairs(row)]
            tables.append(Table(pairs, Origin.PAIRS))
        else:
            cards = [Row(row.number, list(map(_filled_in, row.cells))) for row in run]
            tables.append(Table([header, *cards], Origin.CARDS))
    return tables


def _settings(top: list[str]) -> dict[str, str]:
    lines = filter(_SETTING.match, takewhile(lambda line: line.startswith("#"), top))
    pairs = (line[1:].split(":", 1) for line in lines)
    return {name: value.strip(" ") or value for name, value in pairs}


def _unnamed_separator(top: list[str]) -> str:
    """What parts the fields of most cards, in an export that does not say."""
    if delimiter := delimiter_of(top, is_sheet=False):
        return delimiter
    if any("\t" in line for line in top):
        return "\t"
    lines = [line for line in top if not line.startswith("#")]
    has_sentences = any(map(_DELETION.search, lines))
    # The marks in "&nbsp;" and in "{{c1,2::word}}" part nothing.
    cards = [_filled_in(without_html(line, ANY_TAG)) for line in lines]
    for mark in ";|,":
        may_be_prose = has_sentences or mark == ","
        pattern = re.compile(f"[{mark}](?! )" if may_be_prose else f"[{mark}]")
        if share(cards, pattern.search) > 0.5:
            return mark
    return "\t"


def _is_cloze(row: Row) -> bool:
    return any(map(_DELETION.search, row.filled[:1]))


def _cloze_pairs(row: Row) -> Iterator[Row]:
    """Each deletion is a word, and the whole sentence is its clue."""
    sentence, *extras = row.filled
    clue = _filled_in(sentence)
    for word in dict.fromkeys(_DELETION.findall(sentence)):
        yield Row(row.number, [word, clue, *extras], Form.EXACT)


def _filled_in(text: str) -> str:
    for _ in range(3):  # Deletions nest about this deep.
        text = _DELETION.sub(r"\1", text)
    return text


def quizlet_cards(line: str) -> str:
    """A line for each card, if Quizlet put them all on one, between semicolons."""
    for mark in ("\t", ",(?! )", " - ", ": ?", " ?= ?"):
        # A semicolon that starts no card is punctuation.
        between = ";" if mark == "\t" else ";(?! )"
        cards = re.split(f"{between}(?=[^;]*{mark})", line.rstrip("; "))
        if len(cards) > 1 and re.search(mark, cards[0]):
            return "\n".join(re.sub(mark, "\t", card, count=1) for card in cards)
    return ""
