"""Notes on the lines of a word list that were left out, or that took a guess."""

from snowman.text import counted, printable, shortened

# What several steps of the reader may find a line to be.
A_TITLE = "a title"
A_FORM = "a line for a name or a date"
A_TOTAL = "a row of totals"
A_REMARK = "a remark on another entry"
SIDE_BY_SIDE = "read as lists side by side; if it is one table, add --columns 1,2"

_MOST_SHOWN = 8
_MOST_NUMBERED = 40
_LONGEST_EXCERPT = 40


def excerpt(text: str) -> str:
    """A user's text in quotes, short enough and safe to print in a message."""
    one_line = " ".join(shortened(text, _LONGEST_EXCERPT).split())
    return f'"{printable(one_line)}"'


class Notes:
    """Keeps the first few notes and the line numbers of some more. Counts the rest."""

    def __init__(self) -> None:
        self._kept: list[tuple[int, str]] = []
        self.count = 0
        self._last_line = 0

    def add(self, line_number: int, text: str) -> None:
        """Note what happened to a line, or with 0, to the whole list."""
        self.count += 1
        self._last_line = max(self._last_line, line_number)
        if len(self._kept) < _MOST_NUMBERED:
            self._kept.append((line_number, text))

    def add_quoting(self, line_number: int, text: str, fate: str) -> None:
        """Note what became of some text, such as "not played" or "read as 3 words"."""
        # Word shows no line numbers, so the teacher needs something to search for.
        self.add(line_number, f"{excerpt(text)} is {fate}")

    def leave_out(self, line_number: int, text: str, kind: str) -> None:
        """Note that some text is no entry, and what it is instead."""
        self.add_quoting(line_number, text, f"not played: it is {kind}")

    def summary(self) -> list[str]:
        """The notes to print, a line each."""
        kept = sorted(self._kept, key=lambda note: note[0])
        lines = [f"line {n}: {text}" if n else text for n, text in kept[:_MOST_SHOWN]]
        if self.count > _MOST_SHOWN:
            more = counted(self.count - _MOST_SHOWN, "more note", "more notes")
            numbers = dict.fromkeys(str(number) for number, _ in kept[_MOST_SHOWN:])
            where = f"on line {', '.join(numbers)}"
            if self.count > _MOST_NUMBERED:
                where = f"up to line {self._last_line}"
            lines.append(f"and {more}, {where}")
        return lines
