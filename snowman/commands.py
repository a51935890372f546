"""A typed line becomes a command, and a command changes the game."""

from typing import NamedTuple

from snowman.game import Outcome
from snowman.letters import folded_letters, spelling
from snowman.rules import Round
from snowman.text import is_printable
from snowman.view import board, messages


class Command(NamedTuple):
    """What the player wants: a name such as "hint", and any text that goes with it."""

    name: str
    text: str = ""


class Reply(NamedTuple):
    """What the game says to a command."""

    text: str
    color: str = ""  # A part of the board whose color it shares.
    moved: bool = False  # Whether the board has changed.


QUIT = Command("quit")


def parse(typed: str, current: Round) -> Command:
    """The command that a line stands for. Anything unknown is tried as a letter."""
    letters = folded_letters(typed)
    is_answer = current.rules.spelling_test and len(letters) > 1 and is_printable(typed)
    if is_answer and spelling(typed) == spelling(current.game.secret):
        return Command("solve", typed)  # Even if the word is "help" or "quit".
    match typed.lower().split():
        case ["quit" | "exit"]:
            return QUIT
        case ["help" | "?"]:
            return Command("help")
        case [("hint" | "clue" | "letters" | "left") as name]:
            return Command(name)
        case ["solve", *words]:
            return Command("solve", " ".join(words))
        case _:
            return Command("solve" if is_answer else "guess", typed)


def apply(command: Command, current: Round) -> Reply:
    """Carry out any command but QUIT."""
    game, rules, wording = current.game, current.rules, current.rules.wording
    match command.name:
        case "help":
            return Reply(wording.commands)
        case "letters":
            return Reply(board.letters_line(game), color="letters")
        case "left":
            return Reply(board.remaining_line(game), color="board")
        case "clue":
            if not rules.clue_in_view:  # One that is in view already is no help.
                game.ask_clue()
            return Reply(messages.clue(game) if game.clue else wording.no_clue)
        case "hint":
            return Reply(messages.after_hint(game, game.hint(), wording), moved=True)
        case "solve":
            outcome = game.solve(command.text, any_length=rules.spelling_test)
            text = messages.after_solve(game, command.text, outcome, wording)
        case _:
            outcome = game.guess(command.text)
            text = messages.after_guess(game, command.text, outcome, wording)
    return Reply(text, moved=outcome in (Outcome.HIT, Outcome.MISS))
