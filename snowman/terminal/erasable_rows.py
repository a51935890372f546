"""The rows at the foot of the window that can still be rubbed out."""

import os
import sys

from colorama import Cursor, ansi

from snowman.terminal.keyboard import read_line
from snowman.terminal.output import say
from snowman.terminal.signals import Signalled
from snowman.text import display_height, uncolored


class ErasableRows:
    """Remembers what it drew, and what was typed below that, until told to keep it."""

    def __init__(self) -> None:
        self._rows: list[str] = []

    def draw(self, rows: list[str]) -> None:
        """Print some rows over the last ones, in one write so that nothing flickers."""
        say(self._erasing() + "".join(f"{row}\n" for row in rows), end="")
        self._rows = rows

    def keep(self) -> None:
        """Leave what is drawn on the screen for good."""
        self._rows = []

    def ask(self, prompt: str) -> str:
        """Read a line below the rows. It is rubbed out with them."""
        while True:
            rows = self._rows
            self.keep()  # Unless the line ends as usual, its height is unknown.
            try:
                line = read_line(prompt)
            except Signalled:
                self.draw(rows)  # After Ctrl-Z, below what the shell has written.
                continue
            if rows and line.echo is not None:
                self._rows = [*rows, line.echo]
            return line.text

    def ask_and_erase(self, prompt: str) -> str:
        """Read a line, and rub out the rows, even after Ctrl-D or Ctrl-C."""
        rows = self._rows
        try:
            return self.ask(prompt)
        except (EOFError, KeyboardInterrupt) as stop:
            if isinstance(stop, KeyboardInterrupt):
                say()  # Nothing has ended the prompt's line.
            self._rows = [*rows, prompt]
            raise
        finally:
            self.draw([])

    def _erasing(self) -> str:
        """The codes that erase the rows, and go back to where they began."""
        if not self._rows:
            return ""
        window = os.get_terminal_size(sys.stdout.fileno()).columns or 80
        rows = sum(display_height(uncolored(row), window) for row in self._rows)
        # The first row is cleared by itself, because a terminal may copy the whole
        # screen to its scrollback when that is cleared from the top corner.
        first_row = "\r" + Cursor.UP(rows) + ansi.clear_line()
        return first_row + Cursor.DOWN() + ansi.clear_screen(0) + Cursor.UP()
