"""The board, as rows of text."""

import unicodedata
from collections.abc import Sequence

from snowman.game import Game
from snowman.letters import fold, guesses_that_find, is_letter, places
from snowman.round import Round
from snowman.text import display_width, wrapped
from snowman.view.display import Color, Display, Message

_WORD_LABEL = "Word: "
_WORD_GAP = "   "
_CONTINUES = " ..."
_SPOKEN = {
    "-": "hyphen",
    ".": "period",
    "/": "slash",
    "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe",
}


def tray(game: Game, display: Display) -> list[str]:
    """The rows with the letters to choose from, if the round has a tray."""
    if game.over or not game.tray:
        return []
    unplayed = [letter for letter in game.tray if letter not in game.guessed]
    return display.rows(Message(f"Choose from: {' '.join(unplayed)}", Color.NEW))


def word(mask: list[str | None], display: Display) -> list[str]:
    """The rows that show a word, with a blank for each hidden letter."""
    if display.plain:
        return display.rows(_WORD_LABEL + ", ".join(map(_spoken, mask)))
    return _labelled(mask, display)


def redrawn_word(current: Round, display: Display) -> list[str]:
    """The rows of the word, where the letters just found or never found stand out."""
    game = current.game
    if game.lost:
        mask = list(places(game.secret))
        stands_out, color = (
            [found is None for found in game.mask],
            missing_color(current),
        )
    else:
        mask = [found or "_" for found in game.mask]
        new = just_found(game)
        stands_out = [place in new for place in mask]
        color = Color.JUST_FOUND
    if not any(stands_out):
        return word(game.mask, display)
    painted = [
        place if place == " " else display.paint(place, color if is_new else Color.WORD)
        for place, is_new in zip(mask, stands_out, strict=True)
    ]
    return _labelled(painted, display)


def missing_color(current: Round) -> Color:
    """The color of the letters that a player never found."""
    return Color.WATER if current.was_passed else Color.LOSS


def just_found(game: Game) -> set[str]:
    """The places that the last move of an open round showed."""
    if game.over or not game.moves:
        return set()
    kind, letter = game.moves[-1]
    if kind not in ("letter", "hint"):
        return set()
    shown = filter(is_letter, set(places(game.secret)))
    return {place for place in shown if letter in guesses_that_find(fold(place))}


def _labelled(mask: Sequence[str | None], display: Display) -> list[str]:
    """The rows of a word, after "Word:" and in its color."""
    first, *rest = _word_rows(mask, display.room - len(_WORD_LABEL))
    indent = " " * len(_WORD_LABEL)
    rows = [_WORD_LABEL + first] + [indent + row for row in rest]
    return [display.paint(row, Color.WORD) for row in rows]


def _word_rows(mask: Sequence[str | None], room: int) -> list[str]:
    """The masked secret, wrapped between its words wherever a word fits a row."""
    words: list[list[str]] = [[]]
    for place in mask:
        if place == " ":
            words.append([])
        else:
            words[-1].append(place or "_")
    pieces = []
    for letters in words:
        whole = " ".join(letters)
        if display_width(whole) <= room:
            pieces.append(whole)
        else:
            *starts, end = wrapped(letters, room - len(_CONTINUES))
            pieces += [start + _CONTINUES for start in starts] + [end]
    return wrapped(pieces, room, _WORD_GAP)


def _spoken(place: str | None) -> str:
    """A place as a screen reader should say it; many skip punctuation."""
    if place is None:
        return "blank"
    if place[0].isalnum():
        return place
    return _SPOKEN.get(place) or unicodedata.name(place[0], "symbol").lower()
