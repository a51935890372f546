"""One turn, as the player meets it: the board, the reply, the prompt and the speech."""

from typing import NamedTuple

from snowman.clues import blanked_clue
from snowman.game import Outcome
from snowman.letters import folded_letters
from snowman.round import Round
from snowman.text import counted
from snowman.view import board
from snowman.view.display import Display, Message, Messages, with_blanks_spoken
from snowman.view.messages import turns


class Reply(NamedTuple):
    """What the game says to a typed line."""

    message: Message | str = ""
    shows_board: bool = False  # Where turns scroll, only a changed board is shown.

    @staticmethod
    def to_a_try(text: str, outcome: Outcome) -> "Reply":
        """The reply to a letter or an answer, with the board if that has changed."""
        return Reply(text, shows_board=outcome in (Outcome.HIT, Outcome.MISS))


class Finale(NamedTuple):
    """What goes with a round's last turn."""

    lines: Messages
    snowmen: int = 0  # How many the player has saved, for the picture of a win.


class Turn:
    """A round, and the reply to the last line. A round's first turn has no reply."""

    must_be_erased = False  # If so, it is redrawn in place even without color.

    def __init__(self, current: Round, reply: Reply | None = None) -> None:
        self.current = current
        self.reply = reply

    @property
    def prompt(self) -> str:
        """What asks for the next line."""
        if self.current.has_unseen_clue:
            return "Guess a letter (or clue, hint): "
        return "Guess a letter (or hint): "

    @property
    def has_picture(self) -> bool:
        """Whether this turn shows the snowman."""
        return True

    @property
    def has_alphabet(self) -> bool:
        """Whether the letters not yet tried may stand beside the snowman."""
        return not self.current.game.tray

    @property
    def speech(self) -> str:
        """What a voice says with this turn, or "" for nothing."""
        current = self.current
        is_first_look = self.reply is None and current.rules.clue_in_view
        if is_first_look or self.reply_is_the_clue:
            return _spoken_clue(current)
        return self._reply_text if current.rules.for_new_reader else ""

    def last_speech(self, *, asks_to_play_again: bool) -> str:
        """What a voice says when the round is over."""
        if not self.current.rules.for_new_reader:
            return self.current.entry.word
        question = "Play again?" if asks_to_play_again else ""
        return f"{self._reply_text}\n{self.current.entry.word}.\n{question}".strip()

    def board_rows(self, display: Display, *, in_place: bool) -> list[str]:
        """The board and all that goes with it, for a redrawn or a scrolled turn."""
        game = self.current.game
        above = self.above_the_board(display, in_place=in_place)
        if in_place:
            word = board.redrawn_word(game, display)
        else:
            word = board.word(game.mask, display)
        return [
            *display.all_rows(above),
            *display.all_rows([turns.remaining(game), turns.letters_guessed(game)]),
            *word,
            *board.tray(game, display),
        ]

    def above_the_board(self, display: Display, *, in_place: bool) -> Messages:
        """The theme, the clue if it is in view, and for --plain the word's length."""
        current, game = self.current, self.current.game
        lines: Messages = []
        if current.entry.theme and not (in_place and game.over):
            lines.append(f"Theme: {current.entry.theme}")
        shows_clue = current.rules.clue_in_view
        if in_place:  # A clue that was asked for would vanish with its turn.
            shows_clue = (shows_clue or game.clue_used) and not self.reply_is_the_clue
        if shows_clue and not game.over:
            lines.append(turns.clue(current))
        if display.plain:
            lines.append(f"The word has {counted(game.length, 'letter', 'letters')}.")
        return lines

    def reply_rows(self, display: Display) -> list[str]:
        """The reply, wrapped for the screen."""
        return display.all_rows([self.reply.message]) if self.reply else []

    def last_reply_rows(self, display: Display) -> list[str]:
        """The reply under a last board that is redrawn. A win needs no "Yes!"."""
        if self.reply and self.current.game.won:
            return display.all_rows([self._reply_text.partition("\n")[2]])
        return self.reply_rows(display)

    @property
    def _reply_text(self) -> str:
        message = self.reply.message if self.reply else ""
        return message if isinstance(message, str) else message.text

    @property
    def reply_is_the_clue(self) -> bool:
        """Whether the player has just been given the clue."""
        clue = turns.clue(self.current)
        return bool(clue and self.reply and self.reply.message == clue)


def _spoken_clue(current: Round) -> str:
    """The clue with "blank" for its word, or "" if that leaves nothing to say."""
    clue = blanked_clue(current.entry)
    return with_blanks_spoken(clue) if folded_letters(clue) else ""
