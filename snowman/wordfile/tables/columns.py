"""The first rows of a table, seen as columns."""

import re
from itertools import pairwise
from statistics import mean

from snowman.letters import match_key
from snowman.text import printable, shortened
from snowman.wordfile.bullets import has_bullet
from snowman.wordfile.cell_kinds import Content, column_cells, content_of
from snowman.wordfile.column_names import Role, rank_of, role_of
from snowman.wordfile.rows import Origin, Row, has_letters, share, word_count
from snowman.wordfile.separators import is_one_word
from snowman.wordfile.tables.crowded_rows import listed_words
from snowman.wordfile.tables.header import Header, is_lone_heading
from snowman.wordfile.week_names import Kind, kind_of_column, week_name


class Columns:
    """Each column's name, cells and content, by its number counted from 0."""

    def __init__(self, header: Header | None, body: list[Row], origin: Origin) -> None:
        self.header = header
        self.body = body
        self.origin = origin
        names = header.row.cells if header else ()
        self.names = {column: name for column, name in enumerate(names) if name}
        self.roles = {column: role_of(name) for column, name in self.names.items()}
        self.cells = column_cells(_without_titles(body) or body)
        self.contents = {n: content_of(cells) for n, cells in self.cells.items()}
        self.texts = [n for n, content in self.contents.items() if content.is_text]
        self.of_weeks = self._week_columns()
        self.of_lists = [n for n in self.texts if self._has_a_list_in_each_cell(n)]
        counts = {n: sum(map(has_letters, cells)) for n, cells in self.cells.items()}
        most = max(counts.values())
        self.well_filled = [column for column in counts if counts[column] > most / 2]
        # No opening line accounts for a cell beyond this.
        known = [*self.names, *self.well_filled] if self.is_a_table else []
        self.width = 1 + max(known, default=0)

    @property
    def is_a_table(self) -> bool:
        """Whether there was a choice of columns to make."""
        has_several = len(self.cells) > 1 and self.origin is not Origin.PAIRS
        return has_several or bool(self.names)

    def _week_columns(self) -> list[int]:
        """The columns that give each row's week, and then its unit."""
        if self.origin is Origin.PAIRS:
            return []
        kinds = {column: self._kind_of_week(column) for column in self.cells}
        order = {column: kind.value for column, kind in kinds.items() if kind}
        return sorted(order, key=order.__getitem__)[:2]

    def _kind_of_week(self, column: int) -> Kind | None:
        """What a column counts, going by its name or by cells such as "Week 3"."""
        cells = self.cells[column]
        names = [name for name in map(week_name, cells) if name]
        kind = kind_of_column(self.names.get(column, ""))
        if kind and share(cells, lambda cell: re.search("[0-9]", cell)) >= 0.5:
            return kind
        if len(self.cells) == 1 or len(names) < 0.75 * len(cells):
            return None
        # Dates may be clues, or the days on which the words were added.
        are_other_dates = names[0].kind is Kind.DATE and (column > 0 or self.names)
        return None if are_other_dates else names[0].kind

    @property
    def has_a_row_a_week(self) -> bool:
        """Whether each row names a week of its own, and so holds all of its words."""
        if not self.of_weeks:
            return False
        rows = [row for row in self.body if len(row.filled) > 1]
        weeks = [tuple(map(row.cell, self.of_weeks)) for row in rows]
        return all(week[0] and week != above for above, week in pairwise([(), *weeks]))

    def _has_a_list_in_each_cell(self, column: int) -> bool:
        """Whether the cells by each week's name hold lists, such as "cat, dog, hen"."""
        is_under_a_week = week_name(self.names.get(column, "")) is not None
        holds_clues = self.roles.get(column) in (Role.CLUE, Role.LANGUAGE, Role.SIDE)
        if holds_clues or not (self.has_a_row_a_week or is_under_a_week):
            return False
        lists = [listed_words(cell) for cell in self.cells[column]]
        items = [item for words in lists for item in words]
        are_long = share(lists, lambda words: len(words) > 2) > 0.6
        return are_long and share(items, is_one_word) > 0.6

    def find(self, wanted: str) -> int | None:
        """The column with this name, or with this number counted from 1."""
        for column, name in self.names.items():
            if name.casefold() == wanted.casefold() and not wanted.isdecimal():
                return column
        numbers = range(max([*self.names, *self.cells]) + 1)
        return next((column for column in numbers if str(column + 1) == wanted), None)

    def heading(self, column: int) -> str:
        """A column's name as it is printed, unless that may really be a word."""
        name = " ".join(self.names.get(column, "").split())
        is_sure = self.header and self.header.is_sure
        return printable(shortened(name, 30)) if is_sure else ""

    def titles(self) -> list[str]:
        """The number and the heading of every column."""
        every_column = sorted({*self.names, *self.cells})
        return [column_title(str(n + 1), self.heading(n)) for n in every_column]

    def named(self, role: Role) -> list[int]:
        """The columns whose names give them a role, the likeliest first."""
        named = [n for n in self.names if self.roles[n] is role and n in self.cells]
        return sorted(named, key=lambda column: rank_of(self.names[column]))

    def mean_words(self, column: int) -> float:
        """How many words a cell of the column has."""
        return mean(map(word_count, self.cells[column]))

    def has_bullets(self, column: int) -> bool:
        """Whether most of a column's cells start with a bullet or a number."""
        return share(self.cells[column], has_bullet) > 0.6

    def is_numbered(self, column: int) -> bool:
        """Whether a column has bullets, or the one before it has numbers."""
        follows_numbers = self.contents.get(column - 1) is Content.NUMBERS
        return follows_numbers or self.has_bullets(column)

    def is_copy(self, column: int, original: int) -> bool:
        """Whether a column mostly repeats another, perhaps with stress marks."""
        rows = [row for row in self.body if row.cell(column)][:30]
        pairs = [(row.cell(column)[:99], row.cell(original)[:99]) for row in rows]
        return share(pairs, lambda pair: match_key(pair[0]) == match_key(pair[1])) > 0.6


def column_title(number: str, heading: str) -> str:
    """How a message names a column: "2 (Word)", or only "2"."""
    return f"{number} ({heading})" if heading else number


def _without_titles(body: list[Row]) -> list[Row]:
    """Less the headings, and a lone phrase at the top or under one."""
    # They would make a column of words, or of weeks, look like one of phrases.
    kept, may_be_a_title = [], True
    for row in body:
        is_a_heading = is_lone_heading(row)
        is_a_lone_phrase = len(row.filled) == 1 and " " in row.text
        if not (is_a_heading or (may_be_a_title and is_a_lone_phrase)):
            kept.append(row)
        may_be_a_title = is_a_heading
    return kept
