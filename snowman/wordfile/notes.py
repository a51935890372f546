"""Notes on the lines of a word list that were left out, or that took a guess."""

import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from snowman.text import counted, printable, shortened

# What several steps of the reader may find a line to be.
A_TITLE = "a title"
A_FORM = "a line for a name or a date"
A_TOTAL = "a row of totals"
A_REMARK = "a remark on another entry"
A_DUPLICATE = "a duplicate, and counts once"
SIDE_BY_SIDE = "read as lists side by side; if it is one table, add --columns 1,2"

THE_END = sys.maxsize  # The last line of a note that concerns the rest of the list.

_MOST_SHOWN = 8
_MOST_NUMBERED = 32
_MOST_KEPT = 100_000  # More than any term's list has, and few enough to hold.
_MOST_TITLES_QUOTED = 4
_LONGEST_EXCERPT = 40


def excerpt(text: str) -> str:
    """A user's text in quotes, short enough and safe to print in a message."""
    one_line = " ".join(shortened(text, _LONGEST_EXCERPT).split())
    return f'"{printable(one_line)}"'


class Note(NamedTuple):
    """What the teacher is told, and which part of the list it concerns."""

    line: int  # 0 if it has none.
    text: str
    last_line: int
    column: int | None = None
    title: str = ""  # The text in quotes, if it was left out as a title.

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class Notes:
    """The notes on one list, and the few lines that sum them up."""

    def __init__(self) -> None:
        self._kept: list[Note] = []
        self._not_kept = 0
        self._last_line = 0

    def __iter__(self) -> Iterator[Note]:
        return iter(self._kept)

    @property
    def count(self) -> int:
        """How many notes there are. All the titles make one."""
        titles = sum(bool(note.title) for note in self._kept)
        return len(self._kept) + self._not_kept - max(0, titles - 1)

    def add(self, line: int, text: str, last_line: int = THE_END) -> None:
        """Note how the list is read from a line on, or with 0, how all of it is."""
        self._keep(Note(line, text, last_line))

    def add_on_cell(self, line: int, column: int | None, text: str) -> None:
        """Note something about one cell or, with no column, about one line."""
        self._keep(Note(line, text, line, column))

    def add_quoting(
        self, line: int, text: str, fate: str, column: int | None = None
    ) -> None:
        """Note what became of some text, such as "not played" or "read as 3 words"."""
        # Word shows no line numbers, so the teacher needs something to search for.
        self.add_on_cell(line, column, f"{excerpt(text)} is {fate}")

    def leave_out(
        self, line: int, text: str, kind: str, column: int | None = None
    ) -> None:
        """Note that some text is no entry, and what it is instead."""
        quoted = excerpt(text)
        title = quoted if kind == A_TITLE else ""
        self._keep(
            Note(line, f"{quoted} is not played: it is {kind}", line, column, title)
        )

    def take(self, source: "Notes", chosen: Iterable[Note]) -> None:
        """Add some of another list's notes. Any that it only counted may matter too."""
        for note in chosen:
            self._keep(note)
        if source._not_kept:
            self._not_kept += source._not_kept
            self._last_line = max(self._last_line, source._last_line)

    def summary(self) -> list[str]:
        """The notes to print, a line each."""
        in_order = sorted(self._kept, key=lambda note: note.line)
        titles = [note for note in in_order if note.title]
        others = [note for note in in_order if not note.title]
        # A term's list repeats many words, and those must not hide a doubtful one.
        others.sort(key=lambda note: note.text.endswith(A_DUPLICATE))
        room = _MOST_SHOWN - 1 if titles else _MOST_SHOWN
        shown, hidden = others[:room], others[room:]
        if len(titles) == 1:
            shown += titles
        lines = [str(note) for note in sorted(shown, key=lambda note: note.line)]
        if len(titles) > 1:
            lines.insert(0, _on_titles(titles))
        if hidden or self._not_kept:
            more = counted(len(hidden) + self._not_kept, "more note", "more notes")
            where = f"up to line {self._last_line}" if self._not_kept else _on(hidden)
            lines.append(f"and {more}, {where}")
        return lines

    def _keep(self, note: Note) -> None:
        self._last_line = max(self._last_line, note.line)
        if len(self._kept) < _MOST_KEPT:
            self._kept.append(note)
        else:
            self._not_kept += 1


def _on_titles(titles: list[Note]) -> str:
    """One line for all the titles. It quotes those that are likeliest to be words."""
    texts = sorted(
        dict.fromkeys(note.title for note in titles),
        key=lambda text: (any(map(str.isdigit, text)), text.count(" ")),
    )
    quoted = ", ".join(texts[:_MOST_TITLES_QUOTED])
    if len(texts) > _MOST_TITLES_QUOTED:
        quoted += " and others"
    return f"{len(titles):,} titles are not played, {_on(titles)}: {quoted}"


def _on(notes: list[Note]) -> str:
    """Where some notes are: "on line 3, 8" or, of many, "up to line 700"."""
    numbers = sorted({note.line for note in notes})
    if len(numbers) > _MOST_NUMBERED:
        return f"up to line {numbers[-1]}"
    return f"on line {', '.join(map(str, numbers))}"
