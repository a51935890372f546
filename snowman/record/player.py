"""One player's record during play, when no fault in it may stop the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from snowman.record import clock, rounds, saving
from snowman.record.database import (
    RecordError,
    check_for_damage,
    check_writable,
    opened,
)
from snowman.record.rounds import Activity, SavedRound
from snowman.round import Round

Found = TypeVar("Found")


class PlayerRecord:
    """Recalls and saves rounds. After one warning, it carries on without them."""

    def __init__(self, name: str, *, in_use: bool, warn: Callable[[str], None]) -> None:
        self.name = name
        self.in_use = in_use
        self.is_new = False  # Whether it was empty before this program's first save.
        self._warn = warn
        self._is_checked = False
        self._last_saved: dict[Round, int | None] = {}  # That round, and its row's id.
        if in_use:
            with self._giving_up_on_faults():
                check_writable()

    def history(self, *activities: Activity) -> Iterator[SavedRound]:
        """The player's rounds, of some activities or of all."""
        return self.recall(rounds.saved_rounds(self.name, activities, self._warn))

    def recall(self, found: Iterator[Found]) -> Iterator[Found]:
        """What a query from `rounds` finds, if the record is in use."""
        if self.in_use:
            with self._giving_up_on_faults():
                yield from found

    def wins(self) -> int:
        """How many rounds the player has won, or 0 if the record is not in use."""
        if self.in_use:
            with self._giving_up_on_faults():
                return rounds.wins(self.name)
        return 0

    def try_writing(self) -> None:
        """Find out now, and not at the first save, if the record cannot be written."""
        if self.in_use:
            with self._giving_up_on_faults():
                check_for_damage()
                saving.try_writing()

    def save(self, played: Round, activity: Activity) -> None:
        """Save a round. If it was saved a move ago, this takes that save's place."""
        if self.in_use:
            with self._giving_up_on_faults():
                self._check_once()
                row = saving.row_for(self.name, played, activity, clock.today(), "")
                row_id = saving.save(row, self._last_saved.get(played))
                self._last_saved = {played: row_id}

    def save_once_a_day(
        self, played: Round, activity: Activity, day: date, test: str = ""
    ) -> bool:
        """Save the latest move of a round that counts once a day.

        Returns False, and saves nothing, if another window has moved first.
        """
        if self.in_use:
            with self._giving_up_on_faults():
                self._check_once()
                row = saving.row_for(self.name, played, activity, day, test)
                return saving.save_once_a_day(row, len(played.game.moves) - 1)
        return True

    def daily_so_far(self, current: Round, day: date) -> SavedRound | None:
        """The saved state of a date's daily round, if it has been begun."""
        if self.in_use:
            with self._giving_up_on_faults(), opened() as database:
                row = saving.row_for(self.name, current, Activity.DAILY, day, "")
                return rounds.once_a_day_round(database, row)
        return None

    def _check_once(self) -> None:
        """Before the first save, look for damage. That reads the whole file."""
        if not self._is_checked:
            check_for_damage()
            self._is_checked, self.is_new = True, not rounds.count()

    @contextmanager
    def _giving_up_on_faults(self) -> Iterator[None]:
        try:
            yield
        except RecordError as error:
            self.in_use = False
            self._warn(f"{error}; playing on without it")
