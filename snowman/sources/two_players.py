"""Secrets that one player types for the other."""

from collections.abc import Callable

from snowman.entry import Entry, UnplayableError, checked_clue, checked_word, word_key
from snowman.rules import Round, Rules, start_round
from snowman.sources.source import Source
from snowman.sources.tally import Tally
from snowman.view.look import Message


class TwoPlayers(Source):
    """A newly typed secret and clue for each round."""

    def __init__(
        self, rules: Rules, say: Callable[[str], None], ask_unseen: Callable[[str], str]
    ) -> None:
        super().__init__(rules)
        self._say = say
        self._ask_unseen = ask_unseen
        self._tally = Tally()

    def deal(self) -> Round:
        self._say("Guesser, look away! The typing will not show.")
        word = self._confirmed_word()
        clue = self._ask_until_usable("Clue (Enter for none): ", checked_clue)
        self._say("Guesser, it's your turn!")
        return start_round(Entry(word, clue), self.rules)

    def hear(self, played: Round) -> list[Message]:
        if not played.game.over:
            return []
        self._tally = self._tally.after(played.game)
        return [self._tally.message(self.rules)]

    def _confirmed_word(self) -> str:
        while True:
            word = self._ask_until_usable("Secret word: ", checked_word)
            if _same_word(word, self._ask_unseen("Type it again: ")):
                return word
            self._say("Those two did not match. Let's start again.")

    def _ask_until_usable(self, prompt: str, checked: Callable[[str], str]) -> str:
        while True:
            try:
                return checked(self._ask_unseen(prompt))
            except UnplayableError as reason:
                self._say(f"Sorry, {reason}. Please try again.")


def _same_word(word: str, again: str) -> bool:
    try:
        return word_key(word) == word_key(checked_word(again))
    except UnplayableError:
        return False
