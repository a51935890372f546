"""The value of each option from its text, or an error that says what is allowed."""

import argparse
import datetime
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from snowman.levels import LEVELS
from snowman.record import clock
from snowman.record.location import folder_meant
from snowman.text import is_printable, shortened
from snowman.vocabulary import bank

MOST_GUESSES = 25
_LONGEST_NAME = 40
NAME_RULE = f"a name is 1 to {_LONGEST_NAME} printable characters"


def is_a_name(name: str) -> bool:
    """Whether a text may be a player's name."""
    return bool(name.strip()) and len(name) <= _LONGEST_NAME and is_printable(name)


def _number_in(numbers: range, text: str, name: str) -> int:
    """The text as one of some numbers, or an error that says which there are."""
    with suppress(ValueError):
        if int(text) in numbers:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not {name} from {numbers[0]} to {numbers[-1]}"
    )


def _one_of(names: list[str], text: str, kind: str) -> str:
    """The text as one of some names, or an error that says which there are."""
    if text.lower() in names:
        return text.lower()
    *others, last = names
    raise argparse.ArgumentTypeError(
        f"there is no {kind} {shortened(text, 40)!r}; "
        f"choose {', '.join(others)} or {last}"
    )


def level(text: str) -> str:
    """The value of --difficulty."""
    return _one_of(list(LEVELS), text, "level")


def when_to_color(text: str) -> str:
    """The value of --color."""
    return _one_of(["auto", "always", "never"], text, "setting")


def guess_count(text: str) -> int:
    """The value of --guesses."""
    return _number_in(range(1, MOST_GUESSES + 1), text, "a whole number")


def grade(text: str) -> int:
    """The value of --grade."""
    return _number_in(bank.GRADES, text, "a grade of the course: they go")


def week_and_group(text: str) -> tuple[int, str]:
    """The value of --week: a number, and the name of a group or "", as in "2 blue"."""
    match = re.fullmatch(r"(\d+)[\s,]+(.+)", text)
    number, group = match.groups() if match else (text, "")
    return week_or_lesson(number), group


def week_or_lesson(text: str) -> int:
    """The number of a week or a lesson. Only a list knows which weeks it has."""
    if not (text.isdecimal() and len(text) < 10):
        problem = f"{shortened(text, 40)!r} is not the number of a week or a lesson"
        raise argparse.ArgumentTypeError(problem)
    return int(text)


def past_date(text: str) -> datetime.date:
    """The value of --date: a day before today."""
    today = clock.today()
    yesterday = today - datetime.timedelta(days=1)
    example = f"give an earlier day, such as {yesterday} or yesterday"
    if text.lower() in ("yesterday", "today"):
        day = today if text.lower() == "today" else yesterday
    else:
        try:
            day = datetime.datetime.strptime(text, "%Y-%m-%d").date()
        except ValueError:
            problem = f"{shortened(text, 40)!r} is not a date"
            raise argparse.ArgumentTypeError(f"{problem}; {example}") from None
    if day >= today:
        problem = "is today" if day == today else "has not come yet"
        raise argparse.ArgumentTypeError(f"{day} {problem}; {example}")
    return day


def columns(text: str) -> tuple[str, ...]:
    """The value of --columns: one or two names or numbers."""
    names = [name.strip() for name in unicodedata.normalize("NFC", text).split(",")]
    has_repeat = len({name.casefold() for name in names}) < len(names)
    if len(names) > 2 or has_repeat or not all(names):
        raise argparse.ArgumentTypeError(
            "give one column or two different ones, such as 2,1 or Term,Meaning"
        )
    return tuple(names)


def player_name(text: str) -> str:
    """The value of --player or --rename, with its spaces tidied."""
    name = unicodedata.normalize("NFC", text)
    if not is_a_name(name):
        raise argparse.ArgumentTypeError(NAME_RULE)
    return " ".join(name.split())


def sheet(text: str) -> Path:
    """The value of --export: a path that ends in .csv or .xlsx."""
    if Path(text).suffix.lower() not in (".csv", ".xlsx"):
        raise argparse.ArgumentTypeError(f"{text!r} does not end in .csv or .xlsx")
    return Path(text)


def folder(text: str) -> Path:
    """The value of --sync. An empty one would mean the present folder."""
    if not text.strip('" '):
        raise argparse.ArgumentTypeError("give a folder, such as a memory stick's")
    return folder_meant(text)
