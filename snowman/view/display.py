"""Color and width: how a message is dressed for a screen."""

import re
from enum import Enum, auto
from typing import NamedTuple

from colorama import Fore, Style

from snowman.text import BLANK, printable, wrapped_line

_WIDEST = 80
_REVERSED = "\x1b[7m"  # A block of color, seen even where green looks like yellow.


class Color(Enum):
    """What a color is used for."""

    NONE = auto()
    BOLD = auto()
    NEW = auto()
    ALARM = auto()
    BOARD = auto()
    WORD = auto()
    JUST_FOUND = auto()
    LETTERS = auto()
    HEADING = auto()
    WIN = auto()
    LOSS = auto()
    SCARF = auto()
    NOSE = auto()
    CROWN = auto()
    SUN = auto()
    WATER = auto()


# Never white or black: each vanishes on one kind of background. Blue and red text
# is light or bold, to be read on black. On the board, only the word is bold.
_CODES = {
    Color.BOLD: Style.BRIGHT,
    Color.NEW: Style.BRIGHT + Fore.GREEN,
    Color.ALARM: Style.BRIGHT + Fore.RED + _REVERSED,
    Color.BOARD: Fore.YELLOW,
    Color.WORD: Style.BRIGHT + Fore.YELLOW,
    Color.JUST_FOUND: Style.BRIGHT + Fore.GREEN + _REVERSED,
    Color.LETTERS: Fore.LIGHTBLUE_EX,
    Color.HEADING: Style.BRIGHT + Fore.BLUE,
    Color.WIN: Fore.GREEN,
    Color.LOSS: Style.BRIGHT + Fore.RED,
    Color.SCARF: Fore.RED,
    Color.NOSE: Fore.YELLOW,
    Color.CROWN: Fore.YELLOW,
    Color.SUN: Fore.YELLOW,
    Color.WATER: Fore.CYAN,
}


def with_blanks_spoken(text: str) -> str:
    """The text for a voice or a screen reader, which would skip "_"."""
    text = re.sub(rf"\B{BLANK}", f" {BLANK}", text)  # "Foot___" is two words,
    text = re.sub(rf"{BLANK}\B", f"{BLANK} ", text)  # and so is "___ny".
    return text.replace(BLANK, "blank")


class Message(NamedTuple):
    """Something to tell the player, when a bare string will not do."""

    text: str
    color: Color = Color.NONE
    plain_text: str | None = None  # For --plain, and screens that lack its symbols.
    wraps: bool = True  # A line that is to be copied must stay whole.


Messages = list[Message | str]


class Display(NamedTuple):
    """What a screen can show: color or not, pictures or not, and how much."""

    color: bool = False
    plain: bool = False
    width: int | None = None  # With none, as in a pipe, a sentence is one line.
    height: int | None = None
    symbols: bool = False  # Whether the screen can show emoji and blocks.

    @property
    def room(self) -> int:
        """How wide a board or a table may be, even in a pipe or a wide window."""
        return min(self.width or _WIDEST, _WIDEST)

    def paint(self, text: str, color: Color) -> str:
        """The text in one of the game's colors, if color is on."""
        if self.color and color in _CODES and text:
            return f"{_CODES[color]}{text}{Style.RESET_ALL}"
        return text

    def rows(self, message: Message | str) -> list[str]:
        """A message in the form that suits this screen, wrapped and painted."""
        if isinstance(message, str):
            message = Message(message)
        text = message.text
        can_show = not self.plain and (self.symbols or text.isascii())
        if message.plain_text is not None and not can_show:
            if not message.plain_text:
                return []
            text = message.plain_text
        if self.plain:
            text = with_blanks_spoken(text)
        rows = [printable(row) for row in text.split("\n")]
        if self.width and message.wraps:
            rows = [part for row in rows for part in wrapped_line(row, self.width)]
        return [self.paint(row, message.color) for row in rows]

    def all_rows(self, messages: Messages) -> list[str]:
        """The rows of some messages. An empty one takes no row."""
        return [row for message in messages if message for row in self.rows(message)]
