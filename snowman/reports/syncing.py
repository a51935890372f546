"""--sync: merging with the record in a folder, and saying what went each way."""

from pathlib import Path

from snowman.record import exchange
from snowman.record.merging import Merged
from snowman.reports.confirming import clear_traces
from snowman.reports.messages import amount
from snowman.screen import Screen
from snowman.text import counted


def sync_with(folder: Path, screen: Screen) -> None:
    """Make this computer's record and a folder's each hold all that either held."""
    theirs = exchange.record_in(folder)
    there, here = exchange.sync(theirs)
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


def _changes(merged: Merged, where: str) -> str:
    """What was added to one record, and what was erased or renamed in it."""
    sentences = [f"{amount(merged.added)}."]
    if any(merged.erased):
        sentences.append(f"Erased {where}: {amount(merged.erased)}.")
    if merged.renamed:
        count = counted(merged.renamed, "round or paper", "rounds or papers")
        sentences.append(f"Renamed {where}: {count}.")
    return " ".join(sentences)
