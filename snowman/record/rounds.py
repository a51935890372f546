"""A round as it is saved, and the reading, writing and erasing of rounds."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from snowman.entry import word_key
from snowman.levels import Activity
from snowman.record import clock
from snowman.record.database import RecordError, opened, record_path
from snowman.round import Round
from snowman.score import Ending, Mark, Score


class SavedRound(NamedTuple):
    """What the figures need of a row of the record."""

    name: str  # "" for a player without one.
    day: date
    activity: Activity
    level: str
    word: str
    score: Score


def player_key(name: str) -> str:
    """What a player's rounds are kept under: the name, whatever its letter case."""
    return name.casefold()


def every(name: str | None, activity: Activity | None = None) -> Iterator[SavedRound]:
    """One player's rounds or everyone's, of one activity or all, from the first on."""
    query = """SELECT name, day, mode, level, word, moves, ending FROM rounds
        WHERE player = coalesce(?, player) AND mode = coalesce(?, mode) ORDER BY id"""
    wanted = [name and player_key(name), activity and activity.value]
    with opened() as database:
        yield from map(_saved_round, database.execute(query, wanted))


def words_played(name: str) -> Iterator[str]:
    """The key of each word that a player has played, in order."""
    with opened() as database:
        query = "SELECT word FROM rounds WHERE player = ? ORDER BY id"
        for [word] in database.execute(query, [player_key(name)]):
            yield word_key(str(word))


def count(name: str | None = None) -> int:
    """How many rounds one player has saved, or everyone."""
    with opened() as database:
        query = "SELECT count(*) FROM rounds WHERE player = coalesce(?, player)"
        return int(database.execute(query, [name and player_key(name)]).fetchone()[0])


def save(name: str, played: Round, day: date) -> None:
    """Save a round. A daily one takes the place of its own earlier state."""
    game, rules, score = played.game, played.rules, played.score
    # The marks go with the moves, so that no change of rules can alter them.
    moves = zip(score.marks, game.moves, strict=True)
    row = {
        "player": player_key(name),
        "name": name,
        "time": clock.now().isoformat(timespec="seconds"),
        "day": day.isoformat(),
        "mode": rules.activity.value,
        "level": rules.level,
        "allowance": game.allowance,
        "word": game.secret,
        "origin": f"theme:{played.entry.theme}" if played.entry.theme else "list",
        "moves": " ".join(f"{mark.value}:{move.text}" for mark, move in moves),
        "ending": score.ending.value,
    }
    values = ", ".join(f":{column}" for column in row)
    with opened(to_write=True) as database:
        if rules.activity is Activity.DAILY:
            same = "player = :player AND mode = :mode AND day = :day AND level = :level"
            database.execute(f"DELETE FROM rounds WHERE {same}", row)
        database.execute(
            f"INSERT INTO rounds ({', '.join(row)}) VALUES ({values})", row
        )
        database.commit()


def erase(name: str) -> None:
    """Remove a player's rounds, and every trace of them in the file."""
    with opened(to_write=True) as database:
        database.execute("PRAGMA secure_delete = ON")
        database.execute("DELETE FROM rounds WHERE player = ?", [player_key(name)])
        database.commit()
        database.execute("VACUUM")  # Old copies of rows can linger in unused space.


def _saved_round(row: Any) -> SavedRound:
    name, day, mode, level, word, moves, ending = row
    try:
        marks = [Mark(move.partition(":")[0]) for move in moves.split()]
        score = Score(Ending(ending), marks)
        return SavedRound(
            name, date.fromisoformat(day), Activity(mode), level, word, score
        )
    except (TypeError, ValueError) as error:
        raise RecordError(f"the record {record_path()} is damaged") from error
