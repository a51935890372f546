"""Where the record is, and opening it without ever doing it harm."""

import os
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from snowman.errors import SnowmanError

LOCK_SECONDS = 3.0

# What makes each version of the format from the one before. docs/record.md
# describes them. Players have files of every version, so only ever add to this.
_VERSION_1 = """
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    time TEXT NOT NULL,
    day TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    allowance INTEGER NOT NULL,
    word TEXT NOT NULL,
    origin TEXT NOT NULL,
    moves TEXT NOT NULL,
    ending TEXT NOT NULL
)"""
_VERSION_2 = """
ALTER TABLE rounds ADD COLUMN par INTEGER;
ALTER TABLE rounds ADD COLUMN mistakes TEXT NOT NULL DEFAULT ''"""
_VERSION_3 = "ALTER TABLE rounds ADD COLUMN test TEXT NOT NULL DEFAULT ''"
_UPGRADES = [_VERSION_1, _VERSION_2, _VERSION_3]

# What SQLite says, and what that means to a player. The rest is damage.
_CAUSES = {
    "locked": "is locked by another program",
    "readonly": "is read-only",
    "full": "is on a full disk",
    "I/O": "is on a full or failing disk, or on a share whose locks do not work",
    "unable to open": "cannot be opened",
}


class RecordError(SnowmanError):
    """The record cannot be used. The message names the file and the cause."""


def record_path() -> Path:
    """Where the record is, or will be."""
    try:
        # Resolved, because Windows may redirect the folder somewhere else.
        return _folder().resolve() / "record.sqlite3"
    except (OSError, RuntimeError) as error:
        raise RecordError("the record has no folder; set SNOWMAN_HOME") from error


def record_exists() -> bool:
    """Whether there is a record. One that cannot be reached is a RecordError."""
    with _naming_faults() as path:
        try:
            status = path.stat()  # exists() would say no for a folder that is shut.
        except FileNotFoundError:
            return False
    if not stat.S_ISREG(status.st_mode):
        raise _unusable("is not a file")
    if status.st_size == 1:  # SQLite would take it for empty, and overwrite it.
        raise _unusable("is damaged")
    return status.st_size > 0


def check_writable() -> None:
    """Raise a RecordError if there is a record, and it is read-only."""
    if record_exists():
        with _naming_faults() as path:
            # The folder takes SQLite's journal. The mode counts too: root ignores it.
            writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
            if not (writable and path.stat().st_mode & stat.S_IWUSR):
                raise _unusable(_CAUSES["readonly"])


def check_for_damage() -> None:
    """Read the whole file, so that a damaged record is never written to."""
    with opened() as database:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _unusable("is damaged")


@contextmanager
def opened(*, to_write: bool = False) -> Iterator[sqlite3.Connection]:
    """The record, in a transaction. What is not committed is undone.

    Reading never creates a record or upgrades one: it may be read-only.
    """
    with _naming_faults() as path:
        if to_write:
            check_writable()
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # It holds children's names.
        if to_write or record_exists():
            database = _connect(path, "EXCLUSIVE" if to_write else "DEFERRED")
        else:
            database = sqlite3.connect(":memory:")
        with closing(database):
            # A row with invalid text in it must not stop the reading of the rest.
            database.text_factory = lambda text: text.decode("utf-8", "replace")
            version = _version(database)
            if to_write or version == 0:
                _upgrade(database, version)
            yield database


def _folder() -> Path:
    if chosen := os.environ.get("SNOWMAN_HOME"):
        return Path(chosen).expanduser()
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "snowman"
    if sys.platform == "win32":
        variable, usual = "APPDATA", "AppData/Roaming"
    else:
        variable, usual = "XDG_DATA_HOME", ".local/share"
    base = Path(os.environ.get(variable, ""))
    return (base if base.is_absolute() else Path.home() / usual) / "snowman"


@contextmanager
def _naming_faults() -> Iterator[Path]:
    """The record's path, with any fault in using it made into a RecordError."""
    try:
        yield record_path()
    except OSError as error:
        raise _unusable(f"cannot be used: {error.strerror}") from error
    except sqlite3.Error as error:
        causes = (cause for sign, cause in _CAUSES.items() if sign in str(error))
        raise _unusable(next(causes, "is damaged")) from error


def _connect(path: Path, lock: str) -> sqlite3.Connection:
    """Wait for a turn at the file, for as long as other games are getting theirs."""
    while True:
        last_change = path.stat().st_mtime_ns
        database = sqlite3.connect(path, timeout=LOCK_SECONDS)
        try:
            database.execute(f"BEGIN {lock}")
            database.execute("PRAGMA user_version")  # A reader's lock waits for this.
            return database
        except sqlite3.Error:
            database.close()
            if path.stat().st_mtime_ns == last_change:
                raise


def _version(database: sqlite3.Connection) -> int:
    version = int(database.execute("PRAGMA user_version").fetchone()[0])
    if version > len(_UPGRADES):
        raise _unusable("is from a later release, newer than this game")
    if version < 1 and database.execute("SELECT * FROM sqlite_master").fetchone():
        raise _unusable("is damaged, or is another program's file")
    return max(version, 0)


def _upgrade(database: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(_UPGRADES[version:], start=version + 1):
        for statement in script.split(";"):  # executescript() would commit.
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


def _unusable(cause: str) -> RecordError:
    return RecordError(f"the record {record_path()} {cause}")
