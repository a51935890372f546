"""A game in play, with the entry that it came from and the rules that it is under."""

from collections.abc import Sequence
from enum import Enum, auto

from snowman import marking
from snowman.game import Game, Outcome
from snowman.letters import folded_letters, keys_for, match_key
from snowman.levels import Activity, Rules
from snowman.score import Score, score_of
from snowman.vocabulary import bank
from snowman.vocabulary.dice import new_dice
from snowman.vocabulary.entry import Entry
from snowman.vocabulary.tray import make_tray


class Step(Enum):
    """What the player is asked to do next. The middle three are for spelling."""

    GUESS = auto()
    LOOK = auto()
    SPELL = auto()
    COPY = auto()
    DONE = auto()


class Round:
    """What a mode deals, commands change and the view draws."""

    def __init__(
        self,
        entry: Entry,
        rules: Rules,
        seed: str | None = None,
        word_list: Sequence[Entry] = (),
    ) -> None:
        """Start a round. A seed gives everyone the same tray."""
        self.entry = entry
        self.rules = rules
        self._word_list = word_list
        tray: tuple[str, ...] = ()
        if rules.for_new_reader and not rules.is_spelling:
            dice = new_dice(None if seed is None else f"{seed} {entry.key}")
            tray = make_tray(keys_for(folded_letters(entry.word)), dice)
        self.game = Game(entry.word, rules.allowance, entry.clue, tray=tray)
        self.bare_word = ""  # The line just typed, if `solve` alone should take it.
        self.is_covered = False
        self.needs_copying = True  # That is, if every try at spelling it is wrong.

    @property
    def step(self) -> Step:
        if not self.rules.is_spelling:
            return Step.DONE if self.game.over else Step.GUESS
        if not self.game.over:
            return Step.SPELL if self.is_covered else Step.LOOK
        return Step.COPY if self.game.lost and self.needs_copying else Step.DONE

    @property
    def score(self) -> Score:
        has_par = self.entry.theme and not self.rules.tests_the_player
        par = bank.par(self.rules.level, self.entry.word) if has_par else None
        return score_of(self.game, par)

    @property
    def will_return(self) -> bool:
        """Whether this word is to be spelled again, and so must not stay in view."""
        return self.rules.is_spelling and self.score.is_slip

    def is_right(self, typed: str) -> bool:
        """Whether a whole-word answer would win, by the marking of this activity."""
        word, rules = self.entry.word, self.rules
        if rules.is_spelling:
            return marking.is_exact(typed, word, needs_capitals=rules.needs_capitals)
        if rules.activity is Activity.PRACTICE:
            return marking.is_answer(typed, word)
        return match_key(typed) == match_key(word)

    def fits_the_clue_too(self, typed: str) -> bool:
        """Whether it is a word of the list that the clue cannot tell from this one."""
        clue = self.entry.clue.casefold()
        rivals = (entry for entry in self._word_list if entry.clue.casefold() == clue)
        return any(marking.is_answer(typed, entry.word) for entry in rivals)

    def answer(self, typed: str) -> Outcome:
        """Play a whole-word answer."""
        if not self.rules.tests_the_player:
            return self.game.solve(typed)
        if self.is_right(typed):
            return self.game.solve(self.entry.word)
        is_repeat = typed.lower() in map(str.lower, self.game.mistakes)
        if is_repeat and not self.rules.is_spelling:  # There, a capital is a change.
            return Outcome.REPEATED
        return self.game.mark_wrong(typed)
