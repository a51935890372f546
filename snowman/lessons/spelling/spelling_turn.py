"""What a child sees and hears at each step of spelling a word."""

from collections.abc import Iterator

from snowman.lessons import answers, marking, messages
from snowman.lessons.spelling.dictation import dictation
from snowman.lessons.spelling.spelling_round import (
    SpellingRound,
    Step,
)
from snowman.view import board
from snowman.view.display import Color, Display, Message
from snowman.view.messages import turns
from snowman.view.turn import ReplyKind, Turn

_PROMPTS = {
    Step.LOOK: "Press Enter to cover it: ",
    Step.SPELL: "Spell it: ",
    Step.COPY: "Copy it: ",
}


class SpellingTurn(Turn):
    """A turn with no blanks at first: they would tell how many letters to write."""

    must_be_erased = True  # A word to spell must not be left in the scrollback.
    current: SpellingRound

    @property
    def prompt(self) -> str:
        return _PROMPTS[self.current.step]

    @property
    def has_picture(self) -> bool:
        # Nothing should distract from a word in view, and a puddle is soon put away.
        step = self.current.step
        return step in (Step.SPELL, Step.COPY) or self.current.game.won

    def scenes(self, display: Display, frame: int | None = None) -> Iterator[list[str]]:
        return self.pictures(display, frame)  # A scene would show the word's length.

    @property
    def speech(self) -> str:
        asks_again = self.reply_kind not in (None, ReplyKind.REMARK)
        if asks_again and self.current.step is Step.SPELL:
            return dictation(self.current.entry)
        return ""

    def last_speech(self, *, asks_to_play_again: bool) -> str:
        return ""  # The next word is about to be dictated.

    def board_rows(self, display: Display, *, in_place: bool) -> list[str]:
        current, game = self.current, self.current.game
        if current.step is Step.LOOK:
            gap = [""] if in_place else []
            return [*gap, *display.rows(self._word_to_look_at())]
        if current.step is Step.DONE:
            # A slipped word will be asked again, so it must not stay in view.
            return [] if current.score.is_slip else board.word(game.mask, display)
        clue = turns.clue(current) if current.step is Step.SPELL else ""
        tries = messages.tries_left(game)
        rows = display.all_rows([clue, tries, answers.you_wrote(game)])
        if game.mistakes:
            compared = marking.compared(game.mistakes[-1], game.secret)
            kept = [place if found or game.over else None for place, found in compared]
            rows += board.word(kept, display)
        return rows

    def _word_to_look_at(self) -> Message:
        word, clue = self.current.entry.word, self.current.entry.clue
        text = f"Look: {word}   ({clue})" if clue else f"Look: {word}"
        return Message(text, Color.HEADING)
