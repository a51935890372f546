"""A whole turn as rows of text: the picture, the board and the reply."""

from snowman.view import art, panel
from snowman.view.display import Display
from snowman.view.drawings import LARGE, SMALL, Drawings
from snowman.view.turn import Finale, Turn

_ROWS_FOR_A_REPLY = 2  # Kept free, so that the picture does not keep changing size.
ROWS_FOR_THE_PROMPT = 2  # Its own, and the one that Enter moves to.


def fits_in_place(turn: Turn, display: Display) -> bool:
    """Whether the window holds a turn, even if only without its picture."""
    rows = turn.board_rows(display, in_place=True)
    return len(rows) + _ROWS_FOR_A_REPLY + ROWS_FOR_THE_PROMPT <= (display.height or 0)


def redrawn_turn(turn: Turn, display: Display) -> list[str]:
    """The rows of a turn that replaces the one before."""
    game = turn.current.game
    reply = turn.reply_rows(display) or [""]
    rows = turn.board_rows(display, in_place=True)
    text = len(rows) + max(len(reply), _ROWS_FOR_A_REPLY)
    picture = []
    if drawings := _largest_that_fit(turn, text, display):
        snowman = art.picture(game, drawings, display)
        if turn.has_alphabet:
            snowman = panel.with_alphabet(snowman, game, drawings, display)
        picture = ["", *snowman]
    if _largest_that_fit(turn, text + 1, display) is LARGE:
        rows.append("")  # With space below it, the word stands out.
    # Under a long reply, the board's top rows give way too.
    room = (display.height or 0) - ROWS_FOR_THE_PROMPT - len(reply)
    return [*picture, *rows[-max(room, 2) :], *reply]


def redrawn_last_turn(
    turn: Turn, finale: Finale, display: Display, frame: int | None = None
) -> list[str]:
    """The rows of a round's last turn, which leave room for the finale's lines."""
    game = turn.current.game
    rows = turn.board_rows(display, in_place=True) + turn.last_reply_rows(display)
    text = len(rows) + sum(len(display.rows(line)) for line in finale.lines)
    if not (drawings := _largest_that_fit(turn, text, display)):
        return rows
    picture = art.picture(game, drawings, display, frame)
    if game.won:
        picture = panel.with_snowmen(picture, finale.snowmen, drawings, display)
    return ["", *picture, *rows]


def scrolled_turn(turn: Turn, display: Display) -> list[str]:
    """The rows of a turn that follows the last: just the reply, if nothing changed."""
    reply = turn.reply_rows(display)
    if turn.reply and not turn.reply.shows_board:
        return reply
    rows = turn.board_rows(display, in_place=False)
    text = len(rows) + max(len(reply), _ROWS_FOR_A_REPLY)
    drawings = _largest_that_fit(turn, text, display)
    picture = art.picture(turn.current.game, drawings, display) if drawings else []
    return [*reply, "", *picture, *rows]


def _largest_that_fit(turn: Turn, text_rows: int, display: Display) -> Drawings | None:
    """The size of snowman that leaves room for the text, if either does."""
    if display.plain or not turn.has_picture:
        return None
    gap = 1
    needed = gap + text_rows + ROWS_FOR_THE_PROMPT
    for drawings in (LARGE, SMALL):
        if display.height is None or (
            drawings.height + needed <= display.height
            and drawings.width <= display.room
        ):
            return drawings
    return None
