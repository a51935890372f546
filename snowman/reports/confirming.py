"""Asking before a record is changed, and leaving no trace of what was removed."""

from pathlib import Path

from snowman.record import database
from snowman.record.location import RecordError
from snowman.screen import Screen
from snowman.text import normalized


def answer_to(prompt: str, screen: Screen) -> str:
    """The answer to a question about a change, or "" if the input has ended."""
    database.check_writable()  # Nobody is asked about a change that cannot be made.
    try:
        return normalized(screen.ask(prompt))
    except EOFError:
        return ""


def says_yes(prompt: str, screen: Screen) -> bool:
    """Whether the answer to a question about a change is y or yes."""
    return answer_to(f"{prompt} (y/n): ", screen) in ("y", "yes")


def clear_traces(screen: Screen, path: Path | None = None) -> None:
    """Rebuild a record that rows or names have left, or warn that it could not be."""
    try:
        database.rebuild(path)
    except RecordError as error:
        screen.warn(
            "the change is made, but traces of what was there may be left in the "
            f"file, which could not be rebuilt: {error}"
        )
