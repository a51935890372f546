"""The rules that a level or a mode sets, and a round played under them."""

from typing import NamedTuple

from snowman.entry import Entry
from snowman.game import Game


class Rules(NamedTuple):
    """How every round of a sitting is played."""

    level: str
    allowance: int  # The misses that lose a round.
    clue_in_view: bool = False
    spelling_test: bool = False  # A bare word is an answer, whatever its length.


# Each level has its own folder under words/.
LEVELS = {
    "easy": Rules("easy", allowance=7),
    "hard": Rules("hard", allowance=4),
}


class Round(NamedTuple):
    """A game in play, with the theme of its word and its rules."""

    game: Game
    theme: str
    rules: Rules


def start_round(entry: Entry, rules: Rules) -> Round:
    """A new round, with the entry's word as its secret."""
    return Round(Game(entry.word, rules.allowance, entry.clue), entry.theme, rules)
