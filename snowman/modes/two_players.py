"""Secrets that one player types for the other."""

from collections.abc import Callable

from snowman.asking import Question, says_yes
from snowman.language.typos import likely_meant
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.round import Round
from snowman.score import Story
from snowman.screen import Screen
from snowman.terminal import keyboard
from snowman.view.display import Messages
from snowman.view.messages import sitting, story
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
        self._tallies = {"Player 1": Story(), "Player 2": Story()}
        self._typist, self._guesser = self._tallies

    def deal(self) -> None:
        may_show = keyboard.secret_may_show()
        warning = sitting.TYPING_MAY_SHOW if may_show else sitting.TYPING_IS_HIDDEN
        self.screen.tell(warning.format(name=self._guesser))
        word = self._confirmed_word()
        clue = self._until_usable(self._read_clue, checked_clue)
        if may_show or (keyboard.has_keyboard() and not self.screen.can_erase):
            self.screen.cover()
        self.screen.tell(sitting.YOUR_TURN.format(name=self._guesser))
        self.current = Round(Entry(word, clue), self.options.rules)
        self.story = self._tallies[self._guesser]

    def finish(self) -> Messages:
        self.story.add(self.current.score)
        self._typist, self._guesser = self._guesser, self._typist
        is_simple = self.current.rules.for_new_reader
        return [*self.verdict(), story.scores(self._tallies, for_new_reader=is_simple)]

    def goodbye_messages(self) -> Messages:
        return story.winner(self._tallies) + super().goodbye_messages()

    def _confirmed_word(self) -> str:
        while True:
            word = self._until_usable(_read_secret, checked_word)
            if not _same_word(word, keyboard.read_unseen(sitting.AGAIN_PROMPT)):
                self.screen.tell(sitting.NO_MATCH)
            elif not _may_be_a_slip(word) or self._is_kept():
                return word

    def _is_kept(self) -> bool:
        """Whether the typist keeps a doubtful secret, which is not shown to her."""
        self.screen.tell(sitting.MAY_BE_A_SLIP)
        question = Question(sitting.KEEP_PROMPT, sitting.KEEP_ADVICE, default="n")
        return says_yes(question, self.screen)

    def _read_clue(self) -> str:
        """A clue, which shows as it is typed so that it can be checked."""
        if self.screen.can_erase:
            self.screen.hold(self.screen.display.rows(sitting.CLUE_WILL_SHOW))
        return self.screen.ask(sitting.CLUE_PROMPT)

    def _until_usable(
        self, read: Callable[[], str], checked: Callable[[str], str]
    ) -> str:
        while True:
            try:
                return checked(read())
            except UnplayableError as reason:
                self.screen.tell(sitting.UNUSABLE.format(reason=reason))


def _read_secret() -> str:
    return keyboard.read_unseen(sitting.SECRET_PROMPT)


def _may_be_a_slip(secret: str) -> bool:
    """Whether to ask about a secret's spelling. A script is never asked."""
    return keyboard.has_keyboard() and any(map(likely_meant, secret.split()))


def _same_word(word: str, again: str) -> bool:
    try:
        return word_key(word) == word_key(checked_word(again))
    except UnplayableError:
        return False
