"""What is said around the rounds: hello, goodbye, the list and the record.

A name in braces is filled in with `format`.
"""

from snowman.levels import Rules
from snowman.text import counted

PLAY_AGAIN = "Play again? (y/n): "
YES_OR_NO = "Type y to play or n to stop."
GOODBYE = "Thanks for playing!"

DAILY_WELCOME = "Here is today's word. You get one try! Stuck? Type help."
PLAYED_ALREADY = "You have played today's word. A new one comes at midnight."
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

FIRST_SAVE = "Your rounds are saved in {path}"
KEPT_IN = "Kept in {path}"
ERASED = "Erased."
NOT_ERASED = "Nothing was erased."


def welcome(rules: Rules) -> str:
    if rules.for_new_reader:
        return "Let's play! Read the clue. Pick a letter."
    return "Let's play Snowman! Guess the word before he melts. Stuck? Type help."


def practice_welcome(to_learn: int, *, starts_over: bool) -> str:
    goal = f"You have {counted(to_learn, 'word', 'words')} to learn."
    if starts_over:
        goal = "You have learned them all already! Let's start over."
    return f"{goal}\nType the word, or one letter. Stuck? Type help."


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
