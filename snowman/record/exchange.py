"""Making this computer's record and another each hold all that either held."""

import os
from pathlib import Path

from snowman.record import database
from snowman.record.location import FILE_NAME, RecordError, record_path, unusable
from snowman.record.merging import Merged, merge


def record_in(folder: Path) -> Path:
    """The path of the record in a folder, or a RecordError if it cannot be synced."""
    theirs, ours = Path(os.path.realpath(folder), FILE_NAME), record_path()
    if not os.path.isdir(folder):
        cause = f"there is no folder {folder}; is its drive connected?"
        raise unusable(theirs, f"cannot be used: {cause}")
    pairs = [(theirs, ours), (theirs.parent, ours.parent)]
    if any(_are_the_same(*pair) for pair in pairs):
        raise unusable(theirs, "is this computer's own; give another folder")
    return theirs


def sync(theirs: Path) -> tuple[Merged, Merged]:
    """Merge both ways, and return what changed there and what changed here."""
    ours = record_path()
    for path in (ours, theirs):
        database.check_for_damage(path)
        database.check_writable(path)
    with database.writing(ours) as record:
        record.commit()  # It is now there, and in today's format.
    # Each transaction writes to one file. One that wrote to both would keep a part of
    # its journal on this computer, and a stick that was pulled out could not recover.
    return _merge_into(theirs, source=ours), _merge_into(ours, source=theirs)


def _merge_into(target: Path, source: Path) -> Merged:
    try:
        with database.writing(target) as record:
            merged = merge(record, source)
            record.commit()
    except RecordError:
        # SQLite does not say which file a fault was in, so the source is tried alone.
        if not database.record_exists(source):
            raise unusable(source, "has gone; is its drive connected?") from None
        database.check_for_damage(source)
        raise
    return merged


def _are_the_same(first: Path, second: Path) -> bool:
    return os.path.exists(first) and os.path.exists(second) and first.samefile(second)
