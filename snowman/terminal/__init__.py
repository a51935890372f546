"""The keyboard and the screen, and all the ways that they differ or fail."""

from snowman.terminal.device import has_waiting_input
from snowman.terminal.keyboard import has_keyboard, read_line
from snowman.terminal.output import (
    abandon_output,
    can_redraw,
    erasing,
    prepared,
    say,
    shows_symbols,
    size,
    wants_color,
    warn,
)
from snowman.terminal.signals import Resumed, end_as_interrupted, watching_for_resume
from snowman.terminal.unseen import ask_unseen, shows_all_typing, typing_hidden

__all__ = [
    "Resumed",
    "abandon_output",
    "ask_unseen",
    "can_redraw",
    "end_as_interrupted",
    "erasing",
    "has_keyboard",
    "has_waiting_input",
    "prepared",
    "read_line",
    "say",
    "shows_all_typing",
    "shows_symbols",
    "size",
    "typing_hidden",
    "wants_color",
    "warn",
    "watching_for_resume",
]
