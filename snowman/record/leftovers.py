"""Work that an erasing or a renaming of a whole child has missed.

What marks an erasing holds no name. So the name is known only at the sync in which
the mark meets some of the child's work, and the leftovers must be found before it.
"""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from snowman.letters import reading_order
from snowman.record import players
from snowman.record.database import reading, writing
from snowman.record.players import Holdings
from snowman.record.stamps import time_in

_BOTH_WAYS = [("main", "other"), ("other", "main")]
# Each table of work: which of its rows count, and when a row was last moved by itself
# in each record.
_TABLES = {
    "rounds": ("mine.paper IS NULL", "''", "''"),
    "papers": ("TRUE", "mine.moved", "theirs.moved"),
}


class Change(NamedTuple):
    """An erasing or a renaming of a whole child, which one record has yet to get."""

    stamp: str
    player: str
    name: str
    new_name: str  # An erasing has none.
    last_renamed: str  # When the work that it is about to change was last renamed.


class Work(NamedTuple):
    """A round or a paper that a sync would leave under its name."""

    uid: str
    day: str
    stamp: str
    renamed: str
    is_a_paper: bool
    is_in_both: bool  # Whether both records have it under this name.


class Leftover(NamedTuple):
    """A change, and the work from before it that it has missed."""

    change: Change
    work: list[Work]

    @property
    def holdings(self) -> Holdings:
        """How much work it is."""
        papers = sum(each.is_a_paper for each in self.work)
        return Holdings(len(self.work) - papers, papers)


def find(theirs: Path) -> list[Leftover]:
    """What a sync with another record of today's format would leave over."""
    with reading() as database:
        database.execute("ATTACH ? AS other", [os.fsencode(theirs)])
        changes = sorted(_changes(database))
        work = _work_of({change.player for change in changes}, database)
        query = "SELECT * FROM main.declined UNION SELECT * FROM other.declined"
        declined = set(database.execute(query)) if changes else set()
    found = []
    for change in changes:
        hers = work[change.player]
        earlier = [each for each in hers.values() if _came_before(each, change)]
        if change.last_renamed and any(each.is_in_both for each in earlier):
            # The changed work had joined this name, whose own work both records keep.
            continue
        if missed := [w for w in earlier if (w.uid, change.stamp) not in declined]:
            found.append(Leftover(change, missed))
        for each in earlier:
            del hers[each.uid]  # It goes by the first change that came after it.
    return sorted(found, key=lambda each: reading_order(each.change.player))


def include(leftovers: list[Leftover], path: Path) -> int:
    """Extend each change to its leftovers in one record, just before a merge.

    Returns how many were renamed. The merge deletes those that are marked as erased.
    """
    renamed = 0
    if not leftovers:
        return renamed
    with writing(path) as database:
        for change, work in leftovers:
            uids = [each.uid for each in work]
            if change.new_name:
                renamed += players.give(database, uids, change.new_name, change.stamp)
            else:
                players.mark_as_erased(database, uids, change.stamp)
        database.commit()
    return renamed


def _changes(database: sqlite3.Connection) -> Iterator[Change]:
    """The changes to whole children that either record is about to give the other."""
    # A paper that was moved in only one of them says nothing of the name that it left.
    for behind, ahead in _BOTH_WAYS:
        for table, (counts, my_move, their_move) in _TABLES.items():
            mine = f"CROSS JOIN {behind}.{table} AS mine USING (uid) WHERE {counts}"
            query = f"""
                SELECT theirs.stamp, mine.player, mine.name, '', max(mine.renamed)
                FROM {ahead}.erased AS theirs {mine}
                AND theirs.stamp != '' AND {my_move} = {their_move}
                GROUP BY 1, 2
                UNION ALL
                SELECT theirs.renamed, mine.player, mine.name, theirs.name,
                    max(mine.renamed)
                FROM {ahead}.{table} AS theirs {mine}
                AND theirs.renamed != '' AND theirs.renamed > mine.renamed
                AND theirs.player != mine.player AND {my_move} = {their_move}
                GROUP BY 1, 2"""
            yield from (Change(*map(str, row)) for row in database.execute(query))


def _work_of(
    keys: set[str], database: sqlite3.Connection
) -> dict[str, dict[str, Work]]:
    """What some players will have after the sync, by player and then by uid."""
    work: dict[str, dict[str, Work]] = defaultdict(dict)
    if not keys:
        return work
    for side, opposite in _BOTH_WAYS:
        is_erased = {
            "rounds": f"uid IN (SELECT uid FROM {opposite}.erased)",
            "papers": players.is_erased_in(opposite, "mine"),
        }
        for table, (counts, my_move, their_move) in _TABLES.items():
            query = f"""SELECT mine.player, uid, mine.day, mine.stamp, mine.renamed,
                    theirs.player IS mine.player
                FROM {side}.{table} AS mine
                LEFT JOIN {opposite}.{table} AS theirs USING (uid)
                WHERE {counts} AND NOT {is_erased[table]} AND (theirs.uid IS NULL
                    OR ({my_move}, mine.renamed) >= ({their_move}, theirs.renamed))"""
            for player, *facts, is_in_both in database.execute(query):
                if player in keys:
                    uid, day, stamp, renamed = map(str, facts)
                    work[player][uid] = Work(
                        uid, day, stamp, renamed, table == "papers", is_in_both
                    )
    return work


def _came_before(work: Work, change: Change) -> bool:
    """Whether some work was done, and had its name, before a change."""
    then = time_in(change.stamp)
    had_the_name = time_in(work.renamed) < then or work.renamed == change.last_renamed
    return time_in(work.stamp) < then and had_the_name
