"""Writing rounds to the record, and erasing them."""

from datetime import date
from typing import Any

from snowman.record import clock, rounds
from snowman.record.database import opened
from snowman.record.rounds import Activity, player_key
from snowman.round import Round

Row = dict[str, Any]


def row_for(name: str, played: Round, activity: Activity, day: date, test: str) -> Row:
    """A round as the record's columns hold it. docs/record.md describes them."""
    game, score = played.game, played.score
    # The marks go with the moves, so that no change of rules can alter them.
    texts = (move.text.replace(" ", "") for move in game.moves)
    moves = zip(score.marks, texts, strict=True)
    return {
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
        "test": test,
    }


def save(row: Row, earlier_id: int | None) -> int | None:
    """Save a round, in place of an earlier save of it. Returns the new row's id."""
    with opened(to_write=True) as database:
        # After another window's --forget, the id may belong to someone else's round.
        query = "DELETE FROM rounds WHERE id = ? AND player = ? AND word = ?"
        database.execute(query, [earlier_id, row["player"], row["word"]])
        row_id = database.execute(_insertion(row), row).lastrowid
        database.commit()
    return row_id


def save_once_a_day(row: Row, moves_known: int) -> bool:
    """Save a round that counts once a day, unless another window has got further.

    `moves_known` is how many moves it had when this window last read it.
    """
    with opened(to_write=True) as database:
        saved = rounds.once_a_day_round(database, row)
        if saved and len(saved.score.marks) > moves_known:
            return False
        database.execute(f"DELETE FROM rounds WHERE {rounds.same_round(row)}", row)
        database.execute(_insertion(row), row)
        database.commit()
    return True


def try_writing() -> None:
    """Raise a RecordError if a round could not be saved now. Nothing is changed."""
    with opened(to_write=True) as database:
        database.execute("PRAGMA user_version = 0")  # It is never committed.


def erase(name: str) -> None:
    """Remove a player's rounds, and every trace of them in the file."""
    with opened(to_write=True) as database:
        database.execute("PRAGMA secure_delete = ON")
        query = f"DELETE FROM rounds WHERE {rounds.THIS_PLAYER}"
        database.execute(query, {"player": player_key(name)})
        database.commit()
        database.execute("VACUUM")  # Old copies of rows can linger in unused space.


def _insertion(row: Row) -> str:
    """The SQL that adds a row."""
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    return f"INSERT INTO rounds ({columns}) VALUES ({values})"
