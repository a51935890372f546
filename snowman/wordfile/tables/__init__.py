"""Stage 3: tables become words and clues. The way in is `TableReader`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from snowman.text import shortened
from snowman.vocabulary.entry import WordListError
from snowman.wordfile.column_names import MOST_ROWS_ABOVE
from snowman.wordfile.notes import A_TOTAL, LACKS_A_WORD, THE_END, Note, NoteKind, Notes
from snowman.wordfile.outline import Outline
from snowman.wordfile.rows import (
    SAMPLE,
    Candidate,
    Form,
    Origin,
    Row,
    Source,
    Table,
    has_letters,
)
from snowman.wordfile.tables.account import account, account_of_a_week, doubt, source_of
from snowman.wordfile.tables.column_choice import Choice, best_choices
from snowman.wordfile.tables.columns import Columns
from snowman.wordfile.tables.crowded_rows import (
    is_a_list,
    listed_words,
    single_rows,
    stood_on_end,
)
from snowman.wordfile.tables.header import Header, find_header
from snowman.wordfile.tables.patterns import are_patterns, pattern_words
from snowman.wordfile.tables.week_marks import WeekMarker, mentions_weeks
from snowman.wordfile.tables.word_cell import tidied
from snowman.wordfile.week_names import week_name

__all__ = ["TableReader", "account_of_a_week", "mentions_weeks"]

_A_HEADER = "it seems to name the columns"
_LACKS_COLUMNS = "it lacks the chosen columns"
_HAS_MORE_CELLS = "cut short: only its word and clue cells are used"
_NOT_A_PATTERN = "played as a word with a clue, though it may be a spelling pattern"
_NO_ROW = Row(0, ())
_TOTALS = ("Total", "Totals", "Grand Total", "Grand total", "TOTAL")


class TableReader:
    """Decides on each table's header and columns, and can say what it decided."""

    def __init__(self, wanted: Sequence[str], notes: Notes, outline: Outline) -> None:
        """`wanted` is what --columns names: nothing, the word, or word and clue."""
        self.account = ""  # Which columns were played, in the first table with several.
        self._wanted = wanted
        self._notes = notes
        self._outline = outline
        self._has_found_wanted = False
        self._titles_seen: list[str] = []
        self._sources: dict[int, Source] = {}  # Of this table, by the column of words.

    def candidates(self, tables: Iterable[Table]) -> Iterator[Candidate]:
        """The words and clues of every table."""
        for table in tables:
            rows = (row for row in single_rows(table.rows) if any(row.cells))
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
        is_lone_row = len(top) == 1 and origin is Origin.SHEET
        if is_lone_row and not self._wanted and is_a_list(top[0]):
            top = list(stood_on_end(top[0]))
        header = find_header(top, origin, self._wanted)
        body = self._below(header, top)
        if not body:
            return
        columns = Columns(header, body, origin)
        chosen = self._choose(columns)
        self._sources = {}
        if chosen and (columns.is_a_table or self._wanted):
            self._account_for(chosen, columns)
        rows: Iterator[Row] = chain(body, rest)
        if origin is not Origin.PAIRS:  # Such lines were marked as they were typed.
            marker = WeekMarker(columns, self._outline)
            for row in top[: -len(body)]:
                marker.mark_heading(row)
            rows = marker.entry_rows(rows)
        candidates = self._in_rows(rows, chosen, columns)
        yield from candidates if self._wanted else self._with_patterns_read(candidates)

    def _in_rows(
        self, rows: Iterator[Row], chosen: list[Choice], columns: Columns
    ) -> Iterator[Candidate]:
        header = columns.header
        names_again = header.row.cells if header else None  # As on each printed page.
        for row, below in pairwise(chain(rows, [_NO_ROW])):
            if below is _NO_ROW and _is_a_total(row):
                self._notes.leave_out(row.number, row.text, A_TOTAL)
            elif not chosen:
                self._notes.leave_out(row.number, row.text, _LACKS_COLUMNS)
            elif self._wanted and header and _is_in_other_columns(row, chosen[0]):
                continue  # Another group's column is longer.
            elif not row.cell(chosen[0].word) and _is_beside(row, chosen):
                self._outline.set_apart(row.number, row.text, Form.BESIDE)
            elif row.cells != names_again:
                yield from self._in_row(row, chosen, columns)

    def _account_for(self, chosen: list[Choice], columns: Columns) -> None:
        """The first table has the opening line. A later one may need a note."""
        self._sources = {choice.word: source_of(choice, columns) for choice in chosen}
        sentence = account(list(self._sources.values()))
        self.account = self.account or sentence
        if sentence != self.account and set(columns.cells).difference(*chosen):
            self._note_on_table(columns, f"in this table: {sentence}")

    def _note_on_table(self, columns: Columns, text: str) -> None:
        first, last = columns.body[0], columns.body[-1]
        goes_on = len(columns.body) >= SAMPLE - MOST_ROWS_ABOVE
        self._notes.explain(first.number, text, THE_END if goes_on else last.number)

    def _below(self, header: Header | None, top: list[Row]) -> list[Row]:
        """The rows under the header, with each one above it set apart."""
        if header is None:
            return top
        index = top.index(header.row)
        for row in top[:index]:
            self._outline.set_apart(row.number, row.text, Form.HEADING)
        if len(header.row.filled) == 1 and week_name(header.row.text):
            self._outline.set_apart(header.row.number, header.row.text, Form.HEADING)
        elif not header.is_sure or header.row is top[-1]:
            note = Note(
                NoteKind.LEFT_OUT, header.row.number, _A_HEADER, header.row.text
            )
            last_line = THE_END if len(top) == SAMPLE else top[-1].number
            self._notes.add(note._replace(last_line=last_line))
        return top[index + 1 :]

    def _choose(self, columns: Columns) -> list[Choice]:
        if not self._wanted:
            chosen = best_choices(columns)
            if note := doubt(chosen, columns):
                self._note_on_table(columns, note)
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
        for note in row.doubts:
            # A column that has nothing but errors could not be chosen.
            is_chosen = any(note.column in choice for choice in chosen)
            if is_chosen or note.column not in columns.cells:
                self._notes.add(note)
        for word_column, clue_column in chosen[: len(row.cells)]:
            word, clue = row.cell(word_column), row.cell(clue_column)
            if not word and (clue or len(chosen) == 1):
                text = clue or row.text
                self._notes.leave_out(row.number, text, LACKS_A_WORD, word_column)
            elif word:
                looks = (row.form, row.is_highlighted, word in row.quoted)
                column = None if columns.origin is Origin.PAIRS else word_column
                source = self._sources.get(word_column)
                raw = Candidate(row.number, word, clue, *looks, column, source)
                if word_column in columns.of_lists:
                    for item in listed_words(word):
                        yield tidied(raw._replace(word=item, clue=""), columns.origin)
                else:
                    yield tidied(raw, columns.origin)
        if len(row.cells) > columns.width and not self._wanted:
            unused = set(range(columns.width, len(row.cells))).difference(*chosen)
            if any(has_letters(row.cells[column]) for column in unused):
                self._notes.doubt(row.number, row.text, _HAS_MORE_CELLS)

    def _with_patterns_read(self, rest: Iterator[Candidate]) -> Iterator[Candidate]:
        """The candidates. In a list of spelling patterns, each gives its words."""
        top = list(islice(rest, SAMPLE))
        has_patterns = are_patterns(top)
        for candidate in chain(top, rest):
            words = pattern_words(candidate)
            if words and has_patterns:
                fate = f"read as {len(words)} words of one pattern"
                self._notes.doubt(candidate.number, candidate.clue, fate)
                yield from (candidate._replace(word=word, clue="") for word in words)
                continue
            if words:
                self._notes.doubt(candidate.number, candidate.word, _NOT_A_PATTERN)
            yield candidate


def _is_in_other_columns(row: Row, choice: Choice) -> bool:
    """Whether a row has nothing in the chosen columns, not even an error."""
    return not (row.cell(choice.word) or row.cell(choice.clue) or row.doubts)


def _is_beside(row: Row, chosen: list[Choice]) -> bool:
    """Whether a row has one cell of text, which is in none of the columns of words."""
    is_lone = len(row.filled) == 1 and has_letters(row.text) and not row.doubts
    return is_lone and not any(row.cell(word) for word, _ in chosen)


def _is_a_total(row: Row) -> bool:
    label, *figures = row.filled
    are_figures = bool(figures) and not any(map(has_letters, figures))
    return label.rstrip(":") in _TOTALS and are_figures
