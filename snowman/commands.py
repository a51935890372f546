"""What a typed line does to a round. To add a command, give it a row in COMMANDS."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from snowman.game import Outcome
from snowman.letters import folded_letters
from snowman.round import Round
from snowman.terminal.keyboard import has_keyboard
from snowman.text import is_readable, normalized
from snowman.view.messages import turns
from snowman.view.turn import Reply, ReplyKind

ESCAPE = "/"  # "/hint" is always the command, and never an answer.


class LoopRequest(Enum):
    """A request that the loop in cli.py carries out, and not the round."""

    MENU = auto()
    QUIT = auto()


Result = Reply | LoopRequest


class Command(NamedTuple):
    """Something that a player can ask for by name."""

    action: Callable[[Round], Result]
    help_text: str  # At most 26 characters, so that the help fits 40 columns.
    simple_help_text: str = ""  # For a new reader, who is told of only a few.


def play_line(typed: str, current: Round) -> Result:
    """Play a typed line as an answer, a command or a letter."""
    bare_word, current.bare_word = current.bare_word, ""
    is_the_secret = (
        not typed.startswith(ESCAPE) and is_a_word(typed) and current.is_right(typed)
    )
    if is_the_secret and current.rules.for_new_reader:
        return _solve(current, typed)
    if answer := answer_after_solve(typed):
        return _solve(current, answer)
    name = command_name(typed)
    if bare_word and (name == "solve" or (not typed and has_keyboard())):
        return _solve(current, bare_word)
    if name and not is_the_secret:
        return COMMANDS[name].action(current)
    return _guess(current, typed)


def command_name(typed: str) -> str:
    """The name under which a line is in COMMANDS, or "" if it is no command."""
    name = normalized(typed).removeprefix(ESCAPE)
    name = _OTHER_NAMES.get(name, name)
    return name if name in COMMANDS else ""


def answer_after_solve(typed: str) -> str:
    """The WORD of "solve WORD", or "" for any other line."""
    first_word, _, rest = typed.partition(" ")
    return rest if command_name(first_word) == "solve" else ""


def is_a_word(typed: str) -> bool:
    """Whether a line is readable, and has more than one letter."""
    return len(folded_letters(typed)) > 1 and is_readable(typed)


def help_text(*, is_simple: bool = False) -> str:
    """The list of commands, as `help` and `snowman --help` show it."""
    rows = []
    for name, command in COMMANDS.items():
        purpose = command.simple_help_text if is_simple else command.help_text
        if purpose:
            usage = name if is_simple else _USAGES.get(name, name)
            rows.append(f"  {usage:12}{purpose}")
    if is_simple:
        return "\n".join(["Type a letter, and press Enter. Or type:", *rows])
    first, last = "Type a letter to guess it, or:", "Hints and clues never melt him."
    return "\n".join([first, *rows, last])


def _guess(current: Round, typed: str) -> Reply:
    """Play a line as a letter, or keep it for `solve` if it could be the word."""
    may_be_offered = is_a_word(typed) and not current.rules.for_new_reader
    if may_be_offered and current.game.could_be(typed):
        current.bare_word = typed
        return Reply(turns.offer_to_try(typed, with_enter=has_keyboard()))
    outcome = current.game.guess(typed)
    return Reply.to_a_try(turns.after_a_letter(current, typed, outcome), outcome)


def _solve(current: Round, answer: str) -> Reply:
    """Play an answer, and give its spelling if the accents were not the same."""
    outcome = current.game.solve(answer)
    text = turns.after_an_answer(current, outcome)
    is_right = outcome is Outcome.HIT
    spelling = turns.spelling_if_accents_differ(current, answer) if is_right else ""
    return Reply.to_a_try(text, outcome, spelling)


def _hint(current: Round) -> Reply:
    letter = current.game.hint()
    return Reply(turns.after_a_hint(current, letter), shows_board=True)


def _clue(current: Round) -> Reply:
    if not current.rules.clue_in_view:
        current.game.ask_clue()
    if clue := turns.clue(current):
        return Reply(clue, kind=ReplyKind.GIVES_THE_CLUE)
    return Reply(turns.no_clue(current))


def _explain_solve(current: Round) -> Reply:
    if current.rules.for_new_reader:
        return Reply("Type solve, then the word.")
    return Reply("Type solve and then your answer, like this: solve carrot")


def _letters(current: Round) -> Reply:
    return Reply(turns.letters_guessed(current.game))


def _left(current: Round) -> Reply:
    return Reply(turns.remaining(current.game))


def _skip(current: Round) -> Reply:
    current.game.give_up()
    return Reply("You skipped this word.", shows_board=True)


def _menu(_current: Round) -> LoopRequest:
    return LoopRequest.MENU


def _help(current: Round) -> Reply:
    return Reply(help_text(is_simple=current.rules.for_new_reader))


def _quit(_current: Round) -> LoopRequest:
    return LoopRequest.QUIT


COMMANDS = {
    "hint": Command(_hint, "fill in one letter", "get a letter"),
    "clue": Command(_clue, "read a clue to the word"),
    "solve": Command(_explain_solve, "guess the whole word"),
    "letters": Command(_letters, "show the letters played"),
    "left": Command(_left, "show the misses left"),
    "skip": Command(_skip, "give up on this word", "pass on this word"),
    "menu": Command(_menu, "pick a level or a theme"),
    "help": Command(_help, "show this list"),
    "quit": Command(_quit, "stop playing", "stop"),
}
_OTHER_NAMES = {"?": "help", "exit": "quit"}
_USAGES = {"solve": "solve WORD", "help": "help or ?", "quit": "quit, exit"}
