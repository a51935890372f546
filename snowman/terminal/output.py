"""Printing, and what the window can show."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from colorama import Cursor

from snowman.terminal.streams import is_editor_window, is_terminal
from snowman.text import printable, wrapped

_A_TALL_WINDOW = 100


def wants_color(choice: str) -> bool:
    """Whether to use color, given --color: auto, always or never."""
    if choice != "auto":
        return choice == "always"
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return os.environ.get("TERM") != "dumb" and is_terminal(sys.stdout)


def can_redraw() -> bool:
    """Whether the typing and the output share a screen whose cursor can move."""
    is_dumb = os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and not is_dumb


def shows_symbols() -> bool:
    """Whether the output can be trusted with emoji and block characters."""
    encoding = getattr(sys.stdout, "encoding", None) or ""
    if not encoding.lower().startswith("utf") or is_editor_window(sys.stdout):
        return False
    return os.environ.get("TERM") not in ("linux", "dumb", "vt100", "vt220")


def size() -> tuple[int | None, int | None]:
    """The window's columns and rows. A pipe has neither, unless COLUMNS is set."""
    width, height = _size_of(sys.stdout)
    with suppress(KeyError, ValueError):
        if (chosen := int(os.environ["COLUMNS"])) > 0:
            width = min(chosen, width or chosen)
    return width or None, height or None


def _size_of(stream: TextIO) -> tuple[int, int]:
    """The columns and rows of a stream's window, or zeros if it has none."""
    with suppress(AttributeError, OSError, ValueError):
        return os.get_terminal_size(stream.fileno())
    return 0, 0


def say(text: str = "", end: str = "\n") -> None:
    """Print at once. Without the flush, a closed pipe could go unnoticed for ever."""
    try:
        print(text + end, end="", flush=True)
    except UnicodeEncodeError:
        if not isinstance(sys.stdout, io.TextIOWrapper):
            raise
        warn(f"some letters show as ? in {sys.stdout.encoding}; use UTF-8 to see them")
        sys.stdout.reconfigure(errors="replace")
        say(text, end)
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error  # That is how Windows reports one.
        raise


def warn(text: str) -> None:
    """Print one line on standard error. A window gets it broken between words."""
    if sys.stderr is None:
        return
    line = f"snowman: {printable(text)}"
    if is_terminal(sys.stderr) and (width := _size_of(sys.stderr)[0]):
        line = "\n".join(wrapped(line.split(" "), width, indent=2))
    try:
        print(line, file=sys.stderr, flush=True)
    except OSError:
        drop_unwritten(sys.stderr)


def scroll_away(*, and_go_up: bool) -> None:
    """Push what a window shows out of view. A pipe has no view."""
    if sys.stdout.isatty():
        rows = size()[1] or _A_TALL_WINDOW
        for _ in range(rows):
            say()  # One at a time, or IDLE would fold them into a button.
        if and_go_up:
            say(Cursor.UP(rows), end="")


def drop_unwritten(stream: TextIO | None) -> None:
    """Send a failed stream nowhere, so that Python's last flush cannot fail again."""
    if stream is not None:
        with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
