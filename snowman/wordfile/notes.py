"""Notes on the lines of a word list that were left out, or that took a guess."""

import sys
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from snowman.text import counted, printable, shortened

# Why several steps of the reader may leave a line out.
A_FORM = "it is a line for a name or a date"
A_TOTAL = "it is a row of totals"
A_REMARK = "it is a remark on another entry"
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


class NoteKind(Enum):
    """What a note says of its place in the list."""

    TITLE = auto()  # It is left out, as a title.
    LEFT_OUT = auto()  # For any other reason.
    DUPLICATE = auto()
    DOUBT = auto()  # It is played, but perhaps not as the teacher meant.
    LAYOUT = auto()  # How the lines from here on are read.

    @property
    def is_left_out(self) -> bool:
        """Whether the text of such a note is not played at all."""
        return self in (NoteKind.TITLE, NoteKind.LEFT_OUT)


class Note(NamedTuple):
    """What the teacher is told, and which part of the list it concerns."""

    kind: NoteKind
    line: int  # 0 if it has none.
    remark: str
    subject: str = ""  # The text that it is about, if the remark does not name that.
    column: int | None = None
    last_line: int = 0  # If it concerns the lines below its own too.

    def __str__(self) -> str:
        text = self.remark
        if self.subject:
            # Word shows no line numbers, so the teacher needs something to search for.
            verb = "is not played:" if self.kind.is_left_out else "is"
            text = f"{excerpt(self.subject)} {verb} {text}"
        return f"line {self.line}: {text}" if self.line else text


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
        titles = sum(note.kind is NoteKind.TITLE for note in self._kept)
        return len(self._kept) + self._not_kept - max(0, titles - 1)

    def add(self, note: Note) -> None:
        """Keep a note or, once there are very many, only count it."""
        self._last_line = max(self._last_line, note.line)
        if len(self._kept) < _MOST_KEPT:
            self._kept.append(note)
        else:
            self._not_kept += 1

    def explain(self, line: int, remark: str, last_line: int = THE_END) -> None:
        """Note how the list is read from a line on, or with 0, how all of it is."""
        self.add(Note(NoteKind.LAYOUT, line, remark, last_line=last_line))

    def doubt(self, line: int, text: str, fate: str, column: int | None = None) -> None:
        """Note a guess about some text that is played, such as "read as 3 words"."""
        self.add(Note(NoteKind.DOUBT, line, fate, text, column))

    def leave_out(
        self, line: int, text: str, reason: str, column: int | None = None
    ) -> None:
        """Note that some text is not played, and why."""
        self.add(Note(NoteKind.LEFT_OUT, line, reason, text, column))

    def leave_out_title(self, line: int, text: str, column: int | None = None) -> None:
        """Note that some text is not played, since it is a title."""
        self.add(Note(NoteKind.TITLE, line, "it is a title", text, column))

    def take(self, source: "Notes", chosen: Iterable[Note]) -> None:
        """Add some of another list's notes. Any that it only counted may matter too."""
        for note in chosen:
            self.add(note)
        if source._not_kept:
            self._not_kept += source._not_kept
            self._last_line = max(self._last_line, source._last_line)

    def summary(self) -> list[str]:
        """The notes to print, a line each."""
        in_order = sorted(self._kept, key=lambda note: note.line)
        titles = [note for note in in_order if note.kind is NoteKind.TITLE]
        others = [note for note in in_order if note.kind is not NoteKind.TITLE]
        # A term's list repeats many words, and those must not hide a doubtful one.
        others.sort(key=lambda note: note.kind is NoteKind.DUPLICATE)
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


def _on_titles(titles: list[Note]) -> str:
    """One line for all the titles. It quotes those that are likeliest to be words."""
    texts = sorted(
        dict.fromkeys(excerpt(note.subject) for note in titles),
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
