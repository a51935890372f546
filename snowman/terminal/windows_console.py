"""Reading a line at a Windows console, which must not remember it.

The console keeps every line that input() reads, and Up would give the next child the
last one's answers. It keeps nothing of what is read key by key.
"""

import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import closing

from snowman.terminal.output import say
from snowman.text import display_width

_CTRL_C, _CTRL_D, _CTRL_Z = "\x03", "\x04", "\x1a"
# The bits of a console's mode for Ctrl-C, whole lines, their echo and escape codes.
_LINE_EDITING = 0x001 | 0x002 | 0x004 | 0x200


def line_from(keys: Iterable[str], echo: Callable[[str], None]) -> str:
    """The line that some keys make. Each change to it is echoed."""
    typed = ""
    for key in keys:
        if key == "\r":
            return typed
        if key == _CTRL_C:
            raise KeyboardInterrupt
        if key in (_CTRL_D, _CTRL_Z) and not typed:
            break
        if key == "\b":
            echo("\b \b" * display_width(typed[-1:]))
            typed = typed[:-1]
        elif key.isprintable() or key.isspace():
            shown = key if key.isprintable() else " "
            echo(shown)
            typed += shown
    raise EOFError


if sys.platform == "win32":
    import ctypes
    import msvcrt

    def read_forgotten_line(prompt: str) -> str:
        """Read a line as input() does, but keep it out of the console's history."""
        say(prompt, end="")
        try:
            with closing(_keys()) as keys:
                typed = line_from(keys, _echo)
        except EOFError:
            say()
            raise
        say()
        return typed

    def _echo(text: str) -> None:
        """Show typing on the console, even if the game's output goes elsewhere."""
        for character in text:
            msvcrt.putwch(character)

    def _keys() -> Generator[str, None, None]:
        """Each character as it is typed. A key such as Up makes none."""
        # msvcrt.getwch() will not do, since it cannot tell such a key from "à".
        kernel = ctypes.windll.kernel32
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        mode, count, key = ctypes.c_ulong(), ctypes.c_ulong(), ctypes.c_wchar()
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        kernel.SetConsoleMode(console, mode.value & ~_LINE_EDITING)
        try:
            while kernel.ReadConsoleW(
                console, ctypes.byref(key), 1, ctypes.byref(count), None
            ):
                yield key.value
        finally:
            kernel.SetConsoleMode(console, mode)
