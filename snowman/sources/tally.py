"""The score for one sitting."""

from typing import NamedTuple

from snowman.game import Game
from snowman.rules import Rules
from snowman.view.look import Message


class Tally(NamedTuple):
    """Counts, not a list of rounds, so that a long sitting takes no more memory."""

    won: int = 0
    played: int = 0
    streak: int = 0
    unaided: int = 0

    def after(self, game: Game) -> "Tally":
        """This tally, with one more finished round."""
        if game.lost:
            return self._replace(played=self.played + 1, streak=0)
        helped = game.hints_used or game.clue_used
        unaided = self.unaided if helped else self.unaided + 1
        return Tally(self.won + 1, self.played + 1, self.streak + 1, unaided)

    def message(self, rules: Rules) -> Message:
        """The tally as one line."""
        return Message(rules.wording.tally.format(**self._asdict()))
