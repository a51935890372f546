"""Secrets that one player types for the other."""

from collections.abc import Callable, Iterator

from snowman import terminal
from snowman.board import Board
from snowman.entry import Entry, UnplayableError, checked_clue, checked_word


def typed_entries(board: Board) -> Iterator[Entry]:
    """A newly typed secret and clue for each round."""
    while True:
        terminal.say(board.sentence("Guesser, look away! The typing will not show."))
        word = _confirmed_word(board)
        clue = _ask_until_usable(board, "Clue (Enter for none): ", checked_clue)
        terminal.say(board.sentence("Guesser, it's your turn!"))
        yield Entry(word, clue)


def _confirmed_word(board: Board) -> str:
    while True:
        word = _ask_until_usable(board, "Secret word: ", checked_word)
        again = terminal.ask_unseen("Type it again: ")
        if _same_word(word, again):
            return word
        terminal.say(board.sentence("Those two did not match. Let's start again."))


def _same_word(word: str, again: str) -> bool:
    try:
        return word.casefold() == checked_word(again).casefold()
    except UnplayableError:
        return False


def _ask_until_usable(board: Board, prompt: str, checked: Callable[[str], str]) -> str:
    while True:
        try:
            return checked(terminal.ask_unseen(prompt))
        except UnplayableError as reason:
            terminal.say(board.sentence(f"Sorry, {reason}. Please try again."))
