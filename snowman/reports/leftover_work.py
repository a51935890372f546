"""Asking, in a sync, about the work that an erasing or a renaming has missed."""

from snowman.asking import YES_OR_NO, Question
from snowman.record.declined import decline
from snowman.record.leftovers import Leftover
from snowman.reports import messages
from snowman.reports.confirming import TYPE_Y_OR_N, answer_to
from snowman.reports.list_report import shown_name
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard

_FOUND = "There is more work from before these changes, which they did not reach:"
_KEPT = "That work is kept as it is. To change it, use --forget or --rename."
_QUESTION = Question("Do the same with that work? (y/n): ", TYPE_Y_OR_N)


def work_to_change(found: list[Leftover], screen: Screen) -> list[Leftover] | None:
    """All of the leftovers or none, as the teacher says, or None with no answer."""
    if not found:
        return []
    screen.tell(_FOUND, *map(_description, found))
    if has_keyboard():
        answer = answer_to(_QUESTION, YES_OR_NO, screen)
        if answer is None:
            return None
        if answer:
            return found
        decline((each.uid, change.stamp) for change, work in found for each in work)
    screen.tell(_KEPT)
    return []


def _description(leftover: Leftover) -> str:
    """What was done to a child, and how much of her work is left, from when."""
    change, days = leftover.change, [each.day for each in leftover.work]
    deed = f"renamed to {change.new_name}" if change.new_name else "erased"
    when = " to ".join(dict.fromkeys([min(days), max(days)]))
    amount = messages.amount(leftover.holdings)
    return f"  {shown_name(change.name)} was {deed}: {amount} more, from {when}"
