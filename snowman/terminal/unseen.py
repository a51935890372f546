"""Typing that does not show. Unlike getpass, it outlasts Ctrl-Z and keeps a paste."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from snowman.terminal.device import echoes, is_editor_window, is_terminal, set_echo
from snowman.terminal.keyboard import read_line, tidied
from snowman.terminal.output import say
from snowman.terminal.signals import Resumed, handling, watching_for_resume

_STOPS_AND_ENDS = ["SIGTSTP", "SIGTERM", "SIGHUP", "SIGQUIT"]


def shows_all_typing() -> bool:
    """Whether typing cannot be hidden here."""
    return is_editor_window(sys.stdin)


@contextmanager
def typing_hidden() -> Iterator[None]:
    """Switch a terminal's echo off, and back on however the game is left."""
    if not (is_terminal(sys.stdin) and echoes()):
        yield
        return

    def step_aside(number: int, _frame: object) -> None:
        set_echo(True)
        signal.signal(number, signal.SIG_DFL)
        try:
            signal.raise_signal(number)  # Only Ctrl-Z comes back from this.
        finally:
            signal.signal(number, step_aside)
            set_echo(False)

    with handling(_STOPS_AND_ENDS, step_aside):
        try:
            set_echo(False)
            yield
        finally:
            set_echo(True)


def ask_unseen(prompt: str) -> str:
    """Read a line, within `typing_hidden`."""
    while True:
        with suppress(Resumed):
            if not is_terminal(sys.stdin):
                return read_line(prompt).text
            with watching_for_resume():
                set_echo(False)  # A shell may have switched it back on.
                say(prompt, end="")
                line = sys.stdin.readline() if sys.platform == "win32" else _read_keys()
            say()
            if not line:
                raise EOFError
            return tidied(line)


def _read_keys() -> str:
    """One line and no more, so that pasted guesses are left for their own prompt."""
    line = b""
    # A line that was pasted at the prompt before still ends in a bare Return.
    while not line.endswith((b"\n", b"\r")):
        key = os.read(sys.stdin.fileno(), 1)
        if not key:
            break
        line += key
    return line.decode(sys.stdin.encoding, errors="replace")
