"""A game in play, with the entry that it came from and the rules that it is under."""

from snowman.clues import blanked_clue
from snowman.game import Game, Move
from snowman.letters import folded_letters, keys_for, match_key
from snowman.levels import Rules
from snowman.score import Score, score_of
from snowman.vocabulary import bank
from snowman.vocabulary.dice import new_dice, roll
from snowman.vocabulary.entry import Entry
from snowman.vocabulary.tray import make_tray

_MOODS = 1_000


class Round:
    """What a mode deals, commands change and the view draws."""

    def __init__(self, entry: Entry, rules: Rules, seed: str | None = None) -> None:
        """Start a round. A seed gives everyone the same tray and sayings."""
        self.entry = entry
        self.rules = rules
        dice = new_dice(None if seed is None else f"{seed} {entry.key}")
        tray: tuple[str, ...] = ()
        if rules.has_tray:
            tray = make_tray(keys_for(folded_letters(entry.word)), dice)
        self.game = Game(entry.word, rules.allowance, entry.clue, tray=tray)
        self.mood = roll(dice, _MOODS)  # It picks what the snowman says.
        self.bare_word = ""  # The line just typed, if `solve` alone should take it.

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to ask the player."""
        return self.game.over

    @property
    def was_passed(self) -> bool:
        """Whether a new reader skipped the word, which does not melt the snowman."""
        return self.rules.for_new_reader and Move("skip") in self.game.moves

    @property
    def par(self) -> int | None:
        """The misses that a skilled player needs, if this is a bundled word."""
        return bank.par(self.rules.level, self.entry.word) if self.entry.theme else None

    @property
    def score(self) -> Score:
        """How the round has gone so far."""
        return score_of(self.game, self.par)

    @property
    def shown_clue(self) -> str:
        """The clue, with its word blanked out until the game is over."""
        return self.entry.clue if self.game.over else blanked_clue(self.entry)

    @property
    def has_unseen_clue(self) -> bool:
        """Whether there is a clue that the player could still ask for."""
        is_seen = self.rules.clue_in_view or self.game.clue_used
        return bool(self.entry.clue) and not is_seen

    def is_right(self, typed: str) -> bool:
        """Whether a whole-word answer would win."""
        return match_key(typed) == match_key(self.entry.word)
