"""Notes on the lines of a word list that were not played as written."""

from snowman.text import counted

_MOST_SHOWN = 8


class Notes:
    """Keeps the first few notes, and only counts the rest."""

    def __init__(self) -> None:
        self._shown: list[str] = []
        self._more = 0
        self._last_line = 0

    def add(self, line_number: int, text: str) -> None:
        """Note what happened to a line."""
        if len(self._shown) < _MOST_SHOWN:
            self._shown.append(f"line {line_number}: {text}")
        else:
            self._more += 1
            self._last_line = line_number

    def summary(self) -> list[str]:
        """The notes to print, a line each."""
        if not self._more:
            return self._shown
        more = counted(self._more, "more note", "more notes")
        return [*self._shown, f"and {more}, up to line {self._last_line}"]
