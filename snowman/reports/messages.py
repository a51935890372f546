"""What the reports say. A name in braces is filled in with `format`."""

from snowman.options import Options
from snowman.text import counted

KEPT_IN = "Kept in {path}"
NO_RECORD = "There is no record at {path}"
EXPORTED = "The report is written to {path}"
SPELLED_APART = "Spelling counts each alternative as a word. Add --spell to see those."
ERASED = "Erased."
NOT_ERASED = "Nothing was erased."


def nobody_to_export(options: Options) -> str:
    """Why an export would have no rows."""
    who = f"{options.player} has not" if options.player else "nobody has"
    what = "taken a test on" if options.test else "played any of"
    if options.spell:
        what = "spelled any of"
    return f"nothing is exported, because {who} {what} these words"


def other_lessons(shown: int, others: list[int]) -> str:
    """Which lesson a test's report is on, and which others have been tested."""
    choices = " or ".join(f"--lesson {number}" for number in others)
    return f"That is lesson {shown} alone. For the other scores, give {choices}."


def nothing_to_erase(name: str) -> str:
    """The reply to --forget for a player without rounds."""
    return f"No rounds are saved {_whose(name)}."


def erase_prompt(name: str, count: int) -> str:
    """The question that --forget asks."""
    rounds = counted(count, "round", "rounds")
    return f"Erase the {rounds} saved {_whose(name)}? (y/n): "


def _whose(name: str) -> str:
    return f"for {name}" if name else "without a player's name"
