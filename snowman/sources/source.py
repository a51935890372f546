"""What the game's loop needs from a supply of words."""

from abc import ABC, abstractmethod

from snowman.rules import Round, Rules
from snowman.view import messages
from snowman.view.look import Message


class Source(ABC):
    """Deals rounds, hears how each one ended, and may run out."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def deal(self) -> Round:
        """The next round."""

    @abstractmethod
    def hear(self, played: Round) -> list[Message]:
        """Take back a round that was won, lost or left. Returns news for the player."""

    def watch(self, current: Round) -> None:  # noqa: B027 (most have no need to)
        """Look at a round that is still being played, before each turn."""

    def is_used_up(self) -> bool:
        """Whether there is nothing left to deal."""
        return False

    def opening(self) -> list[Message]:
        """What to say before the first round."""
        return [Message(self.rules.wording.welcome)]

    def parting(self) -> list[Message]:
        """What to say last of all."""
        return [Message(messages.GOODBYE)]
