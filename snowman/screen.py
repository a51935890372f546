"""Everything that the player sees goes through a Screen."""

from snowman import terminal
from snowman.commands import Reply
from snowman.game import Game
from snowman.view import board, messages
from snowman.view.look import Look


class Screen:
    """Shows turns and messages, wrapped and colored for the terminal."""

    def __init__(self, *, color: bool, plain: bool) -> None:
        self.look = Look(color, plain, terminal.width())

    def say(self, text: str, color: str = "") -> None:
        """Show a message."""
        terminal.say("\n".join(self.look.rows(text, color)))

    def show_turn(self, game: Game, theme: str, reply: Reply | None) -> None:
        """Show the reply, if there is one, and the board if it is new."""
        rows = self.look.rows(reply.text, reply.color) if reply else []
        if reply is None or reply.moved:
            rows += ["", *board.picture(game, self.look)]
            rows += board.rows(game, theme, self.look)
        terminal.say("\n".join(rows))

    def show_ending(self, game: Game, theme: str, reply: Reply | None) -> None:
        """Show how a round ended: won, lost or left."""
        if not game.over:
            self.say(messages.secret(game))
            return
        self.show_turn(game, theme, reply)
        self.say("")
        self.say(messages.ending(game), "win" if game.won else "loss")
        if game.clue:
            self.say(messages.clue(game.clue))
