"""Drawing the board: a game goes in, and text comes out."""

import re
import unicodedata

from colorama import Fore, Style

from snowman import art
from snowman.game import Game
from snowman.text import columns, counted, wrapped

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

_WIDEST = 80
_WORD_LABEL = "Word: "
_WORD_GAP = "   "
_CONTINUES = " ..."
_SPOKEN = {
    "-": "hyphen",
    ".": "period",
    "/": "slash",
    "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe",
}


class Board:
    """How the game looks: in color or not, plain or not, and how wide."""

    def __init__(self, *, color: bool, plain: bool, width: int | None) -> None:
        """With no width, as in a pipe, a sentence stays on one line."""
        self.color = color
        self.plain = plain
        self.width = width

    def draw(self, game: Game, theme: str = "") -> str:
        """The snowman, the theme and the three lines of the board."""
        lines = [] if self.plain else self._picture(game)
        if theme:
            lines.append(self.sentence(f"Theme: {theme}"))
        if self.plain:
            lines.append(f"The word has {counted(game.length, 'letter', 'letters')}.")
        lines += [self.remaining(game), self.letters(game), self._word(game)]
        return "\n".join(lines)

    def remaining(self, game: Game) -> str:
        """The board's first line."""
        return self._paint(f"Remaining Incorrect Guesses: {game.remaining}", "board")

    def letters(self, game: Game) -> str:
        """The board's second line."""
        letters = ", ".join(game.guessed) or "None"
        return self.sentence(f"Letters Guessed: {letters}", "letters")

    def sentence(self, text: str, role: str = "") -> str:
        """Text wrapped to the screen, in the color of its role if it has one."""
        lines = wrapped(text.split(" "), self.width) if self.width else [text]
        return "\n".join(self._paint(line, role) for line in lines)

    def _word(self, game: Game) -> str:
        if self.plain:
            return self.sentence(_WORD_LABEL + ", ".join(map(_spoken, game.mask)))
        room = min(self.width or _WIDEST, _WIDEST) - len(_WORD_LABEL)
        first, *rest = _word_rows(game, room)
        indent = " " * len(_WORD_LABEL)
        rows = [_WORD_LABEL + first] + [indent + row for row in rest]
        return "\n".join(self._paint(row, "board") for row in rows)

    def _picture(self, game: Game) -> list[str]:
        snowman = "\n".join(art.snowman(game))
        if self.color:
            for part, pattern in art.ACCENTS.items():
                # In a replacement, \g<0> stands for the text that matched.
                snowman = re.sub(pattern, self._paint(r"\g<0>", part), snowman)
        halves = zip(snowman.split("\n"), art.sun(game), strict=True)
        return [(left + self._paint(right, "sun")).rstrip() for left, right in halves]

    def _paint(self, text: str, role: str) -> str:
        if self.color and role and text:
            return _COLORS[role] + text + Style.RESET_ALL
        return text


def _word_rows(game: Game, room: int) -> list[str]:
    """The masked secret, wrapped between its words wherever a word fits a row."""
    words: list[list[str]] = [[]]
    for place in game.mask:
        if place == " ":
            words.append([])
        else:
            words[-1].append(place or "_")
    pieces = []
    for word in words:
        whole = " ".join(word)
        if columns(whole) <= room:
            pieces.append(whole)
        else:
            *starts, end = wrapped(word, room - len(_CONTINUES))
            pieces += [start + _CONTINUES for start in starts] + [end]
    return wrapped(pieces, room, _WORD_GAP)


def _spoken(place: str | None) -> str:
    """A place as a screen reader should say it; many skip punctuation."""
    if place is None:
        return "blank"
    if place[0].isalnum():
        return place
    return _SPOKEN.get(place) or unicodedata.name(place[0], "symbol").lower()
