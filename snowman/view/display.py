"""Color and width: how a message is dressed for a screen."""

from enum import Enum
from typing import NamedTuple

from colorama import Fore, Style

from snowman.text import printable, wrapped_line

BLANK = "___"
_WIDEST = 80


class Color(Enum):
    """Never white or black: each vanishes on one kind of background.

    Blue and red text is bold, to be read on black; bold yellow can fade on white.
    """

    NONE = ""
    BOARD = NOSE = SUN = Fore.YELLOW
    LETTERS = HEADING = Style.BRIGHT + Fore.BLUE
    WIN = Fore.GREEN
    LOSS = Style.BRIGHT + Fore.RED
    SCARF = Fore.RED
    WATER = Fore.CYAN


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
        if self.color and color.value and text:
            return f"{color.value}{text}{Style.RESET_ALL}"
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
            text = text.replace(BLANK, "blank")  # A screen reader may skip "_".
        rows = [printable(row) for row in text.split("\n")]
        if self.width and message.wraps:
            rows = [part for row in rows for part in wrapped_line(row, self.width)]
        return [self.paint(row, message.color) for row in rows]
