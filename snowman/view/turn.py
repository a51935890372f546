"""One turn, as the player meets it: the board, the reply, the prompt and the speech."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from snowman.clues import blanked_clue
from snowman.game import Outcome
from snowman.letters import folded_letters
from snowman.round import Round
from snowman.score import Story
from snowman.terminal.keyboard import has_keyboard
from snowman.text import counted
from snowman.view import art, board, scene
from snowman.view.display import Display, Message, Messages, with_blanks_spoken
from snowman.view.drawings import LARGE, SMALL
from snowman.view.messages import turns


class ReplyKind(Enum):
    """What a reply does, which decides what is shown and said with it."""

    REMARK = auto()
    GIVES_THE_CLUE = auto()
    ASKS_FOR_THE_WORD = auto()


class Reply(NamedTuple):
    """What the game says to a typed line."""

    message: Message | str = ""
    shows_board: bool = False  # Where turns scroll, only a changed board is shown.
    kind: ReplyKind = ReplyKind.REMARK
    spelling: str = ""  # A further line, for a right answer that was not exact.

    @staticmethod
    def to_a_try(text: str, outcome: Outcome, spelling: str = "") -> "Reply":
        """The reply to a letter or an answer, with the board if that has changed."""
        has_changed = outcome in (Outcome.HIT, Outcome.MISS)
        return Reply(text, shows_board=has_changed, spelling=spelling)


class Turn:
    """A round, and the reply to the last line. A round's first turn has no reply."""

    must_be_erased = False  # If so, it is redrawn in place even without color.

    def __init__(
        self, current: Round, reply: Reply | None = None, story: Story | None = None
    ) -> None:
        self.current = current
        self.reply = reply
        self.story = story or Story()

    @property
    def reply_kind(self) -> ReplyKind | None:
        """The kind of the reply, if there is one."""
        return self.reply.kind if self.reply else None

    @property
    def prompt(self) -> str:
        """What asks for the next line."""
        if self.current.rules.for_new_reader and has_keyboard():
            return "Guess a letter, then press Enter: "
        if self.current.has_unseen_clue:
            return "Guess a letter (or clue, hint): "
        return "Guess a letter (or hint): "

    @property
    def has_picture(self) -> bool:
        """Whether this turn shows the snowman."""
        return True

    @property
    def speech(self) -> str:
        """What a voice says with this turn, or "" for nothing."""
        current = self.current
        if self.reply is None and current.rules.for_new_reader:
            return f"{_spoken_clue(current)}\n{turns.HOW_TO_GUESS}".strip()
        is_first_look = self.reply is None and current.rules.clue_in_view
        if is_first_look or self.reply_kind is ReplyKind.GIVES_THE_CLUE:
            return _spoken_clue(current)
        return self._reply_text if current.rules.for_new_reader else ""

    def last_speech(self, *, asks_to_play_again: bool) -> str:
        """What a voice says when the round is over."""
        if not self.current.rules.for_new_reader:
            return self.current.entry.word
        question = "To play again, press Enter." if asks_to_play_again else ""
        return f"{self._reply_text}\n{self.current.entry.word}.\n{question}".strip()

    def pictures(
        self, display: Display, frame: int | None = None
    ) -> Iterator[list[str]]:
        """The snowman alone, under an empty row, in each size that is not too wide."""
        if self.has_picture and not display.plain:
            for drawings in (LARGE, SMALL):
                if display.height is None or drawings.width <= display.room:
                    yield ["", *art.picture(self.current, drawings, display, frame)]

    def scenes(self, display: Display, frame: int | None = None) -> Iterator[list[str]]:
        """What may stand above a board that is redrawn, with the fullest first."""
        return scene.scenes(self.current, self.story, display, frame)

    def board_rows(self, display: Display, *, in_place: bool) -> list[str]:
        """The board and all that goes with it, for a redrawn or a scrolled turn."""
        game = self.current.game
        above = self.above_the_board(display, in_place=in_place)
        if in_place:
            word = board.redrawn_word(self.current, display)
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
        if not in_place:  # The scene has it.
            lines.append(turns.theme(current))
        shows_clue = current.rules.clue_in_view
        if in_place:  # A clue that was asked for would vanish with its turn.
            is_in_the_reply = self.reply_kind is ReplyKind.GIVES_THE_CLUE
            shows_clue = (shows_clue or game.clue_used) and not is_in_the_reply
        if shows_clue and not game.over:
            lines.append(turns.clue(current))
        if display.plain:
            lines.append(f"The word has {counted(game.length, 'letter', 'letters')}.")
        return lines

    def reply_rows(self, display: Display, *, in_place: bool) -> list[str]:
        """The reply and, for a person who has no scene, what the snowman says."""
        if self.reply is None:
            return []
        rows = display.all_rows([self.reply.message, self.reply.spelling])
        is_heard = self.reply.shows_board and has_keyboard() and not in_place
        if is_heard and (saying := turns.saying(self.current)):
            rows += display.rows(f'He says: "{saying}"')
        return rows

    def last_reply_rows(self, display: Display) -> list[str]:
        """The reply under a last board that is redrawn. A win needs no "Yes!"."""
        if self.reply and self.current.game.won:
            return display.all_rows([self.reply.spelling])
        return self.reply_rows(display, in_place=True)

    @property
    def _reply_text(self) -> str:
        reply = self.reply or Reply()
        text = reply.message if isinstance(reply.message, str) else reply.message.text
        return f"{text}\n{reply.spelling}".strip()


def _spoken_clue(current: Round) -> str:
    """The clue with "blank" for its word, or "" if that leaves nothing to say."""
    clue = blanked_clue(current.entry)
    return with_blanks_spoken(clue) if folded_letters(clue) else ""
