"""Asking which week of a term's list is to be spelled."""

from typing import TYPE_CHECKING

from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized

if TYPE_CHECKING:
    from snowman.wordfile.weeks import Week

_PROMPT = "Which week? (Enter for all of them): "
_FOR_A_SCRIPT = "all {count} weeks of the list are used; choose one with --week N"


def which_week(weeks: list["Week"], options: Options, screen: Screen) -> int | None:
    """The number of the week that is chosen, or None for all. No script is asked."""
    if options.asks_for_a_report or not has_keyboard():
        screen.warn(_FOR_A_SCRIPT.format(count=len(weeks)))
        return None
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
