"""What a stream really is, and switching a terminal's echo, on each system."""

import os
import sys
from contextlib import suppress
from typing import TextIO

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _ECHO = 0x0004  # ENABLE_ECHO_INPUT

    def _handle(descriptor: int) -> wintypes.HANDLE:
        return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))

    def _mode(descriptor: int) -> int | None:
        mode = wintypes.DWORD()
        get_mode = ctypes.windll.kernel32.GetConsoleMode
        return mode.value if get_mode(_handle(descriptor), ctypes.byref(mode)) else None

    def _is_terminal(descriptor: int) -> bool:
        return _mode(descriptor) is not None  # isatty() is true even of NUL.

    def echoes() -> bool:
        """Whether the keyboard's terminal shows what is typed."""
        return bool((_mode(sys.stdin.fileno()) or 0) & _ECHO)

    def set_echo(on: bool) -> None:
        """Show or hide what is typed."""
        mode = _mode(sys.stdin.fileno()) or 0
        mode = mode | _ECHO if on else mode & ~_ECHO
        ctypes.windll.kernel32.SetConsoleMode(_handle(sys.stdin.fileno()), mode)

    def has_waiting_input() -> bool:
        """Whether the player has typed ahead."""
        return bool(msvcrt.kbhit())

else:
    import select
    import termios

    _LOCAL_FLAGS = 3  # Their place in the list of a terminal's settings.

    def _is_terminal(descriptor: int) -> bool:
        return os.isatty(descriptor)

    def echoes() -> bool:
        """Whether the keyboard's terminal shows what is typed."""
        with suppress(termios.error):
            return bool(termios.tcgetattr(sys.stdin)[_LOCAL_FLAGS] & termios.ECHO)
        return False

    def set_echo(on: bool) -> None:
        """Show or hide what is typed. Lines that were pasted ahead are kept."""
        with suppress(OSError):
            if os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp():
                return  # In the background, the terminal is another program's.
        with suppress(termios.error):
            settings = termios.tcgetattr(sys.stdin)
            flags = settings[_LOCAL_FLAGS]
            settings[_LOCAL_FLAGS] = (
                flags | termios.ECHO if on else flags & ~termios.ECHO
            )
            termios.tcsetattr(sys.stdin, termios.TCSANOW, settings)

    def has_waiting_input() -> bool:
        """Whether the player has typed ahead."""
        return bool(select.select([sys.stdin], [], [], 0)[0])


def is_terminal(stream: TextIO | None) -> bool:
    """Whether a stream is a real terminal, which takes escape codes."""
    with suppress(AttributeError, OSError, ValueError):
        return stream is not None and _is_terminal(stream.fileno())
    return False


def is_editor_window(stream: TextIO | None) -> bool:
    """Whether it only claims to be a terminal, as the shells of IDLE and Thonny do."""
    if stream is None or getattr(stream, "closed", False) or not stream.isatty():
        return False
    with suppress(AttributeError, OSError, ValueError):
        return not os.isatty(stream.fileno())
    return True
