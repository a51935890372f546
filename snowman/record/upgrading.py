"""Making a record of an earlier version into one of today's version.

Nothing here is left to chance, so that copies of one old record, upgraded on
different computers, still know their rounds to be the same.
"""

import hashlib
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timezone

from snowman.record.labels import fingerprint, lesson_title
from snowman.record.schema import Row, create_tables, insertion
from snowman.record.stamps import stamp_after
from snowman.vocabulary.entry import word_key

_OF_VERSION_1 = [
    *("id", "player", "name", "time", "day", "mode", "level", "allowance"),
    *("word", "origin", "moves", "ending"),
]
_ADDED_SINCE: Row = {"par": None, "mistakes": "", "paper": None, "written": ""}
_OF_A_PAPER_IN_VERSION_4 = """uid, stamp, player, name, renamed, day, title,
    fingerprint, finished, revision, revised, words"""
_LONG_AGO = datetime(1970, 1, 1, tzinfo=timezone.utc)

# The answers of version 3, by their player, their date and their list's fingerprint.
_Answers = defaultdict[tuple[str, str, str], list[Row]]


def upgrade(database: sqlite3.Connection, version: int) -> None:
    """Upgrade a record, in the transaction that is under way."""
    if version == 4:
        _from_version_4(database)
    else:
        _from_rounds_alone(database)
    database.execute(
        """UPDATE papers SET is_on_a_lesson = EXISTS (
            SELECT * FROM rounds WHERE paper = papers.uid AND origin LIKE 'course:%')"""
    )


def _from_version_4(database: sqlite3.Connection) -> None:
    """Upgrade the small tables. That of the rounds has not changed."""
    for table in ("papers", "erased"):
        database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create_tables(database, with_rounds=False)
    database.execute(
        f"""INSERT INTO papers ({_OF_A_PAPER_IN_VERSION_4}, from_version)
        SELECT {_OF_A_PAPER_IN_VERSION_4}, CASE WHEN from_version_3 THEN 3 ELSE 4 END
        FROM old_papers"""
    )
    database.execute("INSERT INTO erased (uid) SELECT uid FROM old_erased")
    # It knows that it was synced, but not when that last was.
    database.execute("INSERT INTO last_sync SELECT '' FROM first_sync")
    for table in ("old_papers", "old_erased", "first_sync"):
        database.execute(f"DROP TABLE {table}")


def _from_rounds_alone(database: sqlite3.Connection) -> None:
    """Upgrade version 1, 2 or 3, which had no other table."""
    database.execute("ALTER TABLE rounds RENAME TO old_rounds")
    create_tables(database)
    answers: _Answers = defaultdict(list)
    columns = [*_OF_VERSION_1, *_ADDED_SINCE, "uid", "stamp"]
    database.executemany(insertion("rounds", columns), _new_rows(database, answers))
    for paper in map(_paper_of, answers.values()):
        database.execute(insertion("papers", paper), paper)
    database.execute("DROP TABLE old_rounds")


def _new_rows(database: sqlite3.Connection, answers: _Answers) -> Iterator[Row]:
    """Each old round with its new columns. Those of a test are added to `answers`."""
    old_rows = database.execute("SELECT * FROM old_rounds ORDER BY id")
    columns = [column[0] for column in old_rows.description]
    stamp = ""
    for old in old_rows:
        row = _ADDED_SINCE | dict(zip(columns, old, strict=True))
        row["uid"] = _digest(*(row[column] for column in _OF_VERSION_1))
        row["stamp"] = stamp = stamp_after(stamp, _time_of(row), row["uid"])
        if row["mode"] == "test" and row.get("test"):
            of_its_paper = answers[row["player"], row["day"], row["test"]]
            of_its_paper.append(row)
            row["paper"] = _digest("paper", of_its_paper[0]["uid"])
            row["written"] = row["mistakes"]
        yield row


def _paper_of(answers: list[Row]) -> Row:
    """The paper that some answers make. Its words are known only if it is finished."""
    first = answers[0]
    words = {word_key(str(row["word"])): str(row["word"]) for row in answers}
    is_finished = fingerprint(words) == first["test"]
    title = first["word"]
    if lesson := re.fullmatch(r"course:(\d)\.(\d\d?)", str(first["origin"])):
        title = lesson_title(int(lesson[1]), int(lesson[2]))
    return {
        **{column: first[column] for column in ("stamp", "player", "name", "day")},
        "uid": first["paper"],
        "title": title,
        "fingerprint": first["test"],
        "from_version": 3,
        "finished": is_finished,
        "revision": len(answers),
        "revised": answers[-1]["stamp"],
        "words": "\n".join(words.values()) if is_finished else "",
    }


def _digest(*facts: object) -> str:
    """A uid that the same facts always give, and that does not show them."""
    text = "\n".join(map(str, facts))
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _time_of(row: Row) -> datetime:
    """When a row was saved. One without a sound time just follows the row before."""
    try:
        time = datetime.fromisoformat(row["time"])
    except (TypeError, ValueError):
        return _LONG_AGO
    return time.replace(tzinfo=time.tzinfo or timezone.utc)
