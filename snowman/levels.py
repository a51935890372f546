"""The rules that a level sets, and that the options may change."""

from enum import Enum
from typing import NamedTuple


class Activity(Enum):
    """What a round is played for. The values are the record's names for them."""

    PLAY = "play"
    DAILY = "daily"
    PRACTICE = "practice"
    SPELLING = "spell"


class Rules(NamedTuple):
    """How a round is played."""

    level: str
    allowance: int  # The misses that lose a round.
    for_new_reader: bool = False  # Simple sentences, and letters to choose from.
    activity: Activity = Activity.PLAY
    needs_capitals: bool = True  # Not if a word processor put one on every line.

    @property
    def is_spelling(self) -> bool:
        return self.activity is Activity.SPELLING

    @property
    def tests_the_player(self) -> bool:
        """Whether a bare word is an answer, and a wrong one of any length a miss."""
        return self.activity in (Activity.PRACTICE, Activity.SPELLING)

    @property
    def clue_in_view(self) -> bool:
        """Whether the clue is shown without asking, and so is no help."""
        return self.for_new_reader or self.tests_the_player


SPELLING_TRIES = 3

# Each level has its own folder under words/.
LEVELS = {
    "starter": Rules("starter", allowance=6, for_new_reader=True),
    "easy": Rules("easy", allowance=7),
    "hard": Rules("hard", allowance=4),
}
