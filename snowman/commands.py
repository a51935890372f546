"""A typed line becomes a command, and a command changes the round."""

from enum import Enum, auto
from typing import NamedTuple

from snowman.game import Game, Outcome
from snowman.letters import folded_letters, spelling
from snowman.round import Round
from snowman.text import is_printable


class Action(Enum):
    """What a player can ask for."""

    GUESS = auto()
    SOLVE = auto()
    HINT = auto()
    CLUE = auto()
    LETTERS = auto()
    LEFT = auto()
    HELP = auto()
    QUIT = auto()


class Command(NamedTuple):
    """An action and, once it has been carried out, what came of it."""

    action: Action
    text: str = ""  # The letter or the answer.
    outcome: Outcome | None = None

    @property
    def moved(self) -> bool:
        """Whether the board has changed."""
        return self.action is Action.HINT or self.outcome in (Outcome.HIT, Outcome.MISS)


ACTIONS = {
    "hint": Action.HINT,
    "clue": Action.CLUE,
    "letters": Action.LETTERS,
    "left": Action.LEFT,
    "help": Action.HELP,
    "?": Action.HELP,
    "quit": Action.QUIT,
    "exit": Action.QUIT,
}


def parse(typed: str, current: Round) -> Command:
    """The command that a line stands for."""
    is_word = len(folded_letters(typed)) > 1 and is_printable(typed)
    is_answer = is_word and current.rules.tests_the_player
    if is_answer and spelling(typed) == spelling(current.game.secret):
        return Command(Action.SOLVE, typed)  # Even if the word is "help" or "quit".
    first_word, _, rest = typed.partition(" ")
    if first_word.lower() == "solve":
        return Command(Action.SOLVE, rest)
    if typed.lower() in ACTIONS:
        return Command(ACTIONS[typed.lower()])
    return Command(Action.SOLVE if is_answer else Action.GUESS, typed)


def apply(command: Command, current: Round) -> Command:
    """Carry out a command. Those that only ask to be shown something change nothing."""
    game, rules = current.game, current.rules
    match command.action:
        case Action.GUESS:
            return command._replace(outcome=game.guess(command.text))
        case Action.SOLVE:
            outcome = game.solve(command.text, any_length=rules.tests_the_player)
            return command._replace(outcome=outcome)
        case Action.HINT:
            return Command(Action.HINT, game.hint())
        case Action.CLUE if not rules.clue_in_view:
            game.ask_clue()
    return command


def could_be_the_word(typed: str, game: Game) -> bool:
    """Whether a text is as long as the secret. It gives nothing else away."""
    same_length = len(spelling(typed)) == len(spelling(game.secret))
    return same_length or len(folded_letters(typed)) == game.length
