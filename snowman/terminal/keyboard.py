"""Reading a line, from a person or from a pipe."""

import sys
from contextlib import suppress
from typing import NamedTuple

from snowman.terminal.device import has_waiting_input, is_editor_window, is_terminal
from snowman.terminal.output import say
from snowman.terminal.signals import watching_for_resume
from snowman.text import shortened, without_invisibles

_LONGEST_LINE = 1_000  # Far more than any answer or clue needs.
_ENDLESS_LINE = 20_000_000


class Line(NamedTuple):
    """A line that was read."""

    text: str  # Tidied, for the game.
    echo: str | None = None  # As it stands on the screen, if that is known.


def has_keyboard() -> bool:
    """Whether a person is typing, and not a script."""
    return is_terminal(sys.stdin) or is_editor_window(sys.stdin)


def read_line(prompt: str) -> Line:
    """Read a line. Raises EOFError at the end of input, and Resumed after Ctrl-Z."""
    if not (has_keyboard() and sys.stdout.isatty()):
        say(prompt, end="")
        try:
            return Line(tidied(_read_piped_line()))
        finally:
            say()  # No Enter key has ended the prompt's line.
    editor = _enable_line_editing()
    try:
        with watching_for_resume():
            # The prompt has no color, because readline would miscount its width.
            typed = input(prompt)
    except UnicodeDecodeError:
        return Line("\N{REPLACEMENT CHARACTER}")
    except EOFError:
        say()
        raise
    if is_terminal(sys.stdin) and not editor and has_waiting_input():
        return Line(tidied(typed))  # More pasted lines are on the screen already.
    shown = (prompt + typed).expandtabs()
    if editor == "libedit":
        shown += " "  # Its cursor starts a new row when a line just fills one.
    return Line(tidied(typed), "".join("^_" if c < " " else c for c in shown))


def tidied(line: str) -> str:
    """A line of a sensible length, without stray spaces or invisible characters."""
    line = shortened(line.strip(), _LONGEST_LINE)
    if any("\udc80" <= character <= "\udcff" for character in line):  # Not UTF-8.
        # On Windows, a script may well pipe its guesses in the old code page.
        encoding = "mbcs" if sys.platform == "win32" else "utf-8"
        line = line.encode(errors="surrogateescape").decode(encoding, errors="replace")
    return " ".join(without_invisibles(line).split())


def _enable_line_editing() -> str:
    """Give input() its arrow keys. Returns the name of what provides them, if any."""
    if sys.platform != "win32":
        try:
            import readline  # Importing it is what switches them on.
        except ImportError:
            return ""
        readline.set_auto_history(False)  # A history would grow without end.
        return "libedit" if "libedit" in (readline.__doc__ or "") else "readline"
    return "console"


def _read_piped_line() -> str:
    """The next line. Input that cannot be read, or never ends a line, has ended."""
    line = ""
    if sys.stdin is not None:
        with suppress(OSError, ValueError):
            line = sys.stdin.readline(_ENDLESS_LINE)
    if not line or len(line) == _ENDLESS_LINE:
        raise EOFError
    return line
