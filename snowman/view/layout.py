"""A whole turn as rows of text: the picture, the board and the reply."""

from snowman.commands import Action, Command
from snowman.round import Round
from snowman.view import art, board
from snowman.view.display import Display
from snowman.view.drawings import LARGE, SMALL
from snowman.view.sentences import turns

_ROWS_FOR_A_REPLY = 2  # Kept free, so that the picture does not keep changing size.
_ROWS_FOR_THE_PROMPT = 2  # Its own, and the one that Enter moves to.


def fits_in_place(current: Round, display: Display) -> bool:
    """Whether the window holds a turn, even if only without its picture."""
    rows = board.rows(current, display, shows_clue=_keeps_clue(current))
    return len(rows) + _ROWS_FOR_A_REPLY + _ROWS_FOR_THE_PROMPT <= (display.height or 0)


def redrawn_turn(
    current: Round, result: Command | None, display: Display, frame: int | None = None
) -> list[str]:
    """A turn that replaces the one before. A `frame` is one of the finale."""
    reply = display.rows(turns.reply(current, result)) if result else [""]
    reply_is_clue = result is not None and result.action is Action.CLUE
    shows_clue = _keeps_clue(current) and not reply_is_clue
    rows = board.rows(current, display, shows_clue=shows_clue)
    picture = _picture(current, rows, reply, display, frame)
    # Under a long reply, the board's top rows give way too.
    room = (display.height or 0) - _ROWS_FOR_THE_PROMPT - len(reply)
    gap = [""] if picture else []
    return [*gap, *picture, *rows[-max(room, 2) :], *reply]


def scrolled_turn(
    current: Round, result: Command | None, display: Display
) -> list[str]:
    """A turn that follows the one before: only the reply, if nothing has changed."""
    reply = display.rows(turns.reply(current, result)) if result else []
    if result and not result.moved:
        return reply
    rows = board.rows(current, display, shows_clue=current.rules.clue_in_view)
    return [*reply, "", *_picture(current, rows, reply, display), *rows]


def _keeps_clue(current: Round) -> bool:
    """A clue that was asked for would vanish with its turn, so the board keeps it."""
    return current.rules.clue_in_view or current.game.clue_used


def _picture(
    current: Round,
    rows: list[str],
    reply: list[str],
    display: Display,
    frame: int | None = None,
) -> list[str]:
    """The largest snowman that leaves room for the text, or none."""
    gap = 1
    text = gap + len(rows) + max(len(reply), _ROWS_FOR_A_REPLY) + _ROWS_FOR_THE_PROMPT
    for drawings in () if display.plain else (LARGE, SMALL):
        if display.height is None or (
            drawings.height + text <= display.height and drawings.width <= display.room
        ):
            return art.picture(current.game, drawings, display, frame)
    return []
