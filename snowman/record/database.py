"""Where the record is, and opening it without ever doing it harm."""

import os
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from snowman.errors import SnowmanError

VERSION = 1
LOCK_SECONDS = 3.0

# docs/record.md describes this format. Every later release must open it.
_SCHEMA = """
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

# What SQLite says, and what that means to a player. The rest is damage.
_CAUSES = {
    "locked": "is locked by another program",
    "readonly": "is read-only",
    "full": "is on a full disk",
    "I/O": "is on a disk that is full or failing",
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


@contextmanager
def opened(*, to_write: bool = False) -> Iterator[sqlite3.Connection]:
    """The record, locked against other games. What is not committed is undone.

    A record that is only read is never created: an empty one stands in for it.
    """
    path = record_path()
    try:
        if to_write and not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds children's names.
        with closing(_connect(path)) as database:
            _check_version(database, path)
            yield database
    except OSError as error:
        raise _unusable(path, f"cannot be used: {error.strerror}") from error
    except sqlite3.Error as error:
        causes = (cause for sign, cause in _CAUSES.items() if sign in str(error))
        raise _unusable(path, next(causes, "is damaged")) from error


def check_for_damage() -> None:
    """Read the whole file, so that a damaged record is never written to."""
    with opened() as database:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _unusable(record_path(), "is damaged")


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


def _check_file(path: Path) -> None:
    if not path.is_file():
        raise _unusable(path, "is not a file")
    if path.stat().st_size == 1:  # SQLite would take it for empty, and overwrite it.
        raise _unusable(path, "is damaged")
    # The folder takes SQLite's journal. The mode counts too, for root ignores it.
    writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    if not (writable and path.stat().st_mode & stat.S_IWUSR):
        raise _unusable(path, _CAUSES["readonly"])


def _connect(path: Path) -> sqlite3.Connection:
    """Wait for a turn at the file, for as long as other games are getting theirs."""
    if not path.exists():
        return sqlite3.connect(":memory:")
    _check_file(path)
    while True:
        last_change = path.stat().st_mtime_ns
        database = sqlite3.connect(path, timeout=LOCK_SECONDS)
        try:
            database.execute("BEGIN EXCLUSIVE")
            return database
        except sqlite3.Error:
            database.close()
            if path.stat().st_mtime_ns == last_change:
                raise


def _check_version(database: sqlite3.Connection, path: Path) -> None:
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise _unusable(path, "is from a later release, newer than this game")
    if version < VERSION:
        if database.execute("SELECT * FROM sqlite_master").fetchone():
            raise _unusable(path, "is damaged, or is another program's file")
        database.execute(_SCHEMA)
        database.execute(f"PRAGMA user_version = {VERSION}")


def _unusable(path: Path, cause: str) -> RecordError:
    return RecordError(f"the record {path} {cause}")
