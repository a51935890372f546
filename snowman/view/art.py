"""Which drawing of the snowman goes with a game, and its colors."""

import re
from itertools import zip_longest

from snowman.game import Game
from snowman.round import Round
from snowman.score import score_of
from snowman.view.display import Color, Display
from snowman.view.drawings import SUN, Drawings

FINALE_FRAMES = 8

# The parts of a frame that are drawn in color, as regular expressions.
_ACCENTS = {
    Color.SCARF: r"#+",
    Color.NOSE: r"(?<= )>(?= )",
    Color.CROWN: r"o  o  o|\|\\/\^\\/\||\|=+\||\\\^+/",
    Color.WATER: r"[~,*]+",
}


def picture(
    current: Round, drawings: Drawings, display: Display, frame: int | None = None
) -> list[str]:
    """The snowman, as he is or in a frame of the finale, and the sun beside him."""
    game = current.game
    if current.was_passed:  # He stays as he was.
        rows = drawings.melting[_stage(game.misses, game, drawings)]
    else:
        rows = (
            snowman(game, drawings) if frame is None else finale(game, drawings)[frame]
        )
    sky = [""] * (drawings.height - len(rows))  # The ground stays where it is.
    text = "\n".join(row.ljust(drawings.sun_column) for row in sky + rows)
    for part, pattern in _ACCENTS.items():
        # In a replacement, \g<0> stands for the text that matched.
        text = re.sub(pattern, display.paint(r"\g<0>", part), text)
    sun = SUN if game.remaining < game.allowance and not game.won else []
    halves = zip_longest(text.split("\n"), sun, fillvalue="")
    return [(left + display.paint(right, Color.SUN)).rstrip() for left, right in halves]


def snowman(game: Game, drawings: Drawings) -> list[str]:
    """The rows of the snowman, who melts a little with each miss."""
    if game.won:
        return _dance(game, drawings)[0]
    return drawings.melting[_stage(game.allowance - game.remaining, game, drawings)]


def finale(game: Game, drawings: Drawings) -> list[list[str]]:
    """Frames for the end: he grows back and dances, or sinks and his hat floats."""
    if game.won:
        dance = first, second = _dance(game, drawings)
        growing = drawings.melting[_stage(game.misses, game, drawings) :: -2]
        change = [] if dance is drawings.close_call else growing
    else:
        misses_before = min(game.misses, game.allowance - 1)  # Fewer, after a skip.
        change = drawings.melting[_stage(misses_before, game, drawings) :]
        first, second = drawings.floating
    change = change[-(FINALE_FRAMES - 3) :]
    return (change + [first, first, second, second] * 2)[:FINALE_FRAMES]


def _dance(game: Game, drawings: Drawings) -> list[list[str]]:
    """The two frames for a win: crowned if flawless, dripping if it was close."""
    if game.misses and game.remaining == 1:
        return drawings.close_call
    return drawings.flawless if score_of(game, None).is_flawless else drawings.cheering


def _stage(misses: int, game: Game, drawings: Drawings) -> int:
    """Which frame of the melting goes with a number of misses."""
    # Rounding down keeps the puddle for the very last miss.
    return misses * (len(drawings.melting) - 1) // game.allowance
