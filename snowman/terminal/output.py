"""Printing, and what the screen can show."""

import errno
import io
import math
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TextIO

from colorama import Cursor, ansi, just_fix_windows_console

from snowman.terminal.device import is_editor_window, is_terminal
from snowman.text import columns, printable

_COLOR = re.compile(r"\x1b\[\d+m")


@contextmanager
def prepared() -> Iterator[None]:
    """Set up the standard streams, and put them back for a calling program."""
    if sys.stdout is None:
        raise OSError("standard output is closed")
    just_fix_windows_console()
    # Windows would use an old code page for a pipe or a file, and lose letters.
    needs_utf_8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    with ExitStack() as afterwards:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                afterwards.callback(
                    _reconfigure, stream, stream.encoding, stream.errors
                )
                # Invalid bytes that are typed are just a bad guess.
                errors = "surrogateescape" if stream is sys.stdin else stream.errors
                _reconfigure(
                    stream, "utf-8" if needs_utf_8 else stream.encoding, errors
                )
        yield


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
    if sys.platform == "win32" and is_terminal(sys.stdout):
        return "WT_SESSION" in os.environ  # The older console has no emoji.
    return os.environ.get("TERM") not in ("linux", "dumb", "vt100", "vt220")


def size() -> tuple[int | None, int | None]:
    """The window's columns and rows. A pipe has neither, unless COLUMNS is set."""
    width = height = 0
    with suppress(AttributeError, OSError, ValueError):
        width, height = os.get_terminal_size(sys.stdout.fileno())
    with suppress(KeyError, ValueError):
        if (chosen := int(os.environ["COLUMNS"])) > 0:
            width = min(chosen, width or chosen)
    return width or None, height or None


def erasing(lines: list[str]) -> str:
    """The codes that erase these last lines, and go back to where they began."""
    window = os.get_terminal_size(sys.stdout.fileno()).columns or 80
    widths = map(columns, _COLOR.sub("", "\n".join(lines)).split("\n"))
    rows = sum(max(1, math.ceil(width / window)) for width in widths)
    # The first row is cleared by itself, because a terminal may copy the whole
    # screen to its scrollback when that is cleared from the top corner.
    first_row = "\r" + Cursor.UP(rows) + ansi.clear_line()
    return first_row + Cursor.DOWN() + ansi.clear_screen(0) + Cursor.UP()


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
    """Print one line on standard error, if there is one to print on."""
    if sys.stderr is None:
        return
    try:
        print(f"snowman: {printable(text)}", file=sys.stderr, flush=True)
    except OSError:
        _drop_unwritten(sys.stderr)


def abandon_output() -> None:
    """Give up on unwritten text, so that Python's last flush cannot fail again."""
    if sys.stdout is not None:
        _drop_unwritten(sys.stdout)


def _reconfigure(stream: io.TextIOWrapper, encoding: str, errors: str | None) -> None:
    # Python refuses once a line has been read, as a calling program may have done.
    with suppress(OSError, ValueError):
        stream.reconfigure(encoding=encoding, errors=errors)


def _drop_unwritten(stream: TextIO) -> None:
    """Flush a stream into nowhere, then point it back at where it was."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
        original = os.dup(stream.fileno())
        os.dup2(nowhere.fileno(), stream.fileno())
        stream.flush()
        os.dup2(original, stream.fileno())
        os.close(original)
