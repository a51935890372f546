"""A round as it is saved, and the reading of rounds."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from enum import Enum
from typing import Any, NamedTuple

from snowman.levels import LEVELS
from snowman.record.database import reading
from snowman.record.mendings import Mending, mendings_in
from snowman.record.schema import Row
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
    REVIEW = "review"


# Every figure names the activities that count for it, so a new one counts for none.
# These are won or lost, and so save snowmen, make streaks and use up words:
GAMES = (Activity.PLAY, Activity.DAILY, Activity.PRACTICE, Activity.SPELLING)
# These show whether a player knows a word:
KNOWN = (*GAMES, Activity.TEST)
# And these, whether she can spell it:
SPELLED = (Activity.SPELLING, Activity.TEST)
# These teach words:
LESSONS = (Activity.PRACTICE, Activity.SPELLING, Activity.REVIEW)

# The cast finds a name that another program has stored as bytes.
THIS_PLAYER = "CAST(player AS TEXT) = coalesce(:player, CAST(player AS TEXT))"
THIS_DAILY = "mode = 'daily' AND player = :player AND day = :day AND level = :level"
# A player may have played one daily word on two computers. The round that counts is
# the one that was finished first, or else the one that moved last.
COUNTED_ROUNDS = """(SELECT * FROM rounds AS this WHERE mode != 'daily' OR id = (
    SELECT id FROM rounds
    WHERE mode = 'daily' AND (player, day, level) = (this.player, this.day, this.level)
    ORDER BY ending = 'open', CASE ending WHEN 'open' THEN stamp END DESC, stamp
    LIMIT 1
))"""
SIGNS_OF_AN_ODD_ROW = (KeyError, OverflowError, TypeError, ValueError)

# Rows are read so many at a time, so that a long report keeps no game from saving.
_BATCH = 5_000

_COLUMNS = "player, name, day, mode, level, word, origin, moves, ending, par, mistakes"
_MARKS = {mark.value: mark for mark in Mark}
_ACTIVITIES = {activity.value: activity for activity in Activity}
# Version 1 has "left" for a daily round that was given up, and counts it as lost.
_ENDINGS = {ending.value: ending for ending in Ending} | {"left": Ending.LOST}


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


def player_key(name: str) -> str:
    """What a player's rounds are kept under: the name, whatever its letter case."""
    return name.casefold()


def whose(name: str | None) -> Row:
    """What THIS_PLAYER needs to find one player, or with None everyone."""
    return {"player": name and player_key(name)}


def saved_rounds(
    name: str | None, activities: Sequence[Activity], warn: Callable[[str], None]
) -> Iterator[SavedRound]:
    """One player's rounds of some activities, or with None everyone's, in order."""
    odd_rows, mendings = 0, {}
    if Activity.TEST in activities:
        with reading() as database:
            mendings = mendings_in(database)
    for row in _rows(name, activities):
        try:
            saved, paper = _saved_round(row[3:]), row[2]
            if paper not in mendings:
                yield saved
            elif mended := _as_mended(saved, mendings[paper]):
                yield mended
        except SIGNS_OF_AN_ODD_ROW:
            odd_rows += 1
    warn_of_odd_rows(odd_rows, warn)


def warn_of_odd_rows(count: int, warn: Callable[[str], None]) -> None:
    """Say how many rows were passed over, if any were."""
    if count:
        rows = counted(count, "row that makes", "rows that make")
        warn(f"passed over {rows} no sense in the record")


def once_a_day_round(database: sqlite3.Connection, row: Row) -> SavedRound | None:
    """The saved state of the daily round that a row is for, if it has been begun."""
    query = f"SELECT {_COLUMNS} FROM {COUNTED_ROUNDS} WHERE {THIS_DAILY}"
    if found := database.execute(query, row).fetchone():
        with suppress(*SIGNS_OF_AN_ODD_ROW):
            return _saved_round(found)
    return None


def words_played(name: str) -> Iterator[str]:
    """The key of each word that a player has played, in order."""
    query = f"""SELECT CAST(word AS BLOB) FROM {COUNTED_ROUNDS}
        WHERE player = :player AND mode IN ({_in_sql(GAMES)}) ORDER BY stamp"""
    with reading() as database:
        words = [word for [word] in database.execute(query, whose(name))]
    # Decoding them all at once lets a game with a long record start much sooner.
    yield from word_key(b"\n".join(words).decode(errors="replace")).splitlines()


def wins(name: str) -> int:
    """How many games a player has won."""
    query = f"""SELECT count(*) FROM {COUNTED_ROUNDS}
        WHERE player = :player AND ending = 'won' AND mode IN ({_in_sql(GAMES)})"""
    with reading() as database:
        return int(database.execute(query, whose(name)).fetchone()[0])


def is_empty() -> bool:
    """Whether nobody has saved a round."""
    with reading() as database:
        return database.execute("SELECT 1 FROM rounds").fetchone() is None


def _as_mended(answer: SavedRound, mending: Mending) -> SavedRound | None:
    """What an answer on a mended paper shows of a word on the list, if anything."""
    key = word_key(answer.word)
    if key not in mending.respelled:
        return answer if mending.has(key) else None
    if answer.score.won:
        # The old spelling keeps its mark, but she has yet to learn the new one.
        return None
    answer = answer._replace(word=mending.respelled[key][0])
    if any(mending.puts_right(key, written) for written in answer.mistakes):
        right = Score(Ending.WON, [Mark.RIGHT_ANSWER])
        return answer._replace(score=right, mistakes=[])
    return answer


def _in_sql(activities: Iterable[Activity]) -> str:
    return ", ".join(f"'{activity.value}'" for activity in activities)


def _rows(name: str | None, activities: Sequence[Activity]) -> Iterator[Any]:
    """The wanted rows as SQLite gives them, in order, after stamp, id and paper."""
    others = set(Activity) - set(activities)  # A row of no known mode is an odd one.
    query = f"""SELECT stamp, id, paper, {_COLUMNS} FROM {COUNTED_ROUNDS}
        WHERE (stamp, id) > (:stamp, :id) AND {THIS_PLAYER}
        AND mode NOT IN ({_in_sql(others)}) ORDER BY stamp, id LIMIT {_BATCH}"""
    wanted = {**whose(name), "stamp": "", "id": 0}
    while True:
        with reading() as database:
            batch = database.execute(query, wanted).fetchall()
        yield from batch
        if len(batch) < _BATCH:
            return
        wanted["stamp"], wanted["id"] = batch[-1][:2]


def _saved_round(row: Any) -> SavedRound:
    """The round in a row that has the _COLUMNS. An odd row raises an error."""
    _, name, day, mode, level, word, origin, moves, ending, par, mistakes = row
    if bytes in map(type, row) or level not in LEVELS:
        raise ValueError("no game wrote this row")
    marks = [_MARKS[move.partition(":")[0]] for move in moves.split()]
    score = Score(_ENDINGS[ending], marks, None if par is None else int(par))
    day, activity = date.fromisoformat(day), _ACTIVITIES[mode]
    wrong = mistakes.splitlines()
    return SavedRound(name, day, activity, level, word, score, wrong, moves, origin)
