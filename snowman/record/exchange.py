"""Making this computer's record and another each hold all that either held."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from snowman.record import database, leftovers
from snowman.record.leftovers import Leftover
from snowman.record.location import (
    FILE_NAME,
    RecordError,
    record_path,
    unusable,
    why_no_folder,
)
from snowman.record.merging import Merged, merge
from snowman.record.players import names_in

_UIDS = """SELECT uid FROM erased
    UNION ALL SELECT uid FROM papers UNION ALL SELECT uid FROM rounds"""


def record_in(folder: Path) -> Path:
    """The path of the record in a folder, or a RecordError if it cannot be synced."""
    theirs, ours = Path(os.path.realpath(folder), FILE_NAME), record_path()
    if not os.path.isdir(folder):
        raise unusable(theirs, why_no_folder(folder))
    pairs = [(theirs, ours), (theirs.parent, ours.parent)]
    if any(_are_the_same(*pair) for pair in pairs):
        raise unusable(theirs, "is this computer's own; give another folder")
    for path in (ours, theirs):
        database.check_for_damage(path)
        database.check_writable(path)
    return theirs


def is_a_strangers(theirs: Path) -> bool:
    """Whether another record has been used, and has no uid that this one has."""
    with database.reading() as our_record, database.reading(theirs) as their_record:
        if not their_record.execute(_UIDS).fetchone():
            return False
        has_it = f"SELECT * FROM ({_UIDS}) WHERE uid = ?"
        return not any(
            their_record.execute(has_it, uid).fetchone()
            for uid in our_record.execute(_UIDS)
        )


def names_at(path: Path | None) -> list[str]:
    """The names in a record."""
    with database.reading(path) as record:
        return names_in(record)


def last_sync(theirs: Path) -> date | None:
    """The date of a record's last sync by the syncing computer's clock, if known."""
    with database.reading(theirs) as record:
        for [day] in record.execute("SELECT day FROM last_sync").fetchall():
            with suppress(ValueError):
                return date.fromisoformat(str(day))
    return None


def copies_beside(theirs: Path) -> list[Path]:
    """The copies that a cloud folder makes when two computers change a file at once."""
    return sorted(theirs.parent.glob(f"{theirs.stem}?*{theirs.suffix}"))


def bring_up_to_date(theirs: Path) -> None:
    """Make sure that both records are there, and in today's format."""
    for path in (record_path(), theirs):
        with database.writing(path) as record:
            record.commit()


def sync(theirs: Path, missed: list[Leftover]) -> tuple[Merged, Merged]:
    """Merge two records of today's format, and return what changed there and here.

    The work that was `missed` is erased or renamed with the rest of its child's.
    """
    ours = record_path()
    renamed_there = leftovers.include(missed, theirs)
    renamed_here = leftovers.include(missed, ours)
    # Each transaction writes to one file. One that wrote to both would keep a part of
    # its journal on this computer, and a stick that was pulled out could not recover.
    there, here = _merge_into(theirs, source=ours), _merge_into(ours, source=theirs)
    return (
        there._replace(renamed=there.renamed + renamed_there),
        here._replace(renamed=here.renamed + renamed_here),
    )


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
