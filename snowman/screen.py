"""Everything that the player sees goes through a Screen."""

from snowman import terminal
from snowman.commands import Reply
from snowman.rules import Round
from snowman.view import board, messages
from snowman.view.look import Look, Message


class Screen:
    """Shows turns and messages, wrapped and colored for the terminal."""

    def __init__(self, *, color: bool, plain: bool) -> None:
        self.look = Look(color, plain, terminal.width(), terminal.shows_symbols())

    def say(self, text: str, color: str = "") -> None:
        """Show a message."""
        terminal.say("\n".join(self.look.rows(text, color)))

    def tell(self, news: list[Message]) -> None:
        """Show several messages."""
        for message in news:
            for row in self.look.message_rows(message):
                terminal.say(row)

    def show_turn(self, current: Round, reply: Reply | None) -> None:
        """Show the reply, if there is one, and the board if it is new."""
        rows = self.look.rows(reply.text, reply.color) if reply else []
        if reply is None or reply.moved:
            rows += ["", *board.picture(current.game, self.look)]
            rows += board.rows(current, self.look)
        terminal.say("\n".join(rows))

    def show_ending(self, current: Round, reply: Reply | None) -> None:
        """Show how a round ended: won, lost or left."""
        game = current.game
        if not game.over:
            self.say(messages.secret(game))
            return
        self.show_turn(current, reply)
        self.say("")
        self.say(messages.ending(game), "win" if game.won else "loss")
        if game.clue:
            self.say(messages.clue(game))
