"""What is said around the rounds: hello, goodbye, the list and the record.

A name in braces is filled in with `format`.
"""

from pathlib import Path

from snowman.levels import Rules
from snowman.score import Ending, Score
from snowman.text import counted

PLAY_AGAIN = "Play again? (y/n): "
PLAY_AGAIN_OR_MENU = "Play again? (y/n, or m for the menu): "
YES_OR_NO = "Type y to play or n to stop."
GOODBYE = "Thanks for playing!"

DAILY_WELCOME = "Here is today's word. You get one try! Stuck? Type help."
HOW_TO_PRACTICE = "Type the word, or one letter. Stuck? Type help."
TRY_SPELLING = "Most of these words have no clue. To learn to spell them, use --spell."
NOTHING_TO_PRACTICE = (
    "You have no slips to practice. Add --theme or --words to learn some new words."
)

TYPING_IS_HIDDEN = "{name}, look away! The typing will not show."
TYPING_MAY_SHOW = "{name}, look away! This window may show the typing."
SECRET_PROMPT = "Secret word: "
AGAIN_PROMPT = "Type it again: "
CLUE_PROMPT = "Clue (Enter for none): "
NO_MATCH = "Those two did not match. Let's start again."
UNUSABLE = "Sorry, {reason}. Please try again."
YOUR_TURN = "{name}, it's your turn!"

KEPT_IN = "Kept in {path}"
NO_RECORD = "There is no record at {path}"
EXPORTED = "The report is written to {path}"
SPELLED_APART = "Spelling counts each alternative as a word. Add --spell to see those."
ERASED = "Erased."
NOT_ERASED = "Nothing was erased."


def welcome(rules: Rules) -> str:
    if rules.for_new_reader:
        return "Let's play! Read the clue. Pick a letter."
    return "Let's play Snowman! Guess the word before he melts. Stuck? Type help."


def played_already(score: Score) -> str:
    if score.ending is Ending.UNFINISHED:
        return "Today's round is unfinished: it was cut off, or is in another window."
    return "You have played today's word. A new one comes at midnight."


def goal(to_learn: int, *, starts_over: bool) -> str:
    if starts_over:
        return "You have learned them all already! Let's start over."
    return f"You have {counted(to_learn, 'word', 'words')} to learn."


def first_save(path: Path, rules: Rules) -> str:
    return (
        "Your games are saved."
        if rules.for_new_reader
        else f"Your rounds are saved in {path}"
    )


def count_of_notes(count: int) -> str:
    return f"{counted(count, 'note', 'notes')} on the list, which --list will show"


def list_was_read(count: int, columns: str) -> str:
    start = f"Read {counted(count, 'word', 'words')} from your list."
    return " ".join(filter(None, [start, columns, "Check with --list."]))


def nothing_to_erase(name: str) -> str:
    return f"No rounds are saved {_whose(name)}."


def erase_prompt(name: str, count: int) -> str:
    rounds = counted(count, "round", "rounds")
    return f"Erase the {rounds} saved {_whose(name)}? (y/n): "


def _whose(name: str) -> str:
    return f"for {name}" if name else "without a player's name"
