"""Asking before a record is changed, and leaving no trace of what was removed."""

from collections.abc import Mapping
from pathlib import Path

from snowman.asking import YES_OR_NO, Answer, Question, ask
from snowman.record import database
from snowman.record.location import RecordError
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard

TYPE_Y_OR_N = "Type y for yes, or n for no."


def answer_to(
    question: Question, choices: Mapping[str, Answer], screen: Screen
) -> Answer | None:
    """The answer to a question about a change, or None if none is given."""
    database.check_writable()  # Nobody is asked about a change that cannot be made.
    # A script's next line was not written for this question, and must change nothing.
    question = question._replace(is_asked_again=has_keyboard())
    try:
        return ask(question, choices, screen)
    except EOFError:
        return None


def agrees(prompt: str, screen: Screen) -> bool:
    """Whether the answer to a question about a change is yes. Enter is no."""
    question = Question(f"{prompt} (y/n): ", TYPE_Y_OR_N, default="n")
    return bool(answer_to(question, YES_OR_NO, screen))


def clear_traces(screen: Screen, path: Path | None = None) -> None:
    """Rebuild a record that rows or names have left, or warn that it could not be."""
    try:
        database.rebuild(path)
    except RecordError as error:
        screen.warn(
            "the change is made, but traces of what was there may be left in the "
            f"file, which could not be rebuilt: {error}"
        )
