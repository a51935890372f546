"""The levels of difficulty. Each has its own folder under words/."""

from typing import NamedTuple


class Level(NamedTuple):
    """The rules that a level sets."""

    name: str
    allowance: int  # The misses that lose a round.


LEVELS = {
    "easy": Level("easy", allowance=7),
    "hard": Level("hard", allowance=4),
}
