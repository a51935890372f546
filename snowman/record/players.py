"""The players in the record: their names, and erasing or renaming what is theirs."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from snowman.letters import reading_order
from snowman.record import clock
from snowman.record.database import reading, writing
from snowman.record.rounds import COUNTED_ROUNDS, THIS_PLAYER, player_key, whose
from snowman.record.stamps import new_uid, stamp_after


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
        return database.execute("SELECT * FROM first_sync").fetchone() is not None


def erase(name: str) -> None:
    """Remove a player's rounds and papers."""
    with writing() as database:
        for table in ("rounds", "papers"):
            found = f"SELECT uid FROM {table} WHERE {THIS_PLAYER}"
            database.execute(f"INSERT OR IGNORE INTO erased {found}", whose(name))
        delete_the_erased(database)
        database.commit()


def erase_paper(uid: str) -> None:
    """Remove one paper, with its answers."""
    with writing() as database:
        database.execute("INSERT OR IGNORE INTO erased VALUES (?)", [uid])
        delete_the_erased(database)
        database.commit()


def delete_the_erased(database: sqlite3.Connection) -> Holdings:
    """Delete all that has its uid among the erased, and return how much that was."""
    database.execute("DELETE FROM main.rounds WHERE paper IN main.erased")
    rounds = database.execute("DELETE FROM main.rounds WHERE uid IN main.erased")
    papers = database.execute("DELETE FROM main.papers WHERE uid IN main.erased")
    return Holdings(rounds.rowcount, papers.rowcount)


def rename(old: str, new: str) -> None:
    """Give one player's rounds and papers to another name."""
    with writing() as database:
        # This must win over each renaming that came before, whatever the clock says.
        query = """SELECT max(renamed) FROM (
            SELECT renamed FROM rounds UNION SELECT renamed FROM papers)"""
        [last] = database.execute(query).fetchone()
        stamp = stamp_after(str(last), clock.now(), new_uid())
        values = {**whose(old), "key": player_key(new), "name": new, "stamp": stamp}
        changes = "player = :key, name = :name, renamed = :stamp"
        for table in ("rounds", "papers"):
            database.execute(
                f"UPDATE {table} SET {changes} WHERE {THIS_PLAYER}", values
            )
        database.commit()
