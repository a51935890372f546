"""Asking which week of a term's list, and which of its groups, is to be spelled."""

import sys
from typing import TYPE_CHECKING

from snowman.asking import Question, ask
from snowman.errors import SnowmanError
from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized

if TYPE_CHECKING:
    from snowman.wordfile import Week, WordList


def is_open_which_week(word_list: "WordList", options: Options) -> bool:
    """Whether a list to spell has several weeks, and none has been chosen."""
    return options.asks_for_spelling and len(word_list.weeks) > 1 and not word_list.week


def can_be_asked(options: Options) -> bool:
    """Whether there is somebody to ask, which a script and a report do without."""
    return has_keyboard() and not options.asks_for_a_report


def ask_which_week(weeks: list["Week"], options: Options, screen: Screen) -> int | None:
    """The number of the week that is chosen, or None for all."""
    choices: dict[str, int | None] = {week.heading: week.number for week in weeks}
    for week in weeks:
        choices |= {f"{week.number}": week.number, f"week {week.number}": week.number}
    numbers = ", ".join(str(week.number) for week in weeks)
    advice = f"Type all, or one of these numbers: {numbers}."
    question = Question("Which week? (Enter for all of them): ", advice, default="all")
    if options.test:  # A stray Enter must not start a test on the whole term.
        question = Question("Which week? (a number, or all): ", advice)
    screen.tell(f"This list has {len(weeks)} weeks: {', '.join(map(_offer, weeks))}.")
    return ask(question, {**choices, "all": None}, screen)


def must_ask_which_group(word_list: "WordList", options: Options) -> bool:
    """Whether a week to spell has groups, and somebody is there to choose one."""
    is_open = options.asks_for_spelling and word_list.groups and not word_list.group
    # The question would be lost in a report that goes to a file or a printer.
    is_sent_away = (options.list or options.stats) and not sys.stdout.isatty()
    return bool(is_open) and has_keyboard() and not is_sent_away


def ask_which_group(groups: list[str], options: Options, screen: Screen) -> str:
    """The group that is chosen, or "" for all."""
    choices = {"all": "", **{name: name for name in groups}}
    for name in groups:  # "red" will do for "Red Group", and "1" for "Group 1".
        choices.setdefault(normalized(name).replace("group", ""), name)
    offer = f"{', '.join(groups)}, or all"
    advice = f"Type one of these: {offer}."
    try:
        return ask(Question(f"Which group? ({offer}): ", advice), choices, screen)
    except EOFError:
        if options.asks_for_a_report:
            raise SnowmanError("no group was chosen, so nothing was done") from None
        raise


def _offer(week: "Week") -> str:
    """A week's number, with its heading unless that gives the same number."""
    is_counted = week.label != week.heading
    return f"{week.number} ({week.heading})" if is_counted else str(week.number)
