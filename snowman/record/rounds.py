"""A round as it is saved, and the reading, writing and erasing of rounds."""

from datetime import date
from typing import NamedTuple

from snowman.entry import word_key
from snowman.game import Game, Move
from snowman.record.database import opened


class SavedRound(NamedTuple):
    """The facts of one round: a row of the record."""

    player: str  # From `player_key`; "" for no name.
    name: str
    time: str
    day: str
    mode: str
    level: str
    allowance: int
    word: str
    origin: str
    moves: str  # Such as "hit:a miss:d clue: hint:c wrong:carpet right:carrot".
    ending: str  # "won", "lost" or "left".

    @property
    def won(self) -> bool:
        return self.ending == "won"

    @property
    def results(self) -> list[str]:
        """What came of each move, without its letters."""
        return [move.partition(":")[0] for move in self.moves.split()]

    @property
    def misses(self) -> int:
        return self.moves.count("miss:") + self.moves.count("wrong:")

    @property
    def is_slip(self) -> bool:
        """Whether it was lost, needed a hint or had a wrong whole-word answer."""
        return not self.won or "hint:" in self.moves or "wrong:" in self.moves


_COLUMNS = ", ".join(SavedRound._fields)


def player_key(name: str) -> str:
    """What a player's rounds are kept under: the name, whatever its letter case."""
    return name.casefold()


def written_moves(game: Game) -> str:
    """A game's moves with their results, so that no change of rules can alter them."""
    return " ".join(f"{_result(game, move)}:{move.text}" for move in game.moves)


def all_rounds(player: str | None) -> list[SavedRound]:
    """One player's rounds, or everyone's, from the first to the latest."""
    check()
    return _select("player = coalesce(?, player)", player)


def daily_rounds(player: str) -> list[SavedRound]:
    """A player's daily rounds."""
    return _select("player = ? AND mode = 'daily'", player)


def latest_rounds(player: str) -> list[SavedRound]:
    """A player's latest round with each word."""
    latest = "SELECT max(id) FROM rounds WHERE player = ? GROUP BY word"
    return _select(f"id IN ({latest})", player)


def words_played(player: str) -> list[str]:
    """The key of each word that a player has played, in order."""
    with opened() as database:
        # Several times quicker than a row for each. With no index to follow,
        # SQLite joins them as it reads the table, in the order of their ids.
        query = "SELECT group_concat(word, ?) FROM rounds NOT INDEXED WHERE player = ?"
        [joined] = database.execute(query, ["\n", player]).fetchone()
    return word_key(joined or "").splitlines()


def check() -> None:
    """Look for damage everywhere, so that a damaged record is never written to."""
    with opened() as database:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise ValueError("a damaged page")


def save(saved: SavedRound, *, replacing: SavedRound | None = None) -> bool:
    """Add a round, perhaps in place of another. Returns whether it is the first."""
    blanks = ", ".join("?" for _ in saved)
    with opened(to_write=True) as database:
        is_first = not database.execute("SELECT id FROM rounds LIMIT 1").fetchone()
        if replacing:
            query = f"DELETE FROM rounds WHERE ({_COLUMNS}) = ({blanks})"
            database.execute(query, replacing)
        database.execute(f"INSERT INTO rounds ({_COLUMNS}) VALUES ({blanks})", saved)
        database.commit()
    return is_first


def erase(player: str) -> None:
    """Remove a player's rounds, and every trace of them in the file."""
    with opened(to_write=True) as database:
        database.execute("PRAGMA secure_delete = ON")
        database.execute("DELETE FROM rounds WHERE player = ?", [player])
        database.commit()
        database.execute("VACUUM")  # Old copies of rows can linger in unused space.


def _select(condition: str, player: str | None) -> list[SavedRound]:
    with opened() as database:
        query = f"SELECT {_COLUMNS} FROM rounds WHERE {condition} ORDER BY id"
        return [_checked(SavedRound(*row)) for row in database.execute(query, [player])]


def _checked(saved: SavedRound) -> SavedRound:
    """The round, or a ValueError if it holds what no game would have written."""
    if tuple(map(type, saved)) != tuple(SavedRound.__annotations__.values()):
        raise ValueError("a value of the wrong type")
    date.fromisoformat(saved.day)
    return saved


def _result(game: Game, move: Move) -> str:
    if move.kind == "letter":
        return "miss" if game.is_miss(move) else "hit"
    if move.kind == "answer":
        return "wrong" if game.is_miss(move) else "right"
    return move.kind
