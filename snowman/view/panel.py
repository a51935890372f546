"""The letters beside the snowman: those not yet tried, and the misses."""

from snowman.game import Game
from snowman.letters import alphabets, folded_letters
from snowman.text import uncolored, wrapped
from snowman.view.display import Color, Display
from snowman.view.drawings import Drawings

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_WIDE_ROW, _NARROW_ROW = 13, 7  # In letters, with a space between each two.


def with_alphabet(
    picture: list[str], game: Game, drawings: Drawings, display: Display
) -> list[str]:
    """The picture, with the letters beside it if they fit."""
    top, left = drawings.free_corner
    room = display.room - left
    if room < 2 * _NARROW_ROW - 1:
        return picture
    untried = _untried(game, room)
    missed = [display.paint(row, Color.LOSS) for row in _missed(game, room)]
    spare = len(picture) - top - len(untried) - len(missed)
    if spare < 0:
        return picture
    rows = picture.copy()
    gap = [""] if spare else []
    for number, row in enumerate([*untried, *gap, *missed], start=top):
        padding = " " * (left - len(uncolored(rows[number])))
        rows[number] = (rows[number] + padding + row).rstrip()
    return rows


def _untried(game: Game, room: int) -> list[str]:
    """The alphabet, with a dot for each letter played, so that no other one moves."""
    if alphabets(folded_letters(game.secret)) != {"LATIN"}:
        return []
    letters = ["." if each in game.guessed else each for each in _ALPHABET]
    across = _WIDE_ROW if room >= 2 * _WIDE_ROW - 1 else _NARROW_ROW
    return wrapped(letters, 2 * across - 1)


def _missed(game: Game, room: int) -> list[str]:
    letters = (move for move in game.moves if move.kind == "letter")
    missed = [move.text for move in letters if game.is_miss(move)]
    return wrapped(["Missed:", *missed], room) if missed else []
