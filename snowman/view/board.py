"""The board, as rows of text."""

import unicodedata

from snowman.game import Game
from snowman.round import Round
from snowman.text import columns, counted, wrapped
from snowman.view.display import Color, Display, Messages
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


def rows(current: Round, display: Display, *, shows_clue: bool) -> list[str]:
    """The three lines of the board, with any theme, clue and tray."""
    game = current.game
    above: Messages = [f"Theme: {current.entry.theme}"] if current.entry.theme else []
    if shows_clue and game.clue and not game.over:
        above.append(turns.clue(current))
    if display.plain:
        above.append(f"The word has {counted(game.length, 'letter', 'letters')}.")
    above += [turns.remaining(game), turns.letters_guessed(game)]
    lines = [row for message in above for row in display.rows(message)]
    return lines + _word(game, display) + _tray(game, display)


def _tray(game: Game, display: Display) -> list[str]:
    if game.over or not game.tray:
        return []
    unplayed = [letter for letter in game.tray if letter not in game.guessed]
    return display.rows(f"Choose from: {' '.join(unplayed)}")


def _word(game: Game, display: Display) -> list[str]:
    if display.plain:
        return display.rows(_WORD_LABEL + ", ".join(map(_spoken, game.mask)))
    room = display.room - len(_WORD_LABEL)
    first, *rest = _word_rows(game, room)
    indent = " " * len(_WORD_LABEL)
    labelled = [_WORD_LABEL + first] + [indent + row for row in rest]
    return [display.paint(row, Color.BOARD) for row in labelled]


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
