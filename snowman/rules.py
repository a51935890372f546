"""The rules that a level or a mode sets, and a round played under them."""

from typing import NamedTuple

from snowman.dice import new_dice
from snowman.entry import Entry
from snowman.game import Game
from snowman.letters import folded_letters, keys_for
from snowman.tray import make_tray
from snowman.view.wording import SIMPLE, USUAL, Wording


class Rules(NamedTuple):
    """How every round of a sitting is played."""

    level: str
    allowance: int  # The misses that lose a round.
    clue_in_view: bool = False
    has_tray: bool = False
    spelling_test: bool = False  # A bare word is an answer, whatever its length.
    wording: Wording = USUAL


# Each level has its own folder under words/.
LEVELS = {
    "starter": Rules(
        "starter", allowance=6, clue_in_view=True, has_tray=True, wording=SIMPLE
    ),
    "easy": Rules("easy", allowance=7),
    "hard": Rules("hard", allowance=4),
}


class Round(NamedTuple):
    """A game in play, with the theme of its word and its rules."""

    game: Game
    theme: str
    rules: Rules


def start_round(entry: Entry, rules: Rules, seed: str | None = None) -> Round:
    """A new round with the entry's word. A seed gives everyone the same tray."""
    tray: tuple[str, ...] = ()
    if rules.has_tray:
        dice = new_dice(None if seed is None else f"{seed} {entry.key}")
        tray = make_tray(keys_for(folded_letters(entry.word)), dice)
    game = Game(entry.word, rules.allowance, entry.clue, tray=tray)
    return Round(game, entry.theme, rules)
