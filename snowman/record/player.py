"""One player's record during play, when no fault in it may stop the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from enum import Enum, auto
from typing import TypeVar

from snowman.record import rounds
from snowman.record.database import RecordError, check_for_damage, check_writable
from snowman.record.rounds import Activity
from snowman.round import Round

Found = TypeVar("Found")


class Saved(Enum):
    """What came of saving a round, as far as a mode needs to know."""

    NO_NEWS = auto()
    AS_THE_FIRST = auto()
    PLAYED_ALREADY = auto()  # A daily round counts once.


class PlayerRecord:
    """Recalls and saves rounds. After one warning, it carries on without them."""

    def __init__(self, name: str, *, in_use: bool, warn: Callable[[str], None]) -> None:
        self.name = name
        self.in_use = in_use
        self._warn = warn
        self._is_checked = False
        if in_use:
            with self._giving_up_on_faults():
                check_writable()

    def history(self, activity: Activity | None = None) -> Iterator[rounds.SavedRound]:
        """The player's rounds, of one activity or of all."""
        return self.recall(rounds.every(self.name, activity, self._warn))

    def recall(self, found: Iterator[Found]) -> Iterator[Found]:
        """What a query from `rounds` finds, if the record is in use."""
        if self.in_use:
            with self._giving_up_on_faults():
                yield from found

    def save(self, played: Round, activity: Activity, day: date) -> Saved:
        if self.in_use:
            with self._giving_up_on_faults():
                is_first = False
                if not self._is_checked:
                    check_for_damage()  # Once a sitting, as it reads the whole file.
                    self._is_checked, is_first = True, not rounds.count()
                if not rounds.save(self.name, played, activity, day):
                    return Saved.PLAYED_ALREADY
                if is_first:
                    return Saved.AS_THE_FIRST
        return Saved.NO_NEWS

    @contextmanager
    def _giving_up_on_faults(self) -> Iterator[None]:
        try:
            yield
        except RecordError as error:
            self.in_use = False
            self._warn(f"{error}; playing on without it")
