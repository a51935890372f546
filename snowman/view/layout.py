"""A whole turn as rows of text: the picture, the board and the reply."""

from snowman.view import art, panel
from snowman.view.display import Display
from snowman.view.drawings import LARGE, SMALL, Drawings
from snowman.view.turn import Turn

_ROWS_FOR_A_REPLY = 2  # Kept free, so that the picture does not keep changing size.
ROWS_FOR_THE_PROMPT = 2  # Its own, and the one that Enter moves to.


def fits_in_place(turn: Turn, display: Display) -> bool:
    """Whether the window holds a turn, even if only without its picture."""
    rows = turn.board_rows(display, in_place=True)
    return len(rows) + _ROWS_FOR_A_REPLY + ROWS_FOR_THE_PROMPT <= (display.height or 0)


def redrawn_turn(turn: Turn, display: Display, frame: int | None = None) -> list[str]:
    """The rows of a turn that replaces the last. A `frame` is one of the finale."""
    game = turn.current.game
    reply = turn.reply_rows(display) or [""]
    rows = turn.board_rows(display, in_place=True)
    picture = []
    if drawings := _largest_that_fit(turn, rows, reply, display):
        picture = art.picture(game, drawings, display, frame)
        if turn.has_alphabet:
            picture = panel.with_alphabet(picture, game, drawings, display)
    # Under a long reply, the board's top rows give way too.
    room = (display.height or 0) - ROWS_FOR_THE_PROMPT - len(reply)
    gap = [""] if picture else []
    return [*gap, *picture, *rows[-max(room, 2) :], *reply]


def scrolled_turn(turn: Turn, display: Display) -> list[str]:
    """The rows of a turn that follows the last: just the reply, if nothing changed."""
    reply = turn.reply_rows(display)
    if turn.reply and not turn.reply.shows_board:
        return reply
    rows = turn.board_rows(display, in_place=False)
    drawings = _largest_that_fit(turn, rows, reply, display)
    picture = art.picture(turn.current.game, drawings, display) if drawings else []
    return [*reply, "", *picture, *rows]


def _largest_that_fit(
    turn: Turn, rows: list[str], reply: list[str], display: Display
) -> Drawings | None:
    """The size of snowman that leaves room for the text, if either does."""
    if display.plain or not turn.has_picture:
        return None
    gap = 1
    text = gap + len(rows) + max(len(reply), _ROWS_FOR_A_REPLY) + ROWS_FOR_THE_PROMPT
    for drawings in (LARGE, SMALL):
        if display.height is None or (
            drawings.height + text <= display.height and drawings.width <= display.room
        ):
            return drawings
    return None
