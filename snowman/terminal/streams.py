"""What a standard stream really is."""

import os
import sys
from contextlib import suppress
from typing import TextIO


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


def _is_terminal(descriptor: int) -> bool:
    if sys.platform != "win32":
        return os.isatty(descriptor)
    import ctypes
    import msvcrt

    # On Windows, isatty() is true even of NUL. Only a console has a mode.
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
    mode = ctypes.byref(ctypes.c_ulong())
    return bool(ctypes.windll.kernel32.GetConsoleMode(handle, mode))
