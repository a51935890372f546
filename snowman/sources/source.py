"""What the game's loop needs from a supply of words."""

from abc import ABC, abstractmethod

from snowman.entry import Entry
from snowman.game import Game


class Source(ABC):
    """Deals entries, hears how each round ended, and may run out."""

    @abstractmethod
    def deal(self) -> Entry:
        """The entry for the next round."""

    @abstractmethod
    def hear(self, game: Game) -> list[str]:
        """Take back a round that was won, lost or left. Returns news for the player."""

    def is_used_up(self) -> bool:
        """Whether there is nothing left to deal."""
        return False
