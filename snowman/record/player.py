"""One player's record during play, when no fault in it may stop the game."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import TypeVar

from snowman.record import rounds
from snowman.record.database import RecordError, check_for_damage
from snowman.round import Round

Found = TypeVar("Found")


class PlayerRecord:
    """Recalls and saves rounds. After one warning, it carries on without them."""

    def __init__(self, name: str, *, in_use: bool, warn: Callable[[str], None]) -> None:
        self.name = name
        self.in_use = in_use
        self._warn = warn
        self._has_saved = False

    def recall(self, found: Iterator[Found]) -> Iterator[Found]:
        """What a query from `rounds` finds, if the record is in use."""
        if self.in_use:
            try:
                yield from found
            except RecordError as error:
                self._give_up(error)

    def save(self, played: Round, day: date) -> bool:
        """Save a round. Returns whether it is the first that the record holds."""
        if not self.in_use:
            return False
        is_first = False
        try:
            if not self._has_saved:
                check_for_damage()  # Once a sitting, as it reads the whole file.
                is_first = not rounds.count()
            rounds.save(self.name, played, day)
        except RecordError as error:
            self._give_up(error)
            return False
        self._has_saved = True
        return is_first

    def _give_up(self, error: RecordError) -> None:
        self.in_use = False
        self._warn(f"{error}; playing on without it")
