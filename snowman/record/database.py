"""Opening a record without ever doing it harm. A path of None is this computer's."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

from snowman.record import schema
from snowman.record.location import make_file, record_path, unusable

LOCK_SECONDS = 3.0
_OLDEST_SQLITE = (3, 24)  # It brought ON CONFLICT DO UPDATE.

# What SQLite says, and what that means to a player.
_CAUSES = {
    "locked": "is locked by another program",
    "readonly": "is read-only",
    "full": "is on a full disk",
    "I/O": "is on a full or failing disk, or on a share whose locks do not work",
    "unable to open": "cannot be opened",
    "malformed": "is damaged",
    "not a database": "is damaged",
    "unsupported file format": "is damaged",
    "no such": "is damaged",  # It lacks a table or a column.
}


def record_exists(path: Path | None = None) -> bool:
    """Whether there is a record. One that cannot be reached is a RecordError."""
    with _naming_faults(path) as path:
        try:
            status = path.stat()  # exists() would say no for a folder that is shut.
        except FileNotFoundError:
            return False
    if not stat.S_ISREG(status.st_mode):
        raise unusable(path, "is not a file")
    if status.st_size == 1:  # SQLite would take it for empty, and overwrite it.
        raise unusable(path, "is damaged")
    return status.st_size > 0


def check_writable(path: Path | None = None) -> None:
    """Raise a RecordError if a record, or its journal, could not be written."""
    with _naming_faults(path) as path:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            cause = f"needs SQLite 3.24, and this Python has {sqlite3.sqlite_version}"
            raise unusable(path, f"{cause}; install a newer Python")
        places = [path, path.parent] if record_exists(path) else [path.parent]
        if any(place.exists() and _is_read_only(place) for place in places):
            raise unusable(path, _CAUSES["readonly"])


def check_for_damage(path: Path | None = None) -> None:
    """Read the whole file, so that a damaged record is never written to."""
    with _naming_faults(path) as path:
        if record_exists(path):
            with closing(_connect(path, "DEFERRED")) as database:
                _version(database, path)
                if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise unusable(path, "is damaged")


@contextmanager
def reading(path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A record in today's format. The file is never made or changed."""
    with _naming_faults(path) as path:
        if not record_exists(path):
            yield _empty_record()
            return
        with closing(_connect(path, "DEFERRED")) as database:
            if _version(database, path) == schema.VERSION:
                yield database
                return
        status = path.stat()
        yield _upgraded_copy(path, (status.st_mtime_ns, status.st_size))


@contextmanager
def writing(path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A record, made or upgraded, in a transaction. What is not committed is undone."""
    with _naming_faults(path) as path:
        check_writable(path)
        if not path.exists():
            make_file(path)
        with closing(_connect(path, "EXCLUSIVE")) as database:
            # With this, deleted rows leave no trace.
            database.execute("PRAGMA secure_delete = ON")
            _bring_up_to_date(database, path)
            yield database


def rebuild(path: Path | None = None) -> None:
    """Write a record afresh, since old copies of rows can linger in unused space."""
    with writing(path) as database:
        database.commit()
        database.execute("VACUUM")


@contextmanager
def _naming_faults(path: Path | None) -> Iterator[Path]:
    """A record's path, with any fault in using it made into a RecordError."""
    path = path or record_path()
    try:
        yield path
    except OSError as error:
        raise unusable(path, f"cannot be used: {error.strerror}") from error
    except sqlite3.Error as error:
        causes = (cause for sign, cause in _CAUSES.items() if sign in str(error))
        raise unusable(path, next(causes, f"cannot be used: {error}")) from error


def _is_read_only(place: Path) -> bool:
    if os.name == "nt" and place.is_dir():
        return False  # Windows marks many a folder read-only, and means nothing by it.
    # The mode counts too, because root may write anywhere.
    return not (os.access(place, os.W_OK) and place.stat().st_mode & stat.S_IWUSR)


def _connect(path: Path, lock: str) -> sqlite3.Connection:
    """Wait for a turn at the file, for as long as other games are getting theirs."""
    while True:
        last_change = path.stat().st_mtime_ns
        database = sqlite3.connect(path, timeout=LOCK_SECONDS)
        database.text_factory = _decoded
        try:
            if lock == "EXCLUSIVE":
                # A commit deletes the journal. Unless that reaches the disk, a stick
                # that is pulled out at once would undo the commit.
                database.execute("PRAGMA synchronous = EXTRA")
            database.execute(f"BEGIN {lock}")
            database.execute("PRAGMA user_version")  # A reader's lock waits for this.
            return database
        except sqlite3.Error:
            database.close()
            if path.stat().st_mtime_ns == last_change:
                raise


def _decoded(text: bytes) -> str:
    # A row with invalid text in it must not stop the reading of the rest.
    return text.decode("utf-8", "replace")


def _version(database: sqlite3.Connection, path: Path) -> int:
    version = int(database.execute("PRAGMA user_version").fetchone()[0])
    if version > schema.VERSION:
        raise unusable(path, "is from a later release, newer than this game")
    if version < 1 and database.execute("SELECT * FROM sqlite_master").fetchone():
        raise unusable(path, "is damaged, or is another program's file")
    return max(version, 0)


def _bring_up_to_date(database: sqlite3.Connection, path: Path) -> None:
    version = _version(database, path)
    if version == 0:
        schema.create_tables(database)
    elif version < schema.VERSION:
        from snowman.record.upgrading import upgrade  # Most runs never need it.

        upgrade(database, version)


@lru_cache(maxsize=1)
def _empty_record() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", check_same_thread=False)
    schema.create_tables(database)
    return database


@lru_cache(maxsize=1)
def _upgraded_copy(path: Path, _last_change: object) -> sqlite3.Connection:
    """An old record in today's format, kept in memory until its file changes."""
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    copy.text_factory = _decoded
    with closing(_connect(path, "DEFERRED")) as database:
        database.backup(copy)
    _bring_up_to_date(copy, path)
    return copy
