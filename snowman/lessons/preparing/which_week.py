"""Asking which week of a term's list is to be spelled."""

from typing import TYPE_CHECKING

from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized

if TYPE_CHECKING:
    from snowman.wordfile import Week, WordList

_PROMPT = "Which week? (Enter for all of them): "


def is_open_which_week(word_list: "WordList", options: Options) -> bool:
    """Whether a list to spell has several weeks, and none has been chosen."""
    return options.asks_for_spelling and len(word_list.weeks) > 1 and not word_list.week


def can_be_asked(options: Options) -> bool:
    """Whether there is somebody to ask, which a script and a report do without."""
    return has_keyboard() and not options.asks_for_a_report


def ask_which_week(weeks: list["Week"], screen: Screen) -> int | None:
    """The number of the week that is chosen, or None for all."""
    choices = {normalized(week.heading): week.number for week in weeks}
    for week in weeks:
        choices |= {f"{week.number}": week.number, f"week {week.number}": week.number}
    numbers = ", ".join(str(week.number) for week in weeks)
    screen.tell(f"This list has {len(weeks)} weeks: {', '.join(map(_offer, weeks))}.")
    while typed := normalized(screen.ask_unless_leaving(_PROMPT)):
        if typed in choices:
            return choices[typed]
        if typed == "all":
            break
        screen.tell(f"There is no such week. Type one of these numbers: {numbers}.")
    return None


def _offer(week: "Week") -> str:
    """A week's number, with its heading unless that gives the same number."""
    is_counted = week.label != week.heading
    return f"{week.number} ({week.heading})" if is_counted else str(week.number)
