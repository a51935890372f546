"""Adding all that another record holds to this one. The way in is `merge`.

Each rule picks between two states of a round or a paper in the same way on every
computer. That is why records come to agree, in whatever order they are merged.
"""

import os
import sqlite3
from pathlib import Path
from typing import NamedTuple

from snowman.record import clock
from snowman.record.players import Holdings, delete_the_erased, is_erased_in, names_in
from snowman.record.rounds import player_key
from snowman.record.saving import STATE_OF_A_ROUND

_CACHE_KILOBYTES = 200_000  # With less, a large record is written again and again.

_STATE_OF_A_PAPER = ("stamp", "finished", "revision", "revised", "words")
_STATE_OF_A_MENDING = ("stamp", "title", "fingerprint", "words", "respelled")

# In these two, "excluded" is SQLite's name for the row that comes in.
# A finished round beats an open one. If both are finished, the first counts.
_IS_THE_BETTER_ROUND = """CASE
    WHEN (ending = 'open') != (excluded.ending = 'open') THEN ending = 'open'
    WHEN ending = 'open' THEN excluded.stamp > stamp
    ELSE excluded.stamp < stamp END"""
# So it is with papers, since she saw the spellings when she first finished. Of two
# open ones, the one that has got further counts, or else the one that got there first.
# A copy that was made just before she took her last answer back is an open one.
_MINE_IS_FINISHED = "(finished AND revised NOT IN main.reopened)"
_THEIRS_IS_FINISHED = "(excluded.finished AND excluded.revised NOT IN main.reopened)"
_IS_THE_BETTER_PAPER = f"""CASE
    WHEN {_MINE_IS_FINISHED} != {_THEIRS_IS_FINISHED} THEN {_THEIRS_IS_FINISHED}
    WHEN {_MINE_IS_FINISHED} THEN excluded.revised < revised
    ELSE (excluded.revision, revised) > (revision, excluded.revised) END"""

# The papers that now stand here as they do there. Their answers must be the same.
_SAME_PAPERS = (
    """(SELECT uid FROM main.papers JOIN other.papers USING (uid, revised))"""
)


class Merged(NamedTuple):
    """What a merge changed in the record that it wrote to."""

    added: Holdings  # New, or further on than they were.
    erased: Holdings
    renamed: int
    mended: int
    new_names: list[str]


def merge(database: sqlite3.Connection, other: Path) -> Merged:
    """Take in another record of today's format, which is only read."""
    database.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
    database.execute("ATTACH ? AS other", [os.fsencode(other)])
    known = set(map(player_key, names_in(database)))
    for facts in ("erased", "reopened", "declined"):
        database.execute(
            f"INSERT OR IGNORE INTO main.{facts} SELECT * FROM other.{facts}"
        )
    renamed = _copy_names(database)
    erased = delete_the_erased(database)
    is_kept = f"NOT {is_erased_in('main', 'theirs')}"
    papers = _copy(database, "papers", _STATE_OF_A_PAPER, _IS_THE_BETTER_PAPER, is_kept)
    _copy_answers(database)
    rounds = _copy_rounds(database, "paper IS NULL")
    _name_the_answers(database)
    mended = _copy_mendings(database)
    _note_the_date(database)
    new_names = [name for name in names_in(database) if player_key(name) not in known]
    return Merged(Holdings(rounds, papers), erased, renamed, mended, new_names)


def _note_the_date(database: sqlite3.Connection) -> None:
    today = (clock.today().isoformat(),)
    if database.execute("SELECT day FROM main.last_sync").fetchall() != [today]:
        database.execute("DELETE FROM main.last_sync")
        database.execute("INSERT INTO main.last_sync VALUES (?)", today)


def _copy(
    database: sqlite3.Connection,
    table: str,
    state: tuple[str, ...],
    is_better: str,
    which: str,
) -> int:
    """Copy the rows that are new or in a better state, and return how many."""
    described = database.execute(f"SELECT * FROM main.{table} LIMIT 0").description
    columns = ", ".join(name for name, *_ in described if name != "id")
    changes = ", ".join(f"{column} = excluded.{column}" for column in state)
    return database.execute(
        f"""INSERT INTO main.{table} ({columns})
        SELECT {columns} FROM other.{table} AS theirs WHERE {which}
        ON CONFLICT (uid) DO UPDATE SET {changes} WHERE {is_better}"""
    ).rowcount


def _copy_rounds(database: sqlite3.Connection, which: str) -> int:
    which += " AND uid NOT IN (SELECT uid FROM main.erased)"
    return _copy(database, "rounds", STATE_OF_A_ROUND, _IS_THE_BETTER_ROUND, which)


def _copy_answers(database: sqlite3.Connection) -> None:
    """Give each paper its own answers, and never a mixture from two computers."""
    database.execute(
        f"""DELETE FROM main.rounds
        WHERE paper IN {_SAME_PAPERS} AND uid NOT IN (SELECT uid FROM other.rounds)"""
    )
    _copy_rounds(database, f"paper IN {_SAME_PAPERS}")


def _copy_mendings(database: sqlite3.Connection) -> int:
    has_a_paper = "uid IN (SELECT uid FROM main.papers)"
    is_later = "excluded.stamp > stamp"
    return _copy(database, "mendings", _STATE_OF_A_MENDING, is_later, has_a_paper)


def _copy_names(database: sqlite3.Connection) -> int:
    """Take over each later renaming, and return how many rows that changed."""
    count = 0
    # A paper's move beats a renaming of the child that it has left.
    for table, stamps, which in [
        ("rounds", "renamed", "paper IS NULL"),
        ("papers", "moved, renamed", "TRUE"),
    ]:
        theirs = f"FROM other.{table} AS theirs WHERE theirs.uid = mine.uid"
        count += database.execute(
            f"""UPDATE main.{table} AS mine
            SET (player, name, {stamps}) = (SELECT player, name, {stamps} {theirs})
            WHERE {which} AND ({stamps}) < (SELECT {stamps} {theirs})"""
        ).rowcount
    return count


def _name_the_answers(database: sqlite3.Connection) -> None:
    """Give each answer its paper's name, which may have been changed elsewhere."""
    its_paper = "FROM main.papers WHERE papers.uid = answer.paper"
    database.execute(
        f"""UPDATE main.rounds AS answer
        SET (player, name) = (SELECT player, name {its_paper})
        WHERE paper IS NOT NULL AND name != (SELECT name {its_paper})"""
    )
