"""Ctrl-C, Ctrl-Z and their relatives."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from colorama import Style

from snowman.terminal.device import is_editor_window, is_terminal
from snowman.terminal.output import say

Handler = Callable[[int, object], None]


class Resumed(Exception):  # noqa: N818 (it is no error)
    """The game is back after Ctrl-Z, and the shell has written over its prompt."""


@contextmanager
def handling(names: list[str], handler: Handler) -> Iterator[None]:
    """Handle some signals for a while: those that exist here, and are not taken."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    free = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]

    def set_all(action: Handler | signal.Handlers) -> None:
        with suppress(ValueError):  # Python allows handlers in the main thread alone.
            for number in free:
                signal.signal(number, action)

    try:
        set_all(handler)
        yield
    finally:
        set_all(signal.SIG_DFL)


def watching_for_resume() -> AbstractContextManager[None]:
    """Raise Resumed, if the game is stopped and then brought back."""

    def resume(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        raise Resumed

    return handling(["SIGCONT"], resume)


def end_as_interrupted(*, color: bool) -> int:
    """Die of SIGINT, so that a shell loop that runs the game stops too."""
    if is_terminal(sys.stdout):
        with suppress(OSError):
            say(Style.RESET_ALL if color else "")
    # In an editor, that would end the pupil's whole shell.
    if sys.platform != "win32" and not is_editor_window(sys.stdin):
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    return 128 + signal.SIGINT
