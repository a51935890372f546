"""The small things in the scene: the misses left, the letters and the saved snowmen."""

from snowman.game import Game
from snowman.letters import A_TO_Z, alphabets, folded_letters, places
from snowman.text import display_width, wrapped
from snowman.view.display import Color, Display
from snowman.view.drawings import CROWNED_SNOWMAN, SAVED_SNOWMAN

_LETTERS_ACROSS = (26, 13, 7)
_SNOWMAN_SPACE = 4  # The columns of a little one, with a gap.
_LAST_ONE = "  Last one!"


def misses_left(game: Game, room: int, display: Display) -> list[str]:
    """A snowball for each miss that is left, and a puddle for each that is gone."""
    is_last = game.remaining == 1
    for ball, alarm, puddle in [("(*)", "(!)", "~~~"), ("*", "!", "~")]:
        width = game.allowance * (len(ball) + 1) - 1
        if width > room:
            continue
        if is_last:
            balls = [display.paint(alarm, Color.ALARM)]
        else:
            balls = [display.paint(ball, Color.BOLD)] * game.remaining
        puddles = [display.paint(puddle, Color.WATER)] * (game.allowance - len(balls))
        warning = _LAST_ONE if is_last and width + len(_LAST_ONE) <= room else ""
        return [" ".join(balls + puddles) + display.paint(warning, Color.LOSS)]
    return []


def untried(game: Game, room: int) -> list[str]:
    """The alphabet, with a dot for each letter played, so that no other one moves."""
    if alphabets(folded_letters(game.secret)) != {"LATIN"}:
        return []
    guessed = game.guessed
    letters = ["." if each in guessed else each for each in A_TO_Z]
    across = next((count for count in _LETTERS_ACROSS if 2 * count - 1 <= room), 1)
    return [" ".join(letters[start : start + across]) for start in range(0, 26, across)]


def missed(game: Game, room: int, display: Display) -> list[str]:
    """The rows that list the wrong letters and answers."""
    wrong = [_cut_to(room, move.text) for move in game.moves if game.is_miss(move)]
    rows = wrapped(["Missed:", *wrong], room) if wrong else []
    return [display.paint(row, Color.LOSS) for row in rows]


def snowmen(crowns: list[bool], count: int, room: int, display: Display) -> list[str]:
    """A row of the latest snowmen saved, and the number that it has no room for.

    `crowns` has an item for each of the latest: whether he earned a crown.
    """
    fit = (room + 1) // _SNOWMAN_SPACE
    if count > fit:
        fit = (room - len(f"+{count}")) // _SNOWMAN_SPACE
    shown = min(count, fit)
    if shown < 1:
        return []
    latest = ([False] * shown + crowns[-shown:])[-shown:]
    figures = [_little_snowman(display, is_crowned=each) for each in latest]
    if count > shown:
        figures.append(["", f"+{count - shown}", ""])
    return [" ".join(pieces) for pieces in zip(*figures, strict=True)]


def _little_snowman(display: Display, *, is_crowned: bool) -> list[str]:
    hat, *rest = CROWNED_SNOWMAN if is_crowned else SAVED_SNOWMAN
    return [display.paint(hat, Color.CROWN if is_crowned else Color.SCARF), *rest]


def _cut_to(room: int, answer: str) -> str:
    """A wrong answer, or its start if it is too wide."""
    if display_width(answer) <= room:
        return answer
    return wrapped(places(answer), room - len("..."), gap="")[0] + "..."
