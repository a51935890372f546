"""--sync: merging with the record in a folder, and saying what went each way."""

from pathlib import Path

from snowman.record import clock, database, exchange, leftovers
from snowman.record.merging import Merged
from snowman.reports import messages
from snowman.reports.confirming import agrees, clear_traces
from snowman.reports.leftover_work import work_to_change
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import counted, shortened

_NOT_SYNCED = "Nothing was synced."
_NAMES_SHOWN = 8
_DAYS_IN_A_YEAR = 366


def sync_with(folder: Path, screen: Screen) -> None:
    """Make this computer's record and a folder's each hold all that either held."""
    theirs = exchange.record_in(folder)
    _check_the_date(theirs, screen)
    if has_keyboard() and not _is_the_right_folder(theirs, screen):
        screen.tell(_NOT_SYNCED)
        return
    exchange.bring_up_to_date(theirs)
    missed = work_to_change(leftovers.find(theirs), screen)
    if missed is None:
        screen.tell(_NOT_SYNCED)
        return
    there, here = exchange.sync(theirs, missed)
    for path, merged in [(theirs, there), (None, here)]:
        if any(merged.erased) or merged.renamed:
            clear_traces(screen, path)
    screen.tell(
        f"Synced with {theirs}",
        f"Sent: {_changes(there, 'there')}",
        f"Received: {_changes(here, 'here')}",
    )
    if here.new_names:
        screen.tell(f"New names here: {', '.join(here.new_names)}")
    screen.tell(*messages.on_doubles(None))
    for copy in exchange.copies_beside(theirs):
        screen.warn(
            f'"{copy.name}" looks like a conflicted copy of the record, and was not '
            "read. Syncing each computer again brings its marks; then delete it"
        )


def _check_the_date(theirs: Path, screen: Screen) -> None:
    """Warn if today cannot well follow the other record's last sync."""
    today, last = clock.today(), exchange.last_sync(theirs)
    if last and not -1 <= (today - last).days <= _DAYS_IN_A_YEAR:
        screen.warn(
            f"this computer's date is {today}, but the last sync of that folder was "
            f"on {last}. Check the clocks: a paper gets its computer's date"
        )


def _is_the_right_folder(theirs: Path, screen: Screen) -> bool:
    """Whether the folder is the usual one, or else the teacher says that it is hers."""
    if not database.record_exists(theirs):
        screen.tell(f"There is no record in {theirs.parent}")
        return agrees("Start one there, with this computer's names and marks?", screen)
    if not exchange.is_a_strangers(theirs):
        return True
    screen.tell(
        f"This computer has no work in common with {theirs}",
        f"  Names there: {_some_of(exchange.names_at(theirs))}",
        f"  Names here: {_some_of(exchange.names_at(None))}",
        "A sync joins the two for good.",
    )
    return agrees("Is that your class?", screen)


def _some_of(names: list[str]) -> str:
    shown = ", ".join(shortened(name, 40) for name in names[:_NAMES_SHOWN])
    more = len(names) - _NAMES_SHOWN
    return f"{shown}, and {more} more" if more > 0 else shown or "none"


def _changes(merged: Merged, where: str) -> str:
    """What was added to one record, and what was erased, renamed or mended in it."""
    sentences = [f"{messages.amount(merged.added)}."]
    if any(merged.erased):
        sentences.append(f"Erased {where}: {messages.amount(merged.erased)}.")
    if merged.renamed:
        count = counted(merged.renamed, "round or paper", "rounds or papers")
        sentences.append(f"Renamed {where}: {count}.")
    if merged.mended:
        count = counted(merged.mended, "paper", "papers")
        sentences.append(f"Mended {where}: {count}.")
    return " ".join(sentences)
