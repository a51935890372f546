"""The one way in which the game asks a question that has a fixed set of answers."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from snowman.commands import ESCAPE
from snowman.screen import Screen
from snowman.text import normalized

Answer = TypeVar("Answer")

YES, NO = ("y", "yes"), ("n", "no")
YES_OR_NO = dict.fromkeys(YES, True) | dict.fromkeys(NO, False)
_QUIT = ("q", "quit", "exit")


class NextStep(Enum):
    """An answer to a question on whether to go on."""

    GO_ON = auto()
    STOP = auto()
    MENU = auto()


NEXT_STEPS = {
    **dict.fromkeys(YES, NextStep.GO_ON),
    **dict.fromkeys(NO, NextStep.STOP),
    **dict.fromkeys(("m", "menu"), NextStep.MENU),
}


class Question(NamedTuple):
    """A prompt, and what goes with it."""

    prompt: str
    advice: str  # The one line that answers anything which is no choice.
    default: str | None = None  # The choice that Enter stands for, if any.
    aloud: str = ""  # What a child hears, if she is too young to read the prompt.
    is_asked_again: bool = True  # If not, anything which is no choice is as `quit`.


def ask(
    question: Question,
    choices: Mapping[str, Answer],
    screen: Screen,
    menu: Sequence[str] = (),
) -> Answer:
    """The value of the choice that is typed, with or without a slash before it.

    `quit` raises EOFError, as the end of the input does. The rows of a `menu` are
    shown above the prompt until it is answered.
    """
    answers = {_parts(name): answer for name, answer in choices.items()}
    if question.default is not None:
        answers[_parts("")] = choices[question.default]
    advice: list[str] = []
    while True:
        if menu:
            screen.show_menu([*menu, *(advice or [""])])
        elif advice:
            screen.show_rows(advice)
        screen.read_out(question.aloud)
        typed = _parts(screen.ask(question.prompt))
        if typed in answers:
            return answers[typed]
        if typed in map(_parts, _QUIT):
            raise EOFError
        if not question.is_asked_again:
            screen.tell(question.advice)
            raise EOFError
        advice = screen.display.rows(question.advice)
        screen.read_out(question.advice)


def says_yes(question: Question, screen: Screen) -> bool:
    """Whether a question is answered with yes, and not with no."""
    return ask(question, YES_OR_NO, screen)


def _parts(text: str) -> tuple[str, ...]:
    """The words and numbers of an answer: "Grade 3." has the same as "grade3"."""
    parts = re.findall(r"\d+|[^\d\s.,]+", normalized(text).removeprefix(ESCAPE))
    return tuple(parts or [text])  # A stray "." must not count as Enter.
