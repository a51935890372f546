"""A game in play, with the entry that it came from and the rules that it is under."""

from snowman.dice import new_dice
from snowman.entry import Entry
from snowman.game import Game
from snowman.letters import folded_letters, keys_for
from snowman.levels import Rules
from snowman.score import Score, score_of
from snowman.tray import make_tray


class Round:
    """What a mode deals, commands change and the view draws."""

    def __init__(self, entry: Entry, rules: Rules, seed: str | None = None) -> None:
        """Start a round. A seed gives everyone the same tray."""
        self.entry = entry
        self.rules = rules
        tray: tuple[str, ...] = ()
        if rules.for_new_reader:
            dice = new_dice(None if seed is None else f"{seed} {entry.key}")
            tray = make_tray(keys_for(folded_letters(entry.word)), dice)
        self.game = Game(entry.word, rules.allowance, entry.clue, tray=tray)

    @property
    def score(self) -> Score:
        return score_of(self.game)
