"""Color and width: how text is dressed for a screen."""

from typing import NamedTuple

from colorama import Fore, Style

from snowman.text import wrapped

BLANK = "___"
_WIDEST = 80

# Never white or black: each vanishes on one kind of background. Blue and red
# text is bold, to be read on black; bold yellow or green can fade on white.
_COLORS = {
    "board": Fore.YELLOW,
    "letters": Style.BRIGHT + Fore.BLUE,
    "win": Fore.GREEN,
    "loss": Style.BRIGHT + Fore.RED,
    "scarf": Fore.RED,
    "nose": Fore.YELLOW,
    "water": Fore.CYAN,
    "sun": Fore.YELLOW,
}


class Message(NamedTuple):
    """Something to tell the player."""

    text: str
    color: str = ""
    plain_text: str | None = None  # For --plain, and screens that lack its symbols.
    wraps: bool = True  # A line that is to be copied must stay whole.


class Look(NamedTuple):
    """How the game looks: in color or not, plain or not, and how wide."""

    color: bool = False
    plain: bool = False
    width: int | None = None  # With none, as in a pipe, a sentence is one line.
    height: int | None = None
    symbols: bool = False  # Whether the screen can show emoji and blocks.

    @property
    def room(self) -> int:
        """How wide a board or a table may be, even in a pipe or a wide window."""
        return min(self.width or _WIDEST, _WIDEST)

    def paint(self, text: str, color: str) -> str:
        """The text in one of the game's colors, if color is on."""
        if self.color and color and text:
            return _COLORS[color] + text + Style.RESET_ALL
        return text

    def rows(self, text: str, color: str = "") -> list[str]:
        """The text wrapped to the screen, and painted."""
        if self.plain:
            text = text.replace(BLANK, "blank")  # A screen reader may skip "_".
        rows = []
        for line in text.split("\n"):
            rows += wrapped(line.split(" "), self.width) if self.width else [line]
        return [self.paint(row, color) for row in rows]

    def message_rows(self, message: Message) -> list[str]:
        """A message in the form that suits this screen."""
        text = message.text
        can_show = not self.plain and (self.symbols or text.isascii())
        if message.plain_text is not None and not can_show:
            text = message.plain_text
        look = self if message.wraps else self._replace(width=None)
        return look.rows(text, message.color) if text else []
