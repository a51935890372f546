"""The one interpreter: tables of any format go in, and words with clues come out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from snowman.entry import WordListError
from snowman.text import shortened
from snowman.wordfile import choices, remarks, titles
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.choices import Choice
from snowman.wordfile.columns import Columns
from snowman.wordfile.contents import is_grammar
from snowman.wordfile.header import Header, find_header
from snowman.wordfile.notes import A_TITLE, Notes
from snowman.wordfile.rows import (
    MOST_COLUMNS,
    SAMPLE,
    Candidate,
    Form,
    Origin,
    Row,
    Table,
    has_letters,
    word_count,
)
from snowman.wordfile.separators import split_clue

# A remark in round brackets, or a pronunciation in square ones or between slashes.
_AFTER_THE_WORD = re.compile(
    r"(.*\S)(?:"
    r"(?: +\(|(?<=[a-z])\((?=[\u0370-\uffff])| *\uff08)([^()]+)[)\uff09]"
    r"| +/[^/ ][^/]*/"
    r"|(?: +|(?<=[a-z])(?!.[a-z]+\]))\[[^][]+\])"
)
_SPACE_TO_WRITE = re.compile(r"(?:^| +)(?:___|\.{5})[_. ]*$")


class Interpreter:
    """Decides on each table's header and columns, and can say what it decided."""

    def __init__(self, wanted: Sequence[str], notes: Notes) -> None:
        """`wanted` is what --columns names: nothing, the word, or word and clue."""
        self.account = ""  # Which columns were played, in the first table with several.
        self._wanted = wanted
        self._notes = notes
        self._has_found_wanted = False
        self._titles_seen: list[str] = []

    def candidates(self, tables: Iterable[Table]) -> Iterator[Candidate]:
        """The words and clues of every table."""
        for table in tables:
            rows = _rows_of(table)
            if top := list(islice(rows, SAMPLE)):
                yield from self._read(top, rows, table.origin)
        if self._titles_seen and not self._has_found_wanted:
            raise WordListError(
                f"--columns {shortened(','.join(self._wanted), 60)} names a column that"
                f" is not there; the columns are {', '.join(self._titles_seen[:40])}"
            )

    def _read(
        self, top: list[Row], rest: Iterator[Row], origin: Origin
    ) -> Iterator[Candidate]:
        if (
            len(top) == 1
            and origin is Origin.SHEET
            and not self._wanted
            and _is_a_list(top[0])
        ):
            top = list(_stood_on_end(top[0]))
        names = [name for name in self._wanted if not name.isdecimal()]
        header = find_header(top, origin, names)
        body = self._below(header, top)
        if not body:
            return
        columns = Columns(header, body, origin)
        chosen = self._choose(columns)
        if chosen and not self.account and (columns.is_a_table or self._wanted):
            self.account = remarks.account(chosen, columns)
        names_again = header.row.cells if header else None  # As on each printed page.
        for row in chain(body, rest):
            if not chosen:
                self._notes.add(row.number, "not played: it lacks the chosen columns")
            elif row.cells != names_again:
                yield from self._in_row(row, chosen, columns)

    def _below(self, header: Header | None, top: list[Row]) -> list[Row]:
        """The rows under the header, after a note on each one above it."""
        if header is None:
            return top
        index = top.index(header.row)
        for row in top[:index]:
            self._notes.leave_out(row.number, A_TITLE)
        if not header.is_sure or header.row is top[-1]:
            self._notes.add(
                header.row.number, "not played: it seems to name the columns"
            )
        return top[index + 1 :]

    def _choose(self, columns: Columns) -> list[Choice]:
        if not self._wanted:
            chosen = choices.best_choices(columns)
            if doubt := remarks.doubt(chosen, columns):
                self._notes.add(columns.body[0].number, doubt)
            return chosen
        found = [n for n in map(columns.find, self._wanted) if n is not None]
        if len(found) == len(self._wanted):
            self._has_found_wanted = True
            return [Choice(*found)]
        self._titles_seen = max(columns.titles(), self._titles_seen, key=len)
        return []

    def _in_row(
        self, row: Row, chosen: list[Choice], columns: Columns
    ) -> Iterator[Candidate]:
        for word_column, clue_column in chosen[: len(row.cells)]:
            word, clue = row.cell(word_column), row.cell(clue_column)
            if word or clue or len(chosen) == 1:
                yield _tidied(
                    Candidate(row.number, word, clue, row.form), columns.origin
                )
        if len(row.cells) > columns.width and not self._wanted:
            unused = set(range(columns.width, len(row.cells))).difference(*chosen)
            if any(has_letters(row.cells[column]) for column in unused):
                self._notes.add(row.number, "only its word and clue cells are used")


def _rows_of(table: Table) -> Iterator[Row]:
    for row in table.rows:
        if len(row.cells) > MOST_COLUMNS and len(row.filled) > MOST_COLUMNS:
            yield from _stood_on_end(row)
        elif any(row.cells):
            yield row


def _is_a_list(row: Row) -> bool:
    """Whether a sheet's only row holds words, and not clues or blanks to fill."""
    sizes = [word_count(cell) for cell in row.cells if has_letters(cell)]
    if len(sizes) < 3 or any(cell.endswith((":", "_")) for cell in row.cells):
        return False
    return max(sizes) == 1 or (len(sizes) > 5 and sizes[1::2].count(1) > len(sizes) / 4)


def _stood_on_end(row: Row) -> Iterator[Row]:
    """A row for each cell, where a list of words runs across the page."""
    return (Row(row.number, [cell], Form.EXACT) for cell in row.filled)


def _tidied(candidate: Candidate, origin: Origin) -> Candidate:
    """The word without a bullet, a star, a blank to fill or a remark in brackets."""
    number, word, clue, form = candidate
    if form is Form.EXACT or len(word) > 300 or (word.isalpha() and clue[:3] != "___"):
        return candidate
    if origin is not Origin.PAIRS and form is Form.LISTED:
        word = without_bullet(word)
        if not clue and not word.endswith(":"):
            word, clue = split_clue(word)
    if not titles.starts_a_form(word):
        word, clue = _SPACE_TO_WRITE.sub("", word), clue if clue.strip("_ ") else ""
    while match := _AFTER_THE_WORD.fullmatch(word := word.rstrip("*†• ")):
        remark = "" if not match[2] or is_grammar(match[2]) else match[2]
        if remark and clue:
            break
        word, clue = match[1], clue or remark
    return Candidate(number, word, clue, form)
