"""A mending, which puts a finished paper on a corrected list.

It lies over the paper. The child's own words and answers are never changed.
"""

import sqlite3
from typing import Any, NamedTuple

from snowman.record.database import writing
from snowman.record.schema import insertion
from snowman.record.stamps import stamp_for_a_change
from snowman.vocabulary.entry import word_key

_COLUMNS = "title, fingerprint, words, respelled"


class Mending(NamedTuple):
    """The list that a paper now belongs to, and what became of its respelled words."""

    title: str
    fingerprint: str
    words: list[str]
    # By the old word's key: the new word, and then any other answer that is right.
    respelled: dict[str, list[str]]

    def new_key(self, key: str) -> str:
        """The key that one of the paper's own words has now, unless it is gone."""
        return word_key(self.respelled[key][0]) if key in self.respelled else key

    def puts_right(self, key: str, written: str) -> bool:
        """Whether an answer to one of the paper's own words has its new spelling."""
        return written in self.respelled.get(key, [])

    def has(self, key: str) -> bool:
        """Whether one of the paper's own words is on the list, as it was."""
        return key in map(word_key, self.words)


def mendings_in(database: sqlite3.Connection) -> dict[str, Mending]:
    """The mending of each finished paper that has one, by the paper's uid."""
    query = f"""SELECT uid, {_COLUMNS} FROM mendings
        WHERE uid IN (SELECT uid FROM papers WHERE finished)"""
    rows = database.execute(query).fetchall()
    # An odd row leaves its paper as the child took it.
    return {row[0]: _mending(row) for row in rows if bytes not in map(type, row)}


def mend(mendings: dict[str, Mending]) -> None:
    """Give some papers, by their uids, a mending in place of any that they had."""
    with writing() as database:
        stamp = stamp_for_a_change(database)
        for uid, mending in mendings.items():
            lines = ("\t".join([key, *new]) for key, new in mending.respelled.items())
            row = mending._asdict() | {"uid": uid, "stamp": stamp}
            row |= {"words": "\n".join(mending.words), "respelled": "\n".join(lines)}
            database.execute("DELETE FROM mendings WHERE uid = :uid", row)
            database.execute(insertion("mendings", row), row)
        # Another window may have erased a paper while the teacher was being asked.
        database.execute(
            "DELETE FROM mendings WHERE uid NOT IN (SELECT uid FROM papers)"
        )
        database.commit()


def _mending(row: Any) -> Mending:
    _, title, fingerprint, words, respelled = row
    lines = (line.split("\t") for line in respelled.splitlines())
    spellings = {key: new for key, *new in lines if new}
    return Mending(title, fingerprint, words.splitlines(), spellings)
