"""One player's record during play, when no fault in it may stop the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from snowman.record import clock, rounds, saving
from snowman.record.database import check_for_damage, check_writable, reading
from snowman.record.location import RecordError
from snowman.record.rounds import Activity, SavedRound
from snowman.round import Round

Found = TypeVar("Found")


class PlayerRecord:
    """Recalls and saves rounds. After one warning, it carries on without them."""

    def __init__(self, name: str, *, in_use: bool, warn: Callable[[str], None]) -> None:
        self.name = name
        self.in_use = in_use
        self.has_failed = False  # Whether a fault is why it is not in use.
        self.is_new = False  # Whether it was empty before this program's first save.
        self.warn = warn
        self._is_checked = False
        self._last_saved: dict[Round, str] = {}  # That round, and its uid.
        if in_use:
            with self._giving_up_on_faults():
                check_writable()

    def history(self, *activities: Activity) -> Iterator[SavedRound]:
        """The player's rounds of some activities, in order."""
        return self.recall(rounds.saved_rounds(self.name, activities, self.warn))

    def recall(self, found: Iterator[Found]) -> Iterator[Found]:
        """What a query of the record finds, if the record is in use."""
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
                self._check_once()
                saving.try_writing()

    def save(self, played: Round, activity: Activity) -> SavedRound:
        """Save a round, in place of its last save, and return it as it is saved."""
        today = clock.today()
        if self.in_use:
            with self._giving_up_on_faults():
                self._check_once()
                row = saving.row_for(self.name, played, activity, today)
                row["uid"] = self._last_saved.get(played, row["uid"])
                saving.save(row)
                self._last_saved = {played: row["uid"]}
        return SavedRound(
            self.name,
            today,
            activity,
            played.rules.level,
            played.entry.word,
            played.score,
            list(played.game.mistakes),
            origin=played.entry.origin,
        )

    def save_once_a_day(self, played: Round, day: date) -> bool:
        """Save the latest move of a date's daily round.

        Returns False, and saves nothing, if another window has moved first.
        """
        if self.in_use:
            with self._giving_up_on_faults():
                self._check_once()
                row = saving.row_for(self.name, played, Activity.DAILY, day)
                return saving.save_once_a_day(row, len(played.game.moves) - 1)
        return True

    def daily_so_far(self, current: Round, day: date) -> SavedRound | None:
        """The saved state of a date's daily round, if it has been begun."""
        if self.in_use:
            with self._giving_up_on_faults(), reading() as database:
                row = saving.row_for(self.name, current, Activity.DAILY, day)
                return rounds.once_a_day_round(database, row)
        return None

    def _check_once(self) -> None:
        """Before the first save, look for damage. That reads the whole file."""
        if not self._is_checked:
            check_for_damage()
            self._is_checked, self.is_new = True, rounds.is_empty()

    @contextmanager
    def _giving_up_on_faults(self) -> Iterator[None]:
        try:
            yield
        except RecordError as error:
            self.in_use, self.has_failed = False, True
            self.warn(f"{error}; playing on without it")
