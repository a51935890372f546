"""A whole turn as rows of text: the picture, the board and the reply."""

from snowman.commands import Action, Command
from snowman.round import Round, Step
from snowman.view import art, board, panel
from snowman.view.display import Display
from snowman.view.drawings import LARGE, SMALL, Drawings
from snowman.view.sentences import spelling, turns

_ROWS_FOR_A_REPLY = 2  # Kept free, so that the picture does not keep changing size.
ROWS_FOR_THE_PROMPT = 2  # Its own, and the one that Enter moves to.


def fits_in_place(current: Round, display: Display) -> bool:
    """Whether the window holds a turn, even if only without its picture."""
    rows = board.rows(current, display, shows_clue=_keeps_clue(current))
    return len(rows) + _ROWS_FOR_A_REPLY + ROWS_FOR_THE_PROMPT <= (display.height or 0)


def redrawn_turn(
    current: Round, result: Command | None, display: Display, frame: int | None = None
) -> list[str]:
    """A turn that replaces the one before. A `frame` is one of the finale."""
    reply = _reply(current, result, display) or [""]
    reply_is_clue = result is not None and result.action is Action.CLUE
    shows_clue = _keeps_clue(current) and not reply_is_clue
    rows = board.rows(current, display, shows_clue=shows_clue)
    picture = []
    if drawings := _largest_that_fit(current, rows, reply, display):
        snowman = art.picture(current.game, drawings, display, frame)
        picture = panel.beside(snowman, current, drawings, display)
    # Under a long reply, the board's top rows give way too.
    room = (display.height or 0) - ROWS_FOR_THE_PROMPT - len(reply)
    gap = [""] if picture or current.step is Step.LOOK else []
    return [*gap, *picture, *rows[-max(room, 2) :], *reply]


def scrolled_turn(
    current: Round, result: Command | None, display: Display
) -> list[str]:
    """A turn that follows the one before: only the reply, if nothing has changed."""
    reply = _reply(current, result, display)
    if result and not result.changes_the_board:
        return reply
    rows = board.rows(current, display, shows_clue=current.rules.clue_in_view)
    drawings = _largest_that_fit(current, rows, reply, display)
    picture = art.picture(current.game, drawings, display) if drawings else []
    return [*reply, "", *picture, *rows]


def has_picture(current: Round) -> bool:
    """A word to learn is looked at alone, and a lesson does not dwell on a puddle."""
    is_moving_on = current.step is Step.DONE and current.game.lost
    return not (
        current.step is Step.LOOK or (current.rules.is_spelling and is_moving_on)
    )


def _reply(current: Round, result: Command | None, display: Display) -> list[str]:
    reply = spelling.reply if current.rules.is_spelling else turns.reply
    message = reply(current, result) if result else ""
    return display.rows(message) if message else []


def _keeps_clue(current: Round) -> bool:
    """A clue that was asked for would vanish with its turn, so the board keeps it."""
    return current.rules.clue_in_view or current.game.clue_used


def _largest_that_fit(
    current: Round, rows: list[str], reply: list[str], display: Display
) -> Drawings | None:
    """The size of snowman that leaves room for the text, if either does."""
    if display.plain or not has_picture(current):
        return None
    gap = 1
    text = gap + len(rows) + max(len(reply), _ROWS_FOR_A_REPLY) + ROWS_FOR_THE_PROMPT
    for drawings in (LARGE, SMALL):
        if display.height is None or (
            drawings.height + text <= display.height and drawings.width <= display.room
        ):
            return drawings
    return None
