"""What is said around the rounds: hello, goodbye, the list and the record.

A name in braces is filled in with `format`.
"""

from pathlib import Path

from snowman.levels import Rules
from snowman.text import counted

PLAY_AGAIN = "Play again? (y/n): "
PLAY_AGAIN_OR_MENU = "Play again? (y/n, or m for the menu): "
PLAY_AGAIN_FOR_A_NEW_READER = "Play again? (Enter, n, or m for menu): "
YES_OR_NO = "Type y to play or n to stop."
GOODBYE = "Thanks for playing!"
WEEK_TAKEN = "these are the words of {week}"

TYPING_IS_HIDDEN = "{name}, look away! The word will not show."
TYPING_MAY_SHOW = "{name}, look away! This window may show the typing."
SECRET_PROMPT = "Secret word: "
AGAIN_PROMPT = "Type it again: "
CLUE_WILL_SHOW = "Your clue will show until you press Enter."
CLUE_PROMPT = "Clue (Enter for none): "
MAY_BE_A_SLIP = "That may be spelled wrong, and then nobody could guess it."
KEEP_PROMPT = "Keep it? (y, or Enter to retype it): "
KEEP_ADVICE = "Type y to keep it, or n to type another word."
NO_MATCH = "Those two did not match. Let's start again."
UNUSABLE = "Sorry, {reason}. Please try again."
YOUR_TURN = "{name}, it's your turn!"


def welcome_back(name: str, wins: int) -> str:
    """The greeting for a player who has won before."""
    greeting = f"Welcome back, {name}!" if name else "Welcome back!"
    return f"{greeting} You have saved {counted(wins, 'snowman', 'snowmen')}."


def welcome(rules: Rules) -> str:
    """The greeting for a new player, which says how to play."""
    if rules.for_new_reader:
        return "Let's play! Read the clue. Type a letter, and press Enter."
    return "Let's play Snowman! Guess the word before he melts. Stuck? Type help."


def first_save(folder: Path, rules: Rules) -> str:
    """The line that says where the record is. A new reader is spared the path."""
    return (
        "Your games are saved."
        if rules.for_new_reader
        else f"Your rounds are saved in {folder}"
    )


def count_of_notes(count: int, shown_by: str) -> str:
    """How many notes a list has, and which option prints them."""
    return f"{counted(count, 'note', 'notes')} on the list, which {shown_by} will show"


def list_was_read(count: int, week: str, columns: str) -> str:
    """How many words a list has, and which of its weeks and columns are played."""
    source = f"{week} of your list" if week else "your list"
    start = f"Read {counted(count, 'word', 'words')} from {source}."
    return " ".join(filter(None, [start, columns, "Check with --list."]))
