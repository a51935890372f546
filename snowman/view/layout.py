"""A whole turn as rows of text: the picture, the board and the reply."""

from collections.abc import Iterable

from snowman.view.display import Display, Messages
from snowman.view.turn import Turn

_ROWS_FOR_A_REPLY = 2  # Kept free, so that the picture does not keep changing size.
ROWS_FOR_THE_PROMPT = 2  # Its own, and the one that Enter moves to.
_GAPS = 2  # Above and below the board, where there is room.


def fits_in_place(turn: Turn, display: Display) -> bool:
    """Whether the window holds a turn, even if only without its picture."""
    rows = turn.board_rows(display, in_place=True)
    return bool(display.height) and _fits(len(rows) + _ROWS_FOR_A_REPLY, display)


def redrawn_turn(turn: Turn, display: Display) -> list[str]:
    """The rows of a turn that replaces the one before."""
    reply = turn.reply_rows(display, in_place=True) or [""]
    rows = turn.board_rows(display, in_place=True)
    text = len(rows) + max(len(reply), _ROWS_FOR_A_REPLY)
    scene = _first_that_fits(turn.scenes(display), text, display)
    if scene and _fits(len(scene) + text + _GAPS, display):
        rows = ["", *rows, ""]
    # Under a long reply, the board's top rows give way too.
    room = (display.height or 0) - ROWS_FOR_THE_PROMPT - len(reply)
    return [*scene, *rows[-max(room, 2) :], *reply]


def redrawn_last_turn(
    turn: Turn, ending: Messages, display: Display, frame: int | None = None
) -> list[str]:
    """The rows of a round's last turn, which leave room for the ending's lines."""
    rows = turn.board_rows(display, in_place=True) + turn.last_reply_rows(display)
    text = len(rows) + sum(len(display.rows(line)) for line in ending)
    return [*_first_that_fits(turn.scenes(display, frame), text, display), *rows]


def scrolled_turn(turn: Turn, display: Display) -> list[str]:
    """The rows of a turn that follows the last: just the reply, if nothing changed."""
    reply = turn.reply_rows(display, in_place=False)
    if turn.reply and not turn.reply.shows_board:
        return reply
    rows = turn.board_rows(display, in_place=False)
    text = len(rows) + max(len(reply), _ROWS_FOR_A_REPLY)
    picture = _first_that_fits(turn.pictures(display), text, display)
    return [*reply, *(picture or [""]), *rows]


def _first_that_fits(
    pictures: Iterable[list[str]], text_rows: int, display: Display
) -> list[str]:
    """The first picture that leaves room for the text, if any does."""
    return next(
        (each for each in pictures if _fits(len(each) + text_rows, display)), []
    )


def _fits(rows: int, display: Display) -> bool:
    """Whether some rows and a prompt fit the window. A pipe has room for any."""
    return display.height is None or rows + ROWS_FOR_THE_PROMPT <= display.height
