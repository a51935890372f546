"""Writing rounds to the record."""

import sqlite3
from datetime import date

from snowman.record import clock, rounds
from snowman.record.database import writing
from snowman.record.rounds import COUNTED_ROUNDS, THIS_DAILY, Activity, player_key
from snowman.record.schema import Row, insertion
from snowman.record.stamps import new_uid, next_stamp
from snowman.round import Round

# What a further move changes. The rest of a round stays as it was first saved.
STATE_OF_A_ROUND = ("stamp", "time", "moves", "ending", "mistakes")


def row_for(name: str, played: Round, activity: Activity, day: date) -> Row:
    """A round as the record's columns hold it. docs/record.md describes them."""
    game, score = played.game, played.score
    # The marks go with the moves, so that no change of rules can alter them.
    texts = (move.text.replace(" ", "") for move in game.moves)
    moves = zip(score.marks, texts, strict=True)
    return {
        "uid": new_uid(),
        "player": player_key(name),
        "name": name,
        "time": clock.now().isoformat(timespec="seconds"),
        "day": day.isoformat(),
        "mode": activity.value,
        "level": played.rules.level,
        "allowance": game.allowance,
        "word": game.secret,
        "origin": played.entry.origin,
        "moves": " ".join(f"{mark.value}:{text}" for mark, text in moves),
        "ending": score.ending.value,
        "par": score.par,
        "mistakes": "\n".join(game.mistakes),
    }


def save(row: Row) -> None:
    """Save a round, in place of any earlier state of it."""
    with writing() as database:
        write_round(database, row)
        database.commit()


def save_once_a_day(row: Row, moves_known: int) -> bool:
    """Save a daily round, unless another window has got further.

    `moves_known` is how many moves it had when this window last read it.
    """
    with writing() as database:
        saved = rounds.once_a_day_round(database, row)
        if saved is None:  # An odd row must not stand in its place.
            database.execute(f"DELETE FROM rounds WHERE {THIS_DAILY}", row)
        elif len(saved.score.marks) > moves_known:
            return False
        else:
            query = f"SELECT uid FROM {COUNTED_ROUNDS} WHERE {THIS_DAILY}"
            row = {**row, "uid": database.execute(query, row).fetchone()[0]}
        write_round(database, row)
        database.commit()
    return True


def write_round(database: sqlite3.Connection, row: Row) -> None:
    """Stamp a round and write it, unless another window has just erased it."""
    if not _is_erased(database, row["uid"]):
        row = {**row, "stamp": next_stamp(database)}
        changes = ", ".join(f"{column} = :{column}" for column in STATE_OF_A_ROUND)
        update = f"ON CONFLICT (uid) DO UPDATE SET {changes}"
        database.execute(f"{insertion('rounds', row)} {update}", row)


def _is_erased(database: sqlite3.Connection, uid: str) -> bool:
    found = database.execute("SELECT 1 FROM erased WHERE uid = ?", [uid]).fetchone()
    return found is not None


def try_writing() -> None:
    """Raise a RecordError if a round could not be saved now. Nothing is changed."""
    with writing() as database:
        database.execute("PRAGMA user_version = 0")  # It is never committed.
