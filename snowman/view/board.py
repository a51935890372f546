"""The board, as rows of text."""

import unicodedata

from snowman.game import Game
from snowman.text import columns, wrapped
from snowman.view.display import Color, Display
from snowman.view.sentences import turns

_WORD_LABEL = "Word: "
_WORD_GAP = "   "
_CONTINUES = " ..."
_SPOKEN = {
    "-": "hyphen",
    ".": "period",
    "/": "slash",
    "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe",
}


def three_lines(game: Game, display: Display) -> list[str]:
    """The rows for the remaining count, the letters played and the word."""
    counts = display.all_rows([turns.remaining(game), turns.letters_guessed(game)])
    return counts + word(game.mask, display)


def tray(game: Game, display: Display) -> list[str]:
    """The rows with the letters to choose from, if the round has a tray."""
    if game.over or not game.tray:
        return []
    unplayed = [letter for letter in game.tray if letter not in game.guessed]
    return display.rows(f"Choose from: {' '.join(unplayed)}")


def word(mask: list[str | None], display: Display) -> list[str]:
    """The rows that show a word, with a blank for each hidden letter."""
    if display.plain:
        return display.rows(_WORD_LABEL + ", ".join(map(_spoken, mask)))
    room = display.room - len(_WORD_LABEL)
    first, *rest = _word_rows(mask, room)
    indent = " " * len(_WORD_LABEL)
    labelled = [_WORD_LABEL + first] + [indent + row for row in rest]
    return [display.paint(row, Color.BOARD) for row in labelled]


def _word_rows(mask: list[str | None], room: int) -> list[str]:
    """The masked secret, wrapped between its words wherever a word fits a row."""
    words: list[list[str]] = [[]]
    for place in mask:
        if place == " ":
            words.append([])
        else:
            words[-1].append(place or "_")
    pieces = []
    for places in words:
        whole = " ".join(places)
        if columns(whole) <= room:
            pieces.append(whole)
        else:
            *starts, end = wrapped(places, room - len(_CONTINUES))
            pieces += [start + _CONTINUES for start in starts] + [end]
    return wrapped(pieces, room, _WORD_GAP)


def _spoken(place: str | None) -> str:
    """A place as a screen reader should say it; many skip punctuation."""
    if place is None:
        return "blank"
    if place[0].isalnum():
        return place
    return _SPOKEN.get(place) or unicodedata.name(place[0], "symbol").lower()
