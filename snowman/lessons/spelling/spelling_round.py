"""A round of spelling: its steps, and what a typed line does at each."""

from enum import Enum, auto

from snowman import commands
from snowman.commands import LoopRequest, Result
from snowman.game import Outcome
from snowman.lessons import answers, marking, messages
from snowman.lessons.spelling import corrections
from snowman.letters import folded_letters
from snowman.levels import Rules
from snowman.round import Round
from snowman.view.messages import turns
from snowman.view.turn import Reply, ReplyKind
from snowman.vocabulary.entry import Entry

_HELP = """\
Type the word and press Enter, or:
  hint        look at the word again
  skip        leave it for later
  help or ?   show this list
  quit, exit  stop for now"""

TYPE_THE_WORD = Reply(
    "Type the word. To look at it again, type hint.", kind=ReplyKind.ASKS_FOR_THE_WORD
)
NEXT_STEP = Reply(shows_board=True, kind=ReplyKind.ASKS_FOR_THE_WORD)


class Step(Enum):
    """What the child is asked to do next."""

    LOOK = auto()
    SPELL = auto()
    COPY = auto()
    DONE = auto()


class SpellingRound(Round):
    """A word that must be written exactly, and copied if every try is wrong."""

    def __init__(self, entry: Entry, rules: Rules) -> None:
        super().__init__(entry, rules._replace(has_tray=False, clue_in_view=True))
        self.is_covered = False
        self.needs_copying = True  # That is, if every try is wrong.

    @property
    def step(self) -> Step:
        """What the child is asked to do next."""
        if not self.game.over:
            return Step.SPELL if self.is_covered else Step.LOOK
        return Step.COPY if self.game.lost and self.needs_copying else Step.DONE

    @property
    def is_over(self) -> bool:
        return self.step is Step.DONE

    @property
    def par(self) -> None:
        return None

    @property
    def shown_clue(self) -> str:
        # A clue that is just the word would be all blank, and is left out.
        blanked = super().shown_clue
        return blanked if folded_letters(blanked) or blanked == self.entry.clue else ""

    @property
    def help_text(self) -> str:
        """The reply to `help`."""
        return _HELP

    def reminders(self, typed: str) -> list[str]:
        """Any further lines that the reply to a wrong try should have."""
        return []

    def is_right(self, typed: str) -> bool:
        word = self.entry.word
        return marking.is_exact(typed, word, needs_capitals=self.entry.needs_capitals)

    def answer(self, typed: str) -> Outcome:
        """Play a try at the word."""
        if self.is_right(typed):
            return self.game.solve(self.entry.word)
        return self.game.mark_wrong(typed)


def play_spelling_line(typed: str, current: SpellingRound) -> Result:
    """Play a typed line as a command, or as the step that the child is at."""
    name = commands.command_name(typed)
    if current.step is Step.LOOK:
        is_the_word = current.is_right(typed)  # Nobody misspells a word in view.
    else:
        is_the_word = answers.is_meant_as_the_word(typed, current)
    match "" if is_the_word else name:
        case "quit":
            return LoopRequest.QUIT
        case "help":
            return Reply(current.help_text)
        case "menu":
            return LoopRequest.MENU
        case "skip":
            return _skip(current)
    if current.step is Step.LOOK:
        return _cover(current)
    if current.step is Step.COPY:
        return _copy(current, typed if is_the_word or not name else "")
    if is_the_word:
        return _try(current, typed)
    if name == "hint":
        return _uncover(current)
    if name == "left":
        return Reply(messages.tries_left(current.game))
    if name in ("clue", "solve"):
        return commands.play_line(typed, current)
    if name:
        return TYPE_THE_WORD  # Any other command might give letters away.
    return _try(current, commands.answer_after_solve(typed) or typed)


def _cover(current: SpellingRound) -> Reply:
    current.is_covered = True
    return NEXT_STEP


def _uncover(current: SpellingRound) -> Reply:
    current.game.peek()
    current.is_covered = False
    return NEXT_STEP


def _skip(current: SpellingRound) -> Reply:
    current.game.give_up()
    current.needs_copying = False
    return Reply("Let's leave that one for later.", shows_board=True)


def _copy(current: SpellingRound, typed: str) -> Reply:
    """Check a copy of the word, which is in view."""
    if current.is_right(typed):
        current.needs_copying = False
        return Reply("Good copying!", shows_board=True)
    text = f'Look closely, and copy "{current.entry.word}".'
    return Reply(text + answers.command_reminder(typed))


def _try(current: SpellingRound, typed: str) -> Reply:
    """Mark a try at the word. What is no answer costs nothing."""
    if not answers.can_be_marked(typed):
        return TYPE_THE_WORD
    if not current.is_right(typed) and marking.is_a_rival(typed, current.entry):
        return Reply(answers.OTHER_WORD)
    outcome = current.answer(typed)
    match outcome:
        case Outcome.HIT:
            text = turns.after_an_answer(current, outcome)
        case Outcome.MISS:
            needs_capitals = current.entry.needs_capitals
            text = corrections.reply(typed, current.game, needs_capitals=needs_capitals)
            text = "\n".join([text, *current.reminders(typed)])
            text += answers.command_reminder(typed)
        case Outcome.REPEATED:
            text = "You tried that. Change something, or type hint to look again."
        case _:
            text = turns.OTHER_ALPHABET
    return Reply.to_a_try(text, outcome)
