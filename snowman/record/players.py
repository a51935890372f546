"""The players in the record: their names, and erasing or renaming what is theirs."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from snowman.letters import reading_order
from snowman.record.database import reading, writing
from snowman.record.rounds import COUNTED_ROUNDS, THIS_PLAYER, player_key, whose
from snowman.record.stamps import stamp_for_a_change


class Holdings(NamedTuple):
    """How many rounds and papers there are. A paper's answers are not counted."""

    rounds: int
    papers: int


def names() -> Iterator[str]:
    """Each player's name as it was last typed, in a reader's order."""
    with reading() as database:
        yield from names_in(database)


def names_in(database: sqlite3.Connection) -> list[str]:
    """The `names` of a record that is open."""
    query = """SELECT name, max(stamp) FROM (
            SELECT player, name, stamp FROM rounds
            UNION ALL SELECT player, name, stamp FROM papers
        ) GROUP BY player"""
    found = (name for name, _ in database.execute(query) if isinstance(name, str))
    return sorted(filter(None, found), key=reading_order)


def holdings(name: str) -> Holdings:
    """What the record holds of one player."""
    query = f"""SELECT
        (SELECT count(*) FROM {COUNTED_ROUNDS} WHERE {THIS_PLAYER} AND paper IS NULL),
        (SELECT count(*) FROM papers WHERE {THIS_PLAYER})"""
    with reading() as database:
        return Holdings(*database.execute(query, whose(name)).fetchone())


def has_been_synced() -> bool:
    """Whether other computers may hold rounds that this record lacks."""
    with reading() as database:
        return database.execute("SELECT * FROM last_sync").fetchone() is not None


def erase(*names: str) -> None:
    """Remove all the rounds and papers of some players."""
    with writing() as database:
        stamp = stamp_for_a_change(database)
        for name in names:
            mark_as_erased(database, _uids_of(name, database), stamp)
        delete_the_erased(database)
        database.commit()


def erase_paper(uid: str) -> None:
    """Remove one paper, with its answers."""
    with writing() as database:
        mark_as_erased(database, [uid], stamp="")
        delete_the_erased(database)
        database.commit()


def mark_as_erased(database: sqlite3.Connection, uids: list[str], stamp: str) -> None:
    """Add some uids to the erased. Only the erasing of a whole child has a stamp."""
    database.executemany(
        """INSERT OR IGNORE INTO erased VALUES (
            :uid, :stamp, coalesce((SELECT moved FROM papers WHERE uid = :uid), ''))""",
        ({"uid": uid, "stamp": stamp} for uid in uids),
    )


def is_erased_in(record: str, paper: str) -> str:
    """The SQL for whether the marks in a record erase a row of a table of papers."""
    # A paper that was moved to another child does not go with the child it has left.
    return f"""EXISTS (SELECT * FROM {record}.erased AS mark
        WHERE mark.uid = {paper}.uid
        AND (mark.stamp = '' OR mark.moved >= {paper}.moved))"""


def delete_the_erased(database: sqlite3.Connection) -> Holdings:
    """Delete all that is marked as erased, and return how much that was."""
    marked = "SELECT uid FROM main.erased"
    is_erased = is_erased_in("main", "papers")
    papers = database.execute(f"DELETE FROM main.papers WHERE {is_erased}")
    gone = f"{marked} EXCEPT SELECT uid FROM main.papers"
    database.execute(f"DELETE FROM main.rounds WHERE paper IN ({gone})")
    database.execute(f"DELETE FROM main.mendings WHERE uid IN ({gone})")
    rounds = database.execute(f"DELETE FROM main.rounds WHERE uid IN ({marked})")
    return Holdings(rounds.rowcount, papers.rowcount)


def rename(old: str, new: str) -> None:
    """Give one player's rounds and papers to another name."""
    with writing() as database:
        give(database, _uids_of(old, database), new, stamp_for_a_change(database))
        database.commit()


def move_paper(uid: str, new: str) -> None:
    """Give one paper to another name."""
    with writing() as database:
        give(database, [uid], new, stamp_for_a_change(database))
        database.execute("UPDATE papers SET moved = renamed WHERE uid = ?", [uid])
        database.commit()


def give(
    database: sqlite3.Connection, uids: Iterable[str], name: str, stamp: str
) -> int:
    """Put some rounds and papers under a name, and return how many were there."""
    values = [(player_key(name), name, stamp, uid) for uid in uids]
    change = "SET player = ?, name = ?, renamed = ?"
    database.executemany(f"UPDATE rounds {change} WHERE paper = ?", values)  # Answers.
    rounds = database.executemany(f"UPDATE rounds {change} WHERE uid = ?", values)
    papers = database.executemany(f"UPDATE papers {change} WHERE uid = ?", values)
    return rounds.rowcount + papers.rowcount


def _uids_of(name: str, database: sqlite3.Connection) -> list[str]:
    """The uids of a player's rounds and papers. An answer goes by its paper's."""
    query = f"""SELECT coalesce(paper, uid) FROM rounds WHERE {THIS_PLAYER}
        UNION SELECT uid FROM papers WHERE {THIS_PLAYER}"""
    return [uid for [uid] in database.execute(query, whose(name))]
