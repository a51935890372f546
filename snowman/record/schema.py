"""The record's tables. docs/record.md says what each column holds."""

import sqlite3
from collections.abc import Iterable
from typing import Any

VERSION = 4

Row = dict[str, Any]

_TABLES = """
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    stamp TEXT NOT NULL DEFAULT '',
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    renamed TEXT NOT NULL DEFAULT '',
    time TEXT NOT NULL,
    day TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    allowance INTEGER NOT NULL,
    word TEXT NOT NULL,
    origin TEXT NOT NULL,
    moves TEXT NOT NULL,
    ending TEXT NOT NULL,
    par INTEGER,
    mistakes TEXT NOT NULL DEFAULT '',
    paper TEXT,
    written TEXT NOT NULL DEFAULT ''
);
CREATE INDEX rounds_in_order ON rounds (stamp);
CREATE INDEX answers ON rounds (paper, word) WHERE paper IS NOT NULL;
CREATE INDEX daily_rounds ON rounds (player, day, level) WHERE mode = 'daily';

CREATE TABLE papers (
    uid TEXT NOT NULL PRIMARY KEY,
    stamp TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    renamed TEXT NOT NULL DEFAULT '',
    day TEXT NOT NULL,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    from_version_3 INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    revised TEXT NOT NULL,
    words TEXT NOT NULL
);

CREATE TABLE erased (uid TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE first_sync (day TEXT NOT NULL)"""


def create_tables(database: sqlite3.Connection) -> None:
    """Make the tables, in the transaction that is under way."""
    for statement in _TABLES.split(";"):  # executescript() would commit.
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {VERSION}")


def insertion(table: str, columns: Iterable[str]) -> str:
    """The SQL that adds a row with these columns to a table."""
    names = list(columns)
    values = ", ".join(f":{name}" for name in names)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({values})"
