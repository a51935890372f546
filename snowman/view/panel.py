"""What stands beside the snowman: the letters, or after a win the snowmen saved."""

from snowman.game import Game
from snowman.letters import alphabets, folded_letters, places
from snowman.text import display_width, uncolored, wrapped
from snowman.view.display import Color, Display
from snowman.view.drawings import SAVED_SNOWMAN, Drawings

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_WIDE_ROW, _NARROW_ROW = 13, 7  # In letters, with a space between each two.
_SNOWMAN_SPACE = 4  # The columns and the rows of a little one, with a gap.
_MOST_ACROSS = 10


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
    for rows in ([*untried, "", *missed], [*untried, *missed], missed):
        if len(rows) <= len(picture) - top:
            return _beside(picture, rows, top, left)
    return picture


def with_snowmen(
    picture: list[str], count: int, drawings: Drawings, display: Display
) -> list[str]:
    """The picture, beside a little snowman for each one saved, as far as they fit."""
    _, left = drawings.free_corner
    across = min((display.room - left) // _SNOWMAN_SPACE, _MOST_ACROSS)
    shelves = (len(picture) + 1) // _SNOWMAN_SPACE
    if across < 2 or not count:
        return picture
    shown = min(count, across * shelves)
    snowmen = [SAVED_SNOWMAN] * (shown - 1)
    if count > shown:
        snowmen.append(["", _more(count - len(snowmen)), ""])
    else:
        snowmen.append([display.paint(row, Color.WIN) for row in SAVED_SNOWMAN])
    rows: list[str] = []
    for start in range(0, shown, across):  # From the ground up.
        shelf = zip(*snowmen[start : start + across], strict=True)
        rows = [*map(" ".join, shelf), *([""] if rows else []), *rows]
    return _beside(picture, rows, len(picture) - len(rows), left)


def _more(count: int) -> str:
    """What stands for the snowmen that there is no room for."""
    return f"+{count}" if count < 1000 else "..."


def _beside(picture: list[str], texts: list[str], top: int, left: int) -> list[str]:
    """The picture, with some rows of text that start at a row and a column."""
    rows = picture.copy()
    for number, text in enumerate(texts, start=top):
        padding = " " * (left - len(uncolored(rows[number])))
        rows[number] = (rows[number] + padding + text).rstrip()
    return rows


def _untried(game: Game, room: int) -> list[str]:
    """The alphabet, with a dot for each letter played, so that no other one moves."""
    if alphabets(folded_letters(game.secret)) != {"LATIN"}:
        return []
    letters = ["." if each in game.guessed else each for each in _ALPHABET]
    across = _WIDE_ROW if room >= 2 * _WIDE_ROW - 1 else _NARROW_ROW
    return wrapped(letters, 2 * across - 1)


def _missed(game: Game, room: int) -> list[str]:
    """The rows that list the wrong letters and answers."""
    missed = [_cut_to(room, move.text) for move in game.moves if game.is_miss(move)]
    return wrapped(["Missed:", *missed], room) if missed else []


def _cut_to(room: int, answer: str) -> str:
    """A wrong answer, or its start if it is too wide."""
    if display_width(answer) <= room:
        return answer
    return wrapped(places(answer), room - len("..."), gap="")[0] + "..."
