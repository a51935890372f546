"""The record's tables. docs/record.md says what each column holds."""

import sqlite3
from collections.abc import Iterable
from typing import Any

VERSION = 5

Row = dict[str, Any]

_ROUNDS = """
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
CREATE INDEX daily_rounds ON rounds (player, day, level) WHERE mode = 'daily'"""

_OTHER_TABLES = """
CREATE TABLE papers (
    uid TEXT NOT NULL PRIMARY KEY,
    stamp TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    renamed TEXT NOT NULL DEFAULT '',
    moved TEXT NOT NULL DEFAULT '',
    day TEXT NOT NULL,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    is_on_a_lesson INTEGER NOT NULL DEFAULT 0,
    from_version INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    revised TEXT NOT NULL,
    words TEXT NOT NULL
);

CREATE TABLE mendings (
    uid TEXT NOT NULL PRIMARY KEY,
    stamp TEXT NOT NULL,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    words TEXT NOT NULL,
    respelled TEXT NOT NULL
);

CREATE TABLE erased (
    uid TEXT NOT NULL,
    stamp TEXT NOT NULL DEFAULT '',
    moved TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (uid, stamp, moved)
) WITHOUT ROWID;

CREATE TABLE reopened (revised TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE declined (uid TEXT, offer TEXT, PRIMARY KEY (uid, offer)) WITHOUT ROWID;
CREATE TABLE last_sync (day TEXT NOT NULL)"""


def create_tables(database: sqlite3.Connection, *, with_rounds: bool = True) -> None:
    """Make the tables, in the transaction that is under way."""
    script = f"{_ROUNDS};{_OTHER_TABLES}" if with_rounds else _OTHER_TABLES
    for statement in script.split(";"):  # executescript() would commit.
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {VERSION}")


def insertion(table: str, columns: Iterable[str]) -> str:
    """The SQL that adds a row with these columns to a table."""
    names = list(columns)
    values = ", ".join(f":{name}" for name in names)
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({values})"
