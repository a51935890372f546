"""What practice says: the way to the finish line, and the cheer at the end."""

from snowman.text import counted
from snowman.view.look import Message

NOTHING_TO_PRACTICE = Message(
    "You have no slips to practice. Add --theme or --words to learn some new words."
)

_TRACK = 20
_PARTY = r"""
 *  _|_|_  *  _|_|_  *  _|_|_  *
   \(^v^)/   \(^v^)/   \(^v^)/
 * (  :  ) * (  :  ) * (  :  ) *"""


def opening(to_learn: int, *, starts_over: bool) -> list[Message]:
    """How far there is to go, and how to play."""
    goal = f"You have {counted(to_learn, 'word', 'words')} to learn."
    if starts_over:
        goal = "You have learned them all already! Let's start over."
    return [Message(goal), Message("Type the word, or one letter. Stuck? Type help.")]


def learned(count: int, goal: int, *, slipped: bool) -> Message:
    """The count of words learned, with a track that has a star for each step."""
    steps = min(goal, _TRACK)
    done = count * steps // goal
    track = "*" * done + "." * (steps - done)
    start = f"Learned {count} of {goal}"
    end = " This word will come back." if slipped else ""
    return Message(f"{start} [{track}]{end}", plain_text=f"{start}.{end}")


def slipped_words(words: list[str]) -> Message:
    """The words to look at before the next sitting."""
    return Message(f"Words to try again: {', '.join(words)}")


def celebration(goal: int) -> list[Message]:
    """The end of practice."""
    words = "your word" if goal == 1 else f"all {goal} words"
    cheer = Message(f"All learned! You can spell {words}. Well done!", color="win")
    return [Message(_PARTY, plain_text="", wraps=False), cheer]
