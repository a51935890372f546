"""A round as it is saved, and the reading of rounds."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from enum import Enum
from typing import Any, NamedTuple

from snowman.levels import LEVELS
from snowman.record.database import opened
from snowman.score import Ending, Mark, Score
from snowman.text import counted
from snowman.vocabulary.entry import word_key


class Activity(Enum):
    """What a round was played for, by the record's name for it."""

    PLAY = "play"
    DAILY = "daily"
    PRACTICE = "practice"
    SPELLING = "spell"
    TEST = "test"


# The rounds that show whether a player can spell a word.
SPELLED = (Activity.SPELLING, Activity.TEST)

# The cast finds a name that another program has stored as bytes.
THIS_PLAYER = "CAST(player AS TEXT) = coalesce(:player, CAST(player AS TEXT))"

# Rows are read so many at a time, so that a long report keeps no game from saving.
_BATCH = 5_000

_MARKS = {mark.value: mark for mark in Mark}
_ACTIVITIES = {activity.value: activity for activity in Activity}
# Version 1 has "left" for a daily round that was given up, and counts it as lost.
_ENDINGS = {ending.value: ending for ending in Ending} | {"left": Ending.LOST}
# The par, mistakes and test of a row from before there were such columns.
_LATER_COLUMNS: list[Any] = [None, "", ""]
_SIGNS_OF_AN_ODD_ROW = (KeyError, OverflowError, TypeError, ValueError)


class SavedRound(NamedTuple):
    """A row of the record."""

    name: str  # "" for a player without one.
    day: date
    activity: Activity
    level: str
    word: str
    score: Score
    mistakes: list[str]
    moves: str = ""  # As they are stored: "hit:a miss:d".
    origin: str = ""
    test: str = ""  # For an answer in a test, the fingerprint of the test's list.


def player_key(name: str) -> str:
    """What a player's rounds are kept under: the name, whatever its letter case."""
    return name.casefold()


def saved_rounds(
    name: str | None, activities: Sequence[Activity], warn: Callable[[str], None]
) -> Iterator[SavedRound]:
    """One player's rounds or everyone's, in order. No `activities` means all."""
    odd_rows = 0
    for row in _rows(name, activities):
        try:
            yield _saved_round(row)
        except _SIGNS_OF_AN_ODD_ROW:
            odd_rows += 1
    if odd_rows:
        rows = counted(odd_rows, "row that makes", "rows that make")
        warn(f"passed over {rows} no sense in the record")


def same_round(row: dict[str, Any]) -> str:
    """The SQL that finds a daily round or a test's answer, by a row's own columns."""
    which = "test = :test AND word = :word" if row["test"] else "level = :level"
    return f"player = :player AND mode = :mode AND day = :day AND {which}"


def once_a_day_round(
    database: sqlite3.Connection, row: dict[str, Any]
) -> SavedRound | None:
    """The saved state of a round that counts once a day, if it has been begun."""
    query = f"SELECT * FROM rounds WHERE {same_round(row)} ORDER BY id DESC"
    for found in database.execute(query, row).fetchall():
        with suppress(*_SIGNS_OF_AN_ODD_ROW):
            return _saved_round(found)
    return None


def words_played(name: str) -> Iterator[str]:
    """The key of each word that a player has played, in order."""
    with opened() as database:
        query = "SELECT CAST(word AS BLOB) FROM rounds WHERE player = ? ORDER BY id"
        words = [word for [word] in database.execute(query, [player_key(name)])]
    # Decoding them all at once lets a game with a long record start much sooner.
    yield from word_key(b"\n".join(words).decode(errors="replace")).splitlines()


def wins(name: str) -> int:
    """How many rounds a player has won. An answer in a test is not one."""
    with opened() as database:
        query = """SELECT count(*) FROM rounds
            WHERE player = ? AND ending = 'won' AND mode != 'test'"""
        [number] = database.execute(query, [player_key(name)]).fetchone()
        return int(number)


def names() -> Iterator[str]:
    """Each player's name, as it was last typed."""
    with opened() as database:
        query = "SELECT name, max(id) FROM rounds GROUP BY player ORDER BY player"
        for name, _ in database.execute(query):
            if name and isinstance(name, str):
                yield name


def count(name: str | None = None) -> int:
    """How many rounds one player has saved, or everyone."""
    with opened() as database:
        query = f"SELECT count(*) FROM rounds WHERE {THIS_PLAYER}"
        [number] = database.execute(query, _whose(name)).fetchone()
        return int(number)


def _whose(name: str | None) -> dict[str, Any]:
    return {"player": name and player_key(name)}


def _rows(name: str | None, activities: Sequence[Activity]) -> Iterator[Any]:
    """The wanted rows as SQLite gives them, in order."""
    modes = ", ".join(f"'{activity.value}'" for activity in activities) or "mode"
    query = f"""SELECT * FROM rounds WHERE id > :after AND {THIS_PLAYER}
        AND mode IN ({modes}) ORDER BY id LIMIT {_BATCH}"""
    wanted = {**_whose(name), "after": 0}
    while True:
        with opened() as database:
            batch = database.execute(query, wanted).fetchall()
        yield from batch
        if len(batch) < _BATCH:
            return
        wanted["after"] = batch[-1][0]


def _saved_round(row: Any) -> SavedRound:
    """The round in a row of any version. An odd row raises an error."""
    _, _, name, _, day, mode, level, _, word, origin, moves, ending, *later = row
    par, mistakes, test = later + _LATER_COLUMNS[len(later) :]
    if bytes in map(type, row) or level not in LEVELS:
        raise ValueError("no game wrote this row")
    marks = [_MARKS[move.partition(":")[0]] for move in moves.split()]
    score = Score(_ENDINGS[ending], marks, None if par is None else int(par))
    day, activity = date.fromisoformat(day), _ACTIVITIES[mode]
    wrong = mistakes.splitlines()
    return SavedRound(
        name, day, activity, level, word, score, wrong, moves, origin, test
    )
