"""A round as it is saved, and the reading, writing and erasing of rounds."""

from collections.abc import Callable, Iterator
from datetime import date
from enum import Enum
from typing import Any, NamedTuple

from snowman.levels import LEVELS
from snowman.record import clock
from snowman.record.database import opened
from snowman.round import Round
from snowman.score import Ending, Mark, Score
from snowman.text import counted
from snowman.vocabulary.entry import word_key


class Activity(Enum):
    """What a round was played for, by the record's name for it."""

    PLAY = "play"
    DAILY = "daily"
    PRACTICE = "practice"
    SPELLING = "spell"


# Rows are read so many at a time, so that a long report keeps no game from saving.
_BATCH = 5_000

_MARKS = {mark.value: mark for mark in Mark}
_ACTIVITIES = {activity.value: activity for activity in Activity}
# Version 1 has "left" for a daily round that was given up, and counts it as lost.
_ENDINGS = {ending.value: ending for ending in Ending} | {"left": Ending.LOST}

# The cast finds a name that another program has stored as bytes.
_THIS_PLAYER = "CAST(player AS TEXT) = coalesce(:player, CAST(player AS TEXT))"
_THIS_DAILY = "player = :player AND mode = 'daily' AND day = :day AND level = :level"


class SavedRound(NamedTuple):
    """What the figures need of a row of the record."""

    name: str  # "" for a player without one.
    day: date
    activity: Activity
    level: str
    word: str
    score: Score
    mistakes: list[str]


def player_key(name: str) -> str:
    """What a player's rounds are kept under: the name, whatever its letter case."""
    return name.casefold()


def every(
    name: str | None, activity: Activity | None, warn: Callable[[str], None]
) -> Iterator[SavedRound]:
    """One player's rounds or everyone's, of one activity or all, from the first on."""
    odd_rows = 0
    for row in _rows(name, activity):
        try:
            yield _saved_round(row)
        except (KeyError, OverflowError, TypeError, ValueError):
            odd_rows += 1
    if odd_rows:
        rows = counted(odd_rows, "row that makes", "rows that make")
        warn(f"passed over {rows} no sense in the record")


def words_played(name: str) -> Iterator[str]:
    """The key of each word that a player has played, in order."""
    with opened() as database:
        query = "SELECT word FROM rounds WHERE player = ? ORDER BY id"
        for [word] in database.execute(query, [player_key(name)]):
            yield word_key(str(word))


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
        query = f"SELECT count(*) FROM rounds WHERE {_THIS_PLAYER}"
        [number] = database.execute(query, _whose(name)).fetchone()
        return int(number)


def save(name: str, played: Round, activity: Activity, day: date) -> bool:
    """Save a round, unless it is the start of a daily one that was started before."""
    row = _row(name, played, activity, day)
    with opened(to_write=True) as database:
        if activity is Activity.DAILY:
            query = f"SELECT id FROM rounds WHERE {_THIS_DAILY}"
            if not played.game.moves and database.execute(query, row).fetchone():
                return False
            database.execute(f"DELETE FROM rounds WHERE {_THIS_DAILY}", row)
        columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
        database.execute(f"INSERT INTO rounds ({columns}) VALUES ({values})", row)
        database.commit()
    return True


def erase(name: str) -> None:
    """Remove a player's rounds, and every trace of them in the file."""
    with opened(to_write=True) as database:
        database.execute("PRAGMA secure_delete = ON")
        database.execute(f"DELETE FROM rounds WHERE {_THIS_PLAYER}", _whose(name))
        database.commit()
        database.execute("VACUUM")  # Old copies of rows can linger in unused space.


def _whose(name: str | None) -> dict[str, Any]:
    return {"player": name and player_key(name)}


def _rows(name: str | None, activity: Activity | None) -> Iterator[Any]:
    query = f"""SELECT * FROM rounds WHERE id > :after AND {_THIS_PLAYER}
        AND mode = coalesce(:mode, mode) ORDER BY id LIMIT {_BATCH}"""
    wanted = {**_whose(name), "mode": activity and activity.value, "after": 0}
    while True:
        with opened() as database:
            batch = database.execute(query, wanted).fetchall()
        yield from batch
        if len(batch) < _BATCH:
            return
        wanted["after"] = batch[-1][0]


def _row(name: str, played: Round, activity: Activity, day: date) -> dict[str, object]:
    game, rules, score = played.game, played.rules, played.score
    # The marks go with the moves, so that no change of rules can alter them.
    texts = (move.text.replace(" ", "") for move in game.moves)
    moves = zip(score.marks, texts, strict=True)
    return {
        "player": player_key(name),
        "name": name,
        "time": clock.now().isoformat(timespec="seconds"),
        "day": day.isoformat(),
        "mode": activity.value,
        "level": rules.level,
        "allowance": game.allowance,
        "word": game.secret,
        "origin": f"theme:{played.entry.theme}" if played.entry.theme else "list",
        "moves": " ".join(f"{mark.value}:{text}" for mark, text in moves),
        "ending": score.ending.value,
        "par": score.par,
        "mistakes": "\n".join(game.mistakes),
    }


def _saved_round(row: Any) -> SavedRound:
    _, _, name, _, day, mode, level, _, word, _, moves, ending, *since_version_2 = row
    par, mistakes = since_version_2 or (None, "")
    if bytes in map(type, row) or level not in LEVELS:
        raise ValueError("no game wrote this row")
    marks = [_MARKS[move.partition(":")[0]] for move in moves.split()]
    score = Score(_ENDINGS[ending], marks, None if par is None else int(par))
    day, activity = date.fromisoformat(day), _ACTIVITIES[mode]
    return SavedRound(name, day, activity, level, word, score, mistakes.splitlines())
