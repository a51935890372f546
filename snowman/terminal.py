"""The keyboard and the screen, and all the ways that they can fail."""

import io
import os
import signal
import sys
from contextlib import suppress
from getpass import getpass
from typing import TextIO

from colorama import Style, just_fix_windows_console

from snowman.text import printable, shortened, without_invisibles

_LONGEST_LINE = 1_000  # Far more than any answer or clue needs.
_ENDLESS_LINE = 20_000_000


def prepare() -> None:
    """Set up the standard streams for a game."""
    if sys.stdout is None:
        raise OSError("standard output is closed")
    just_fix_windows_console()
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Python refuses once a line has been read, as a calling program may have done.
        with suppress(OSError, ValueError):
            sys.stdin.reconfigure(errors="replace")  # Invalid bytes are a bad guess.


def wants_color(choice: str) -> bool:
    """Whether to use color, given --color: auto, always or never."""
    if choice != "auto":
        return choice == "always"
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return os.environ.get("TERM") != "dumb" and sys.stdout.isatty()


def shows_symbols() -> bool:
    """Whether the output can be trusted with emoji and block characters."""
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return False
    if sys.platform == "win32" and sys.stdout.isatty():
        return "WT_SESSION" in os.environ  # The older console has no emoji.
    return os.environ.get("TERM") not in ("linux", "dumb", "vt100", "vt220")


def width() -> int | None:
    """The screen's width in columns, or None if the output is not a screen."""
    with suppress(KeyError, ValueError):
        if (chosen := int(os.environ["COLUMNS"])) > 0:
            return chosen
    with suppress(OSError, ValueError):
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    return None


def say(text: str = "", end: str = "\n") -> None:
    """Print at once. Without the flush, a closed pipe could go unnoticed for ever."""
    try:
        print(text, end=end, flush=True)
    except UnicodeEncodeError:
        if not isinstance(sys.stdout, io.TextIOWrapper):
            raise
        warn(f"some letters show as ? in {sys.stdout.encoding}; use UTF-8 to see them")
        sys.stdout.reconfigure(errors="replace")
        print(text, end=end, flush=True)


def warn(text: str) -> None:
    """Print one line on standard error, if there is one to print on."""
    if sys.stderr is None:
        return
    try:
        print(f"snowman: {printable(text)}", file=sys.stderr, flush=True)
    except OSError:
        _drop_unwritten(sys.stderr)


def ask(prompt: str) -> str:
    """Read a line. Raises EOFError when there is no more input."""
    if not (has_keyboard() and sys.stdout.isatty()):
        say(prompt, end="")
        try:
            return _tidied(_read_piped_line())
        finally:
            say()  # No Enter key has ended the prompt's line.
    _enable_line_editing()
    try:
        # The prompt has no color, because readline would miscount its width.
        return _tidied(input(prompt))
    except EOFError:
        say()
        raise


def ask_unseen(prompt: str) -> str:
    """Read a line like `ask`, without showing what is typed."""
    if not has_keyboard():
        return ask(prompt)
    try:
        return _tidied(getpass(prompt, stream=sys.stdout))
    except UnicodeDecodeError:
        say()
        return "\N{REPLACEMENT CHARACTER}"  # What `ask` makes of invalid bytes.
    except EOFError:
        say()
        raise


def abandon_output() -> None:
    """Give up on unwritten text, so that Python's last flush cannot fail again."""
    if sys.stdout is not None:
        _drop_unwritten(sys.stdout)


def end_as_interrupted(*, color: bool) -> int:
    """Die of SIGINT, so that a shell loop that runs the game stops too."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.stdout.isatty():
        with suppress(OSError):
            say(Style.RESET_ALL if color else "")
    if sys.platform != "win32":
        signal.raise_signal(signal.SIGINT)
    return 128 + signal.SIGINT


def has_keyboard() -> bool:
    """Whether a person is typing, and not a script."""
    return sys.stdin is not None and sys.stdin.isatty()


def _enable_line_editing() -> None:
    """Importing readline is what gives input() its arrow keys."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import readline

            readline.set_auto_history(False)  # A history would grow without end.


def _read_piped_line() -> str:
    """The next line. Input that cannot be read, or never ends a line, has ended."""
    line = ""
    if sys.stdin is not None:
        with suppress(OSError, UnicodeError):
            line = sys.stdin.readline(_ENDLESS_LINE)
    if not line or len(line) == _ENDLESS_LINE:
        raise EOFError
    return line


def _tidied(line: str) -> str:
    return " ".join(without_invisibles(shortened(line.strip(), _LONGEST_LINE)).split())


def _drop_unwritten(stream: TextIO) -> None:
    """Flush a stream into nowhere, then point it back at where it was."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
        original = os.dup(stream.fileno())
        os.dup2(nowhere.fileno(), stream.fileno())
        stream.flush()
        os.dup2(original, stream.fileno())
        os.close(original)
