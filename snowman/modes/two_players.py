"""Secrets that one player types for the other."""

from collections.abc import Callable

from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.round import Round
from snowman.score import Tally
from snowman.screen import Screen
from snowman.terminal import keyboard
from snowman.view.messages import endings, sitting
from snowman.view.turn import Finale
from snowman.vocabulary.entry import (
    Entry,
    UnplayableError,
    checked_clue,
    checked_word,
    word_key,
)


class TwoPlayers(Mode):
    """A sitting in which two players take turns to type a secret and a clue."""

    def __init__(self, options: Options, screen: Screen, record: PlayerRecord) -> None:
        super().__init__(options, screen, record)
        self._tallies = {"Player 1": Tally(), "Player 2": Tally()}
        self._typist, self._guesser = self._tallies

    def deal(self) -> None:
        may_show = keyboard.secret_may_show()
        warning = sitting.TYPING_MAY_SHOW if may_show else sitting.TYPING_IS_HIDDEN
        self.screen.tell(warning.format(name=self._guesser))
        word = self._confirmed_word()
        clue = self._ask_until_usable(sitting.CLUE_PROMPT, checked_clue)
        if may_show:
            self.screen.cover()
        self.screen.tell(sitting.YOUR_TURN.format(name=self._guesser))
        self.current = Round(Entry(word, clue), self.options.rules)

    def finish(self) -> Finale:
        tally = self._tallies[self._guesser]
        tally.add(self.current.score)
        self._typist, self._guesser = self._guesser, self._typist
        scores = endings.scores(self._tallies, self.current.rules)
        return Finale([*self.verdict(), scores], tally.won)

    def _confirmed_word(self) -> str:
        while True:
            word = self._ask_until_usable(sitting.SECRET_PROMPT, checked_word)
            if _same_word(word, keyboard.read_unseen(sitting.AGAIN_PROMPT)):
                return word
            self.screen.tell(sitting.NO_MATCH)

    def _ask_until_usable(self, prompt: str, checked: Callable[[str], str]) -> str:
        while True:
            try:
                return checked(keyboard.read_unseen(prompt))
            except UnplayableError as reason:
                self.screen.tell(sitting.UNUSABLE.format(reason=reason))


def _same_word(word: str, again: str) -> bool:
    try:
        return word_key(word) == word_key(checked_word(again))
    except UnplayableError:
        return False
