"""A typed line becomes a command, and a command changes the round."""

from enum import Enum, auto
from typing import NamedTuple

from snowman import marking
from snowman.game import Game, Outcome
from snowman.letters import folded_letters, match_key
from snowman.round import Round, Step
from snowman.text import is_readable


class Action(Enum):
    """What a player can ask for."""

    GUESS = auto()
    SOLVE = auto()
    HINT = auto()
    CLUE = auto()
    LETTERS = auto()
    LEFT = auto()
    SKIP = auto()
    MENU = auto()
    HELP = auto()
    QUIT = auto()
    # These are typed without a name, in practice or spelling.
    COVER = auto()
    COPY = auto()
    NO_ANSWER = auto()
    OTHER_WORD = auto()


class Command(NamedTuple):
    """An action and, once it has been carried out, what came of it."""

    action: Action
    text: str = ""  # The letter or the answer.
    outcome: Outcome | None = None

    @property
    def changes_the_board(self) -> bool:
        is_a_try = self.outcome in (Outcome.HIT, Outcome.MISS)
        return is_a_try or self.action in (Action.HINT, Action.SKIP, Action.COVER)


ACTIONS = {
    "solve": Action.SOLVE,
    "hint": Action.HINT,
    "clue": Action.CLUE,
    "letters": Action.LETTERS,
    "left": Action.LEFT,
    "skip": Action.SKIP,
    "menu": Action.MENU,
    "help": Action.HELP,
    "?": Action.HELP,
    "quit": Action.QUIT,
    "exit": Action.QUIT,
}
ESCAPE = "/"  # "/hint" is the command, even when the word is "hunt".
_WAYS_ON = (Action.SKIP, Action.HELP, Action.QUIT)


def name_of(typed: str) -> str:
    """A line as commands are named: without capitals or full-width forms."""
    return marking.keyboard_form(typed).lower()


def parse(typed: str, current: Round) -> Command:
    """The command that a line stands for."""
    action = ACTIONS.get(name_of(typed).removeprefix(ESCAPE))
    first_word, _, rest = typed.partition(" ")
    if _is_meant_as_the_word(typed, current):
        action = None
    elif name_of(first_word) == "solve" and current.step in (Step.GUESS, Step.SPELL):
        return _answer(rest or current.bare_word, current)

    if current.step is Step.LOOK and action not in _WAYS_ON:
        return Command(Action.COVER)
    if current.step is Step.COPY and action not in _WAYS_ON:
        return Command(Action.COPY, "" if action else typed)
    if action is not None:
        return Command(action)
    if _is_an_answer(typed, current):
        return _answer(typed, current)
    return Command(Action.GUESS, typed)


def apply(command: Command, current: Round) -> Command:
    """Carry out a command. Those that only ask to be shown something change nothing."""
    game, rules = current.game, current.rules
    outcome = None
    current.bare_word = ""
    match command.action:
        case Action.GUESS:
            outcome = game.guess(command.text)
            is_bare_word = outcome is Outcome.NOT_A_LETTER and not rules.for_new_reader
            if is_bare_word and _could_be_the_word(command.text, game):
                current.bare_word = command.text
        case Action.SOLVE if command.text:
            outcome = current.answer(command.text)
        case Action.HINT if rules.is_spelling:
            game.peek()
            current.is_covered = False
        case Action.HINT:
            return Command(Action.HINT, game.hint())
        case Action.CLUE if not rules.clue_in_view:
            game.ask_clue()
        case Action.SKIP:
            game.give_up()
            current.needs_copying = False
        case Action.COVER:
            current.is_covered = True
        case Action.COPY if current.is_right(command.text):
            current.needs_copying = False
            outcome = Outcome.HIT
    return command._replace(outcome=outcome)


def _answer(typed: str, current: Round) -> Command:
    if not current.rules.tests_the_player or current.is_right(typed):
        return Command(Action.SOLVE, typed)
    if not (folded_letters(typed) and is_readable(typed)):
        return Command(Action.NO_ANSWER)
    if current.fits_the_clue_too(typed):
        return Command(Action.OTHER_WORD)
    return Command(Action.SOLVE, typed)


def _is_an_answer(typed: str, current: Round) -> bool:
    """Whether a bare line names the whole word, rightly or not."""
    if current.rules.is_spelling:
        return True
    is_word = len(folded_letters(typed)) > 1 and is_readable(typed)
    if current.rules.tests_the_player:
        return is_word
    return is_word and current.rules.for_new_reader and current.is_right(typed)


def _is_meant_as_the_word(typed: str, current: Round) -> bool:
    """Whether a line is the word, or a command that may be a misspelling of it."""
    name = name_of(typed)
    if name.startswith(ESCAPE) or not _is_an_answer(typed, current):
        return False
    if current.is_right(typed):
        return True
    if name not in ACTIONS or not name.isalpha() or current.step is Step.LOOK:
        return False
    words = map(marking.lenient_form, marking.answers(current.entry.word))
    return any(marking.is_near(name, word) for word in words)


def _could_be_the_word(typed: str, game: Game) -> bool:
    """Whether a text is as long as the secret. It gives nothing else away."""
    same_length = len(match_key(typed)) == len(match_key(game.secret))
    return same_length or len(folded_letters(typed)) == game.length
