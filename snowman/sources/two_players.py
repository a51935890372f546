"""Secrets that one player types for the other."""

from collections.abc import Callable

from snowman.entry import Entry, UnplayableError, checked_clue, checked_word, word_key
from snowman.rules import Round, Rules, start_round
from snowman.screen import Ask, Screen
from snowman.sources.source import Source
from snowman.sources.tally import Tally
from snowman.view.look import Message


class TwoPlayers(Source):
    """The players take turns to type a secret and a clue. Each has a score."""

    def __init__(self, rules: Rules, screen: Screen) -> None:
        super().__init__(rules)
        self._screen = screen
        self._tallies = {"Player 1": Tally(), "Player 2": Tally()}
        self._typist, self._guesser = self._tallies

    def deal(self) -> Round:
        with self._screen.in_secret(self._guesser) as ask:
            word = self._confirmed_word(ask)
            clue = self._ask_until_usable(ask, "Clue (Enter for none): ", checked_clue)
        self._screen.say(f"{self._guesser}, it's your turn!")
        return start_round(Entry(word, clue), self.rules)

    def hear(self, played: Round) -> list[Message]:
        if not played.game.over:
            return []
        self._tallies[self._guesser] = self._tallies[self._guesser].after(played.game)
        self._typist, self._guesser = self._guesser, self._typist
        scores = (
            f"{name}: won {tally.won} of {tally.played}."
            for name, tally in self._tallies.items()
        )
        return [Message(" ".join(scores))]

    def _confirmed_word(self, ask: Ask) -> str:
        while True:
            word = self._ask_until_usable(ask, "Secret word: ", checked_word)
            if _same_word(word, ask("Type it again: ")):
                return word
            self._screen.say("Those two did not match. Let's start again.")

    def _ask_until_usable(
        self, ask: Ask, prompt: str, checked: Callable[[str], str]
    ) -> str:
        while True:
            try:
                return checked(ask(prompt))
            except UnplayableError as reason:
                self._screen.say(f"Sorry, {reason}. Please try again.")


def _same_word(word: str, again: str) -> bool:
    try:
        return word_key(word) == word_key(checked_word(again))
    except UnplayableError:
        return False
