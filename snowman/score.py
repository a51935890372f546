"""How a round went, and how a sitting is going."""

from enum import Enum
from typing import NamedTuple

from snowman.game import Game, Move


class Mark(Enum):
    """What came of a move. The values are the record's names for them."""

    HIT = "hit"
    MISS = "miss"
    RIGHT_ANSWER = "right"
    WRONG_ANSWER = "wrong"
    HINT = "hint"
    CLUE = "clue"
    SKIP = "skip"


class Ending(Enum):
    """How a round stands. The values are the record's names for them."""

    WON = "won"
    LOST = "lost"
    UNFINISHED = "open"


class Score(NamedTuple):
    """How a round ended, what came of each move, and its par."""

    ending: Ending
    marks: list[Mark]
    par: int | None = None  # The misses that a skilled player needs, where known.

    @property
    def won(self) -> bool:
        return self.ending is Ending.WON

    @property
    def misses(self) -> int:
        return self.marks.count(Mark.MISS) + self.marks.count(Mark.WRONG_ANSWER)

    @property
    def had_help(self) -> bool:
        return Mark.HINT in self.marks or Mark.CLUE in self.marks

    @property
    def won_unaided(self) -> bool:
        return self.won and not self.had_help

    @property
    def is_flawless(self) -> bool:
        """Whether it was won with no miss and no help, which earns a crown."""
        return self.won_unaided and not self.misses

    @property
    def has_stumbled(self) -> bool:
        """Whether it needed a hint, or had a wrong whole-word answer."""
        return Mark.HINT in self.marks or Mark.WRONG_ANSWER in self.marks

    @property
    def is_slip(self) -> bool:
        """Whether it was not won, or was won only after a stumble."""
        return self.has_stumbled or not self.won


class Tally:
    """How many rounds were played and won, and the streaks of wins."""

    def __init__(self) -> None:
        self.played = self.won = self.unaided = self.streak = self.best_streak = 0

    def add(self, score: Score) -> None:
        """Count one more round."""
        self.played += 1
        self.won += score.won
        self.unaided += score.won_unaided
        self.streak = self.streak + 1 if score.won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Story(Tally):
    """How one sitting has gone, round by round."""

    def __init__(self, saved_before: int = 0) -> None:
        super().__init__()
        self.crowns: list[bool] = []  # For each snowman saved: whether he has one.
        self.passed = 0  # The words that were skipped without melting him.
        self._saved_before = saved_before

    @property
    def ever_saved(self) -> int:
        """How many snowmen the player has saved, in this sitting and before it."""
        return self._saved_before + self.won

    def add(self, score: Score) -> None:
        super().add(score)
        if score.won:
            self.crowns.append(score.is_flawless)


def score_of(game: Game, par: int | None) -> Score:
    """A game's score so far."""
    marks = [_mark(game, move) for move in game.moves]
    if not game.over:
        return Score(Ending.UNFINISHED, marks, par)
    return Score(Ending.WON if game.won else Ending.LOST, marks, par)


def moves_from(saved: str) -> tuple[Move, ...]:
    """The moves of a plain round, from the record's form of them: "hit:a miss:d"."""
    pairs = (move.partition(":") for move in saved.split())
    return tuple(_move(Mark(mark), text) for mark, _, text in pairs)


def _move(mark: Mark, text: str) -> Move:
    match mark:
        case Mark.HIT | Mark.MISS:
            return Move("letter", text)
        case Mark.RIGHT_ANSWER | Mark.WRONG_ANSWER:
            return Move("answer", text)
        case Mark.HINT:
            return Move("hint", text)
        case Mark.CLUE:
            return Move("clue")
        case Mark.SKIP:
            return Move("skip")


def _mark(game: Game, move: Move) -> Mark:
    if move.kind == "letter":
        return Mark.MISS if game.is_miss(move) else Mark.HIT
    if move.kind in ("answer", "mistake"):
        return Mark.WRONG_ANSWER if game.is_miss(move) else Mark.RIGHT_ANSWER
    return Mark.HINT if move.kind == "peek" else Mark(move.kind)
