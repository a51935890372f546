"""The menu of levels and themes, as rows of text."""

import math

from snowman.levels import LEVELS
from snowman.text import printable
from snowman.view.display import Color, Display

ANY_THEME = "any theme"
PROMPT = "Choose, or Enter to go back: "
ADVICE = "Type a number or a name from the menu."

_FOR_WHOM = {"starter": "age 5 and up", "easy": "age 8 and up", "hard": "grown-ups"}
_OTHER_WAYS = "More ways to play: start snowman with --daily, --two-player or --spell."
_CELL = 19  # Four fit in 80 columns, and two in 40.


def rows(themes: list[str], present: set[str], display: Display) -> list[str]:
    """The levels and then the themes, by number, with the present ones marked."""
    cells = [
        _cell(number, name, display, is_present=name in present)
        for number, name in enumerate([*LEVELS, *themes], start=1)
    ]
    lines = ["", display.paint("Levels", Color.HEADING)]
    lines += [cells.pop(0) + _FOR_WHOM[level] for level in LEVELS]
    lines += ["", display.paint("Themes", Color.HEADING)]
    across = 1 if display.plain else max(display.room // _CELL, 1)
    down = math.ceil(len(cells) / across)
    lines += ["".join(cells[row::down]).rstrip() for row in range(down)]
    return [*lines, "", *display.rows(_OTHER_WAYS)]


def now_playing(level: str, theme: str | None) -> str:
    """The line that confirms a choice."""
    return f"Now playing: {level}, {theme or ANY_THEME}."


def _cell(number: int, name: str, display: Display, *, is_present: bool) -> str:
    text = f"{number:2} {printable(name)}{' (now)' if is_present else ''} "
    return display.paint(text.ljust(_CELL), Color.WIN if is_present else Color.NONE)
