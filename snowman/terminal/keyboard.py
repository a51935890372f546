"""Reading a line, from a person or from a pipe."""

import locale
import select
import signal
import sys
from contextlib import suppress
from typing import NamedTuple

from snowman.terminal.output import say
from snowman.terminal.signals import Signalled, raising_on
from snowman.terminal.streams import is_editor_window, is_terminal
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


def has_waiting_input() -> bool:
    """Whether the player has typed ahead."""
    if sys.platform == "win32":
        import msvcrt

        return bool(msvcrt.kbhit())
    return bool(select.select([sys.stdin], [], [], 0)[0])


def drop_waiting_input() -> None:
    """Forget what the player has typed ahead."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def secret_may_show() -> bool:
    """Whether there is a window in which `read_unseen` cannot hide the typing."""
    has_window = sys.stdout.isatty() or is_terminal(sys.stderr)
    return has_window and not is_terminal(sys.stdin)


def read_line(prompt: str) -> Line:
    """Read a line. Raises EOFError at the end of input, and Signalled after Ctrl-Z."""
    if sys.platform == "win32" and is_terminal(sys.stdin):
        from snowman.terminal.windows_console import read_forgotten_line

        typed = read_forgotten_line(prompt)
        return Line(_tidied(typed), prompt + typed)
    if not (has_keyboard() and sys.stdout.isatty()):
        say(prompt, end="")
        try:
            return Line(_tidied(_read_piped_line()))
        finally:
            say()  # No Enter key has ended the prompt's line.
    editor = _enable_line_editing()
    try:
        with raising_on("SIGCONT"):
            # The prompt has no color, because readline would miscount its width.
            typed = input(prompt)
    except UnicodeDecodeError:
        return Line("\N{REPLACEMENT CHARACTER}")
    except EOFError:
        say()
        raise
    if is_terminal(sys.stdin) and not editor and has_waiting_input():
        return Line(_tidied(typed))  # More pasted lines are on the screen already.
    shown = (prompt + typed).expandtabs()
    if editor == "libedit":
        shown += " "  # Its cursor starts a new row when a line just fills one.
    return Line(_tidied(typed), "".join("^_" if c < " " else c for c in shown))


def read_unseen(prompt: str) -> str:
    """Read a line without showing it, where that can be done."""
    from getpass import getpass  # Only two players need it.

    while True:
        try:
            if not is_terminal(sys.stdin):
                return read_line(prompt).text  # getpass would ignore a script's pipe.
            # As exceptions, these let getpass switch the echo back on first.
            with raising_on("SIGTSTP", "SIGTERM", "SIGHUP", "SIGQUIT"):
                return _tidied(getpass(prompt, sys.stdout))
        except UnicodeDecodeError:
            say()
            return "\N{REPLACEMENT CHARACTER}"
        except Signalled as arrival:
            signal.raise_signal(arrival.number)  # Only Ctrl-Z comes back from this.


def _tidied(line: str) -> str:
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
        if locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX"):
            return ""  # As with LC_ALL=C. There, readline would swallow "é" and "к".
        try:
            import readline  # Importing it is what switches them on.
        except ImportError:
            return ""
        readline.set_auto_history(False)  # A history would grow without end.
        return "libedit" if "libedit" in (readline.__doc__ or "") else "readline"
    return ""


def _read_piped_line() -> str:
    """The next line. Input that cannot be read, or never ends a line, has ended."""
    line = ""
    if sys.stdin is not None:
        with suppress(OSError, ValueError):
            line = sys.stdin.readline(_ENDLESS_LINE)
    if not line or len(line) == _ENDLESS_LINE:
        raise EOFError
    return line
