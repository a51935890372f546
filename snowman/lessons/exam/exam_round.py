"""One word of the test: a single try, with nothing to show whether it was right."""

from snowman import commands
from snowman.commands import LoopRequest, Result
from snowman.game import Outcome
from snowman.lessons import answers, marking
from snowman.lessons.exam.exam_clues import ExamClues
from snowman.lessons.spelling.spelling_round import SpellingRound
from snowman.lessons.spelling.spelling_turn import SpellingTurn
from snowman.letters import folded_letters
from snowman.levels import Rules
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Color, Display, Message
from snowman.view.messages import turns
from snowman.view.turn import Reply, ReplyKind
from snowman.vocabulary.entry import Entry

_HELP = """\
Type the word and press Enter, or:
  skip        leave this word out
  help or ?   show this list
  quit, exit  stop, and go on later"""
_HELP_AT_A_KEYBOARD = f"{_HELP}\n  /back       take back your last answer"

_TYPE_THE_WORD = Reply(
    "Type the word. If you are not sure, just do your best.",
    kind=ReplyKind.ASKS_FOR_THE_WORD,
)
_NO_HINTS = Reply(
    "A test has no hints. Just do your best, or type skip.",
    kind=ReplyKind.ASKS_FOR_THE_WORD,
)


class ExamRound(SpellingRound):
    """The word at one place in the test's list."""

    def __init__(
        self, entry: Entry, rules: Rules, place: str, clues: ExamClues
    ) -> None:
        one_try = rules._replace(allowance=1)
        super().__init__(entry, one_try)
        self.is_covered = True
        self.needs_copying = False
        self.place = place
        self.which_form = clues.which_form(entry)
        self.written = ""  # The answer as it was typed.
        self._clue = clues.shown_clue(entry)

    @property
    def shown_clue(self) -> str:
        return self._clue if folded_letters(self._clue) else ""

    def is_right(self, typed: str) -> bool:
        return any(
            marking.is_exact(typed, word, needs_capitals=self.entry.needs_capitals)
            for word in [self.entry.word, *self.entry.also_right]
        )


class ExamTurn(SpellingTurn):
    """The word's number and clue, under a snowman who never melts."""

    current: ExamRound

    @property
    def has_picture(self) -> bool:
        return not self.current.is_over

    def board_rows(self, display: Display, *, in_place: bool) -> list[str]:
        current = self.current
        if current.is_over:
            return []
        place = Message(current.place, Color.HEADING)
        return display.all_rows([place, turns.clue(current), current.which_form])


def play_exam_line(typed: str, current: ExamRound) -> Result:
    """Play a typed line as a command, or as the one try."""
    is_the_word = answers.is_meant_as_the_word(typed, current)
    match "" if is_the_word else commands.command_name(typed):
        case "":
            answer = "" if is_the_word else commands.answer_after_solve(typed)
            return _try(current, answer or typed)
        case "quit":
            return LoopRequest.QUIT
        case "help":
            return Reply(_HELP_AT_A_KEYBOARD if has_keyboard() else _HELP)
        case "skip":
            current.game.give_up()
            return Reply()
        case "hint":
            return _NO_HINTS
    return _TYPE_THE_WORD


def _try(current: ExamRound, typed: str) -> Reply:
    """Mark the one try, and say nothing of how it went."""
    if not answers.can_be_marked(typed):
        return _TYPE_THE_WORD
    if current.answer(typed) is Outcome.OTHER_ALPHABET:
        return Reply(turns.OTHER_ALPHABET)
    current.written = typed
    return Reply()
