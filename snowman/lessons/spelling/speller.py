"""Spelling: look, cover, write, check. With a voice, it is dictation."""

from snowman.commands import LoopRequest, Result, command_name
from snowman.lessons import messages
from snowman.lessons.lesson import Lesson, OnceThrough, Queue
from snowman.lessons.spelling import spelling_round
from snowman.lessons.spelling.dictation import dictation
from snowman.lessons.spelling.spelling_round import NEXT_STEP, SpellingRound, Step
from snowman.lessons.spelling.spelling_turn import SpellingTurn
from snowman.levels import Rules
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.progress import Progress
from snowman.record.rounds import SPELLED, Activity
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.turn import Reply, Turn
from snowman.vocabulary.entry import Entry

_TRIES = 3


class Spelling(Lesson):
    """A sitting in which one word follows another, and a right first try learns it."""

    activity = Activity.SPELLING
    skill = "can spell"
    current: SpellingRound

    def __init__(
        self, options: Options, screen: Screen, record: PlayerRecord, queue: OnceThrough
    ) -> None:
        super().__init__(options, screen, record, queue)
        self._is_dictated = False

    def begin(self) -> Messages:
        if self.screen.has_voice():
            self.screen.cover()  # The window may still show the list, or a last lesson.
        return [messages.greeting(self.record.name), self.goal(), self.how_to_spell()]

    def how_to_spell(self) -> str:
        """The line that tells the child what to do with each word."""
        has_voice = self.screen.has_voice()
        return messages.HOW_TO_LISTEN if has_voice else messages.HOW_TO_LOOK

    def deal(self) -> None:
        entry = self.queue.entries[0]
        self.screen.speak(dictation(entry))
        self._is_dictated = self.screen.has_voice()
        if not self._is_dictated:
            entry = entry._replace(rivals=())  # A word in view has no rivals.
        rules = self.options.rules._replace(allowance=self.options.guesses or _TRIES)
        self.current = self.new_round(entry, rules)
        self.current.is_covered = True
        if not self._is_dictated:
            self.do_without_the_voice()

    def new_round(self, entry: Entry, rules: Rules) -> SpellingRound:
        """The kind of round that this sitting deals."""
        return SpellingRound(entry, rules)

    def do_without_the_voice(self) -> None:
        """Let the child know in another way which word is wanted."""
        self.current.is_covered = False

    def keeps_words_unseen(self) -> bool:
        """Whether a word is asked for without being shown first."""
        return self._is_dictated

    def turn(self, reply: Reply | None) -> Turn:
        return SpellingTurn(self.current, reply)

    def play_line(self, typed: str) -> Result:
        current = self.current
        went_unheard = self._is_dictated and not self.screen.has_voice()
        if went_unheard and not current.is_right(typed):  # That is no slip.
            self._is_dictated = False
            self.do_without_the_voice()
            return LoopRequest.QUIT if command_name(typed) == "quit" else NEXT_STEP
        was_in_view = current.step is Step.LOOK
        result = spelling_round.play_spelling_line(typed, current)
        if was_in_view and current.step is Step.SPELL:
            self.screen.cover()
        return result

    def finish(self) -> Messages:
        if not self.current.game.won:
            return []
        return ["", messages.spelled(self.current)]

    def move_on(self) -> Messages:
        news = super().move_on()
        # In dictation nothing else would hide "accident" while "accidentally" is asked.
        word = self.current.entry.key
        to_come = (entry.key for entry in self.queue.entries)
        is_a_giveaway = any(word in other or other in word for other in to_come)
        if is_a_giveaway and self.keeps_words_unseen():
            self.screen.cover()
        return news

    def asks_to_play_again(self) -> bool:
        return False

    def tell_the_word(self) -> None:
        if self.keeps_words_unseen():
            self.screen.clear()  # A restart would ask for it again.
        else:
            super().tell_the_word()

    def slips_to_name(self) -> list[Entry]:
        slips = super().slips_to_name()
        if self._is_dictated:
            return [entry for entry in slips if entry.key != self.current.entry.key]
        return slips


def spelling_of_a_list(
    options: Options, screen: Screen, record: PlayerRecord, words: list[Entry]
) -> Spelling:
    """A sitting that teaches those of some words that the child cannot spell yet."""
    queue = Queue(words, Progress(record.history(*SPELLED)), options)
    return Spelling(options, screen, record, queue)
