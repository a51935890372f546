"""One player's record during play, when no fault in it may stop the game."""

from collections.abc import Callable
from datetime import date, datetime
from typing import TypeVar

from snowman.record import rounds
from snowman.record.database import RecordError, record_path
from snowman.record.rounds import SavedRound
from snowman.rules import Round
from snowman.text import printable

Found = TypeVar("Found")


def local_time() -> datetime:
    """The time on the player's own clock."""
    try:
        return datetime.now().astimezone()
    except ValueError:  # TZ names an offset of a day or more.
        return datetime.now()


class Memory:
    """Recalls and saves rounds. After one warning, it carries on without them."""

    def __init__(
        self,
        name: str,
        *,
        in_use: bool,
        say: Callable[[str], None],
        warn: Callable[[str], None],
        clock: Callable[[], datetime] = local_time,
    ) -> None:
        self.name = name
        self.in_use = in_use
        self.clock = clock
        self._say = say
        self._warn = warn
        self._is_checked = False

    def recall(self, query: Callable[[str], list[Found]]) -> list[Found]:
        """What a query from `rounds` finds for this player."""
        if self.in_use:
            try:
                return query(rounds.player_key(self.name))
            except RecordError as error:
                self._give_up(error)
        return []

    def facts(self, played: Round, mode: str, day: date | None = None) -> SavedRound:
        """A round as it stands now. Its day is today, unless one is given."""
        game, now = played.game, self.clock()
        return SavedRound(
            player=rounds.player_key(self.name),
            name=self.name,
            time=now.isoformat(timespec="seconds"),
            day=(day or now.date()).isoformat(),
            mode=mode,
            level=played.rules.level,
            allowance=game.allowance,
            word=game.secret,
            origin=f"theme:{played.theme}" if played.theme else "list",
            moves=rounds.written_moves(game),
            ending="won" if game.won else "lost" if game.lost else "left",
        )

    def save(self, saved: SavedRound, *, replacing: SavedRound | None = None) -> None:
        """Save a round, perhaps in place of an earlier state of the same one."""
        if not self.in_use:
            return
        try:
            if not self._is_checked:
                rounds.check()  # Once a sitting, as it reads the whole file.
                self._is_checked = True
            is_first = rounds.save(saved, replacing=replacing)
        except RecordError as error:
            self._give_up(error)
            return
        if is_first:
            self._say(printable(f"Your rounds are saved in {record_path()}"))

    def _give_up(self, error: RecordError) -> None:
        self.in_use = False
        self._warn(f"{error}; playing on without it")
