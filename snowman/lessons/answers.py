"""Whole-word answers, which every lesson takes without `solve`."""

from snowman.commands import ESCAPE, command_name
from snowman.game import Game
from snowman.language.slips import is_near
from snowman.lessons import marking
from snowman.letters import folded_letters
from snowman.round import Round
from snowman.text import is_readable, normalized, shortened
from snowman.vocabulary.entry import LONGEST_WORD

OTHER_WORD = "That is on the list too, but it is not this one."

_OTHER_NAMES = {"quit": "exit", "exit": "quit", "help": "?"}


def is_meant_as_the_word(typed: str, current: Round) -> bool:
    """Whether a line is the word, or a command that may be a misspelling of it."""
    name = normalized(typed)
    if name.startswith(ESCAPE):
        return False
    if current.is_right(typed):
        return True
    if not (command_name(name) and name.isalpha()):
        return False
    words = map(marking.lenient_form, current.entry.forms)
    return any(is_near(name, word) for word in words)


def can_be_marked(typed: str) -> bool:
    """Whether a line has letters, and nothing unreadable."""
    return bool(folded_letters(typed)) and is_readable(typed)


def command_reminder(typed: str) -> str:
    """A further line on what to type instead, if a command was taken for an answer."""
    name = normalized(typed)
    if name.startswith(ESCAPE) or not command_name(name):
        return ""
    return f'\nIf you meant "{name}", type {_OTHER_NAMES.get(name, ESCAPE + name)}'


def you_wrote(game: Game) -> str:
    """The line that keeps the last wrong answer in view, or "" if there is none."""
    if not game.mistakes:
        return ""
    return f"You wrote: {shortened(game.mistakes[-1], LONGEST_WORD)}"
