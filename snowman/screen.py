"""Everything that the player sees goes through a Screen."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from snowman import terminal
from snowman.commands import Reply
from snowman.rules import Round
from snowman.view import art, board, messages
from snowman.view.drawings import Drawings
from snowman.view.look import Look, Message

Ask = Callable[[str], str]

_ROWS_FOR_A_REPLY = 2  # Kept free, so that the picture does not keep changing size.
_ROWS_FOR_THE_PROMPT = 2  # Its own, and the one that Enter moves to.
_SECONDS_A_FRAME = 0.11
_A_TALL_WINDOW = 100


class Screen:
    """Shows turns and messages. Where it can, each turn replaces the one before."""

    def __init__(self, *, color: bool, plain: bool) -> None:
        self._look = Look(color, plain, symbols=terminal.shows_symbols())
        self._can_redraw = color and terminal.can_redraw()
        self._turn: list[str] = []  # The lines that the next turn will replace.

    @property
    def look(self) -> Look:
        """How the game looks, in the window as it is now."""
        width, height = terminal.size()
        return self._look._replace(width=width, height=height)

    def say(self, text: str, color: str = "") -> None:
        """Show a message that stays."""
        self._replace_turn(self.look.rows(text, color), stays=True)

    def tell(self, news: list[Message]) -> None:
        """Show several messages that stay."""
        for message in news:
            self._replace_turn(self.look.message_rows(message), stays=True)

    def warn(self, text: str) -> None:
        """Show a warning, where no turn will be drawn over it."""
        self._replace_turn([], stays=True)
        terminal.warn(text)

    def ask(self, prompt: str) -> str:
        """Read a line. Raises EOFError when there is no more input."""
        while True:
            try:
                line = terminal.read_line(prompt)
            except terminal.Resumed:
                turn, self._turn = self._turn, []  # Leave the shell's lines alone.
                self._replace_turn(turn)
            except EOFError:
                self._turn = []
                raise
            else:
                is_known = self._turn and line.echo is not None
                self._turn = [*self._turn, line.echo or ""] if is_known else []
                return line.text

    @contextmanager
    def in_secret(self, guesser: str) -> Iterator[Ask]:
        """A way to ask that keeps the answers from the guesser, as well as it can."""
        is_visible = terminal.shows_all_typing()
        typing = (
            "This window will show the typing"
            if is_visible
            else "The typing will not show"
        )
        with terminal.typing_hidden():
            self.say(f"{guesser}, look away! {typing}.")
            yield terminal.ask_unseen
        if is_visible:
            for _ in range(_A_TALL_WINDOW):
                terminal.say()  # One at a time, or IDLE would fold them into a button.

    def show_turn(
        self, current: Round, reply: Reply | None, frame: int | None = None
    ) -> None:
        """Show the picture, the board and the reply. A `frame` is one of the finale."""
        look = self.look
        said = look.rows(reply.text, reply.color) if reply else []
        # The clue would vanish with its turn, so the board takes it over.
        says_clue = reply is not None and reply.text.startswith("Clue:")
        rows = board.rows(current, look, keeps_clue=self._can_redraw and not says_clue)
        in_place = self._redraws(rows, look)
        drawings = _largest_that_fits(
            len(rows) + max(len(said), _ROWS_FOR_A_REPLY), look
        )
        picture = art.picture(current.game, drawings, look, frame) if drawings else []
        if in_place:
            gap = [""] if picture else []
            # Under a long reply, the board's top rows give way too.
            room = (look.height or 0) - _ROWS_FOR_THE_PROMPT - len(said)
            self._replace_turn(
                [*gap, *picture, *rows[-max(room, 2) :], *(said or [""])]
            )
        elif reply is None or reply.moved or self._turn:
            self._turn = []
            self._replace_turn([*said, "", *picture, *rows], stays=True)
        else:
            self._replace_turn(said, stays=True)

    def show_ending(self, current: Round, reply: Reply | None) -> None:
        """Show how a round ended: won, lost or left. Its last board stays."""
        game = current.game
        if not game.over:
            self._turn = []
            self.say(messages.secret(game))
            return
        self._show_finale(current, reply)
        self._turn = []
        self.say("")
        self.say(messages.ending(game), "win" if game.won else "loss")
        if game.clue:
            self.say(messages.clue(game))

    def _show_finale(self, current: Round, reply: Reply | None) -> None:
        if self._redraws(board.rows(current, self.look), self.look):
            try:
                with terminal.watching_for_resume():
                    self._animate(current, reply)
            except terminal.Resumed:
                self._turn = []  # Leave the shell's lines alone.
        self.show_turn(current, reply)

    def _animate(self, current: Round, reply: Reply | None) -> None:
        for frame in range(art.FINALE_FRAMES):
            if terminal.has_waiting_input():
                break  # The player is in a hurry.
            self.show_turn(current, reply, frame)
            time.sleep(_SECONDS_A_FRAME)

    def _redraws(self, board_rows: list[str], look: Look) -> bool:
        needed = len(board_rows) + _ROWS_FOR_A_REPLY + _ROWS_FOR_THE_PROMPT
        return self._can_redraw and needed <= (look.height or 0)

    def _replace_turn(self, rows: list[str], *, stays: bool = False) -> None:
        """Print some rows over the last turn, if there is one, in a single write."""
        erase = terminal.erasing(self._turn) if self._turn else ""
        terminal.say(erase + "".join(f"{row}\n" for row in rows), end="")
        self._turn = [] if stays else rows


def _largest_that_fits(rows_of_text: int, look: Look) -> Drawings | None:
    """In a small window, the picture gives way first."""
    needed = 1 + rows_of_text + _ROWS_FOR_THE_PROMPT  # With the gap above it.
    for drawings in () if look.plain else art.SIZES:
        is_too_tall = look.height and drawings.height + needed > look.height
        is_too_wide = look.height and look.width and drawings.width > look.width
        if not (is_too_tall or is_too_wide):
            return drawings
    return None
