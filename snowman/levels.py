"""The rules that a level sets, and that the options may change."""

from typing import NamedTuple


class Rules(NamedTuple):
    """How a round is played."""

    level: str
    allowance: int  # The misses that lose a round.
    for_new_reader: bool = False  # Sentences are simple, and a bare word can win.
    has_tray: bool = False  # There are a few letters to choose from.
    clue_in_view: bool = False  # The clue shows without asking, and so is no help.


# Each level has its own folder under words/.
LEVELS = {
    "starter": Rules(
        "starter", allowance=6, for_new_reader=True, has_tray=True, clue_in_view=True
    ),
    "easy": Rules("easy", allowance=7),
    "hard": Rules("hard", allowance=4),
}
