"""What the game's loop needs from a mode, and what the modes have in common."""

from abc import ABC, abstractmethod
from datetime import date

from snowman.options import Options
from snowman.record import clock
from snowman.record.database import record_path
from snowman.record.player import PlayerRecord
from snowman.round import Round
from snowman.score import Tally
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.view.sentences import endings, sitting


class Mode(ABC):
    """Deals rounds, saves and counts the finished ones, and may run out."""

    def __init__(self, options: Options, screen: Screen) -> None:
        self.options = options
        self.screen = screen
        self.tally = Tally()
        # A script that pipes guesses in is no player, unless it gives a name.
        is_a_player = bool(options.player) or has_keyboard()
        in_use = is_a_player and not (options.no_save or options.two_player)
        self.record = PlayerRecord(options.player, in_use=in_use, warn=screen.warn)

    def opening(self) -> Messages:
        """What to say before the first round."""
        return [sitting.welcome(self.options.rules)]

    def is_used_up(self) -> bool:
        """Whether there is nothing left to deal."""
        return False

    @abstractmethod
    def deal(self) -> Round:
        """The next round."""

    def save(self, current: Round) -> None:
        """Called after each command, so that a round is saved before its ending."""
        if current.game.over:
            self._write(current, clock.today())

    def finish(self, played: Round) -> Messages:
        """Count a round that is won or lost. Returns news for the player."""
        self.tally.add(played.score)
        return [endings.tally(self.tally, played.rules)]

    def parting(self) -> Messages:
        """What to say last of all."""
        return [sitting.GOODBYE]

    def _write(self, current: Round, day: date) -> None:
        if self.record.save(current, day):
            self.screen.tell(sitting.FIRST_SAVE.format(path=record_path()))
