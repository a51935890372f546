"""The board, as rows of text."""

import unicodedata

from snowman.game import Game
from snowman.rules import Round
from snowman.text import columns, counted, wrapped
from snowman.view import messages
from snowman.view.look import Look

_WORD_LABEL = "Word: "
_WORD_GAP = "   "
_CONTINUES = " ..."
_SPOKEN = {
    "-": "hyphen",
    ".": "period",
    "/": "slash",
    "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe",
}


def rows(current: Round, look: Look, *, keeps_clue: bool = False) -> list[str]:
    """The three lines of the board, with any theme, clue in view and tray.

    With `keeps_clue`, a clue that was asked for stays in view from then on.
    """
    game = current.game
    above = look.rows(f"Theme: {current.theme}") if current.theme else []
    in_view = current.rules.clue_in_view or (keeps_clue and game.clue_used)
    if game.clue and in_view and not game.over:
        above += look.rows(messages.clue(game))
    if look.plain:
        above.append(f"The word has {counted(game.length, 'letter', 'letters')}.")
    return [
        *above,
        *look.rows(remaining_line(game), "board"),
        *look.rows(letters_line(game), "letters"),
        *_word(game, look),
        *_tray(game, look),
    ]


def remaining_line(game: Game) -> str:
    """The board's first line."""
    return f"Remaining Incorrect Guesses: {game.remaining}"


def letters_line(game: Game) -> str:
    """The board's second line."""
    return f"Letters Guessed: {', '.join(game.guessed) or 'None'}"


def _tray(game: Game, look: Look) -> list[str]:
    if game.over or not game.tray:
        return []
    unplayed = [letter for letter in game.tray if letter not in game.guessed]
    return look.rows(f"Choose from: {' '.join(unplayed)}")


def _word(game: Game, look: Look) -> list[str]:
    if look.plain:
        return look.rows(_WORD_LABEL + ", ".join(map(_spoken, game.mask)))
    room = look.room - len(_WORD_LABEL)
    first, *rest = _word_rows(game, room)
    indent = " " * len(_WORD_LABEL)
    labelled = [_WORD_LABEL + first] + [indent + row for row in rest]
    return [look.paint(row, "board") for row in labelled]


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
