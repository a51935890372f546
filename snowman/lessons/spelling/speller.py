"""The loop that asks a child to spell each word of a queue."""

from enum import Enum, auto

from snowman.commands import LoopRequest, Result, command_name
from snowman.lessons import messages
from snowman.lessons.spelling.dictation import dictation
from snowman.lessons.spelling.spelling_round import (
    NEXT_STEP,
    SpellingRound,
    Step,
    play_spelling_line,
)
from snowman.lessons.spelling.spelling_turn import SpellingTurn
from snowman.lessons.word_queue import WordQueue, has_counted
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.screen import Screen
from snowman.view.messages import endings
from snowman.view.turn import Reply
from snowman.vocabulary.entry import Entry

_TRIES = 3


class Stop(Enum):
    """Why the spelling stopped."""

    FINISHED = auto()
    WANTS_THE_MENU = auto()
    LEFT = auto()


class Speller:
    """Asks for the words of a queue, each in a round of one kind, and saves them."""

    _current: SpellingRound

    def __init__(
        self,
        queue: WordQueue,
        kind: type[SpellingRound],
        options: Options,
        screen: Screen,
        record: PlayerRecord,
    ) -> None:
        self._queue = queue
        self._kind = kind
        self._rules = options.rules._replace(allowance=options.guesses or _TRIES)
        self._screen = screen
        self._record = record
        self._stop = Stop.FINISHED

    def run(self) -> Stop:
        """Ask for word after word. After a stop for the menu, it can be run again."""
        while self._queue.entries:
            if self._stop is not Stop.WANTS_THE_MENU:
                self._deal(self._queue.entries[0])
            elif self._current.step is Step.SPELL:
                self._screen.speak(dictation(self._current.entry))
            self._stop = self._take_turns()
            if self._stop is not Stop.FINISHED:
                break
            self._move_on()
        if self._stop is Stop.LEFT:
            self.leave()
        return self._stop

    def leave(self) -> None:
        """Stop in the middle of a word."""
        word = self._current.entry.word
        if has_counted(self._current):
            self._queue.move_on(is_slip=True)
        if self._current.is_asked_unseen:
            self._screen.clear()  # A restart would ask for it again.
        else:
            self._screen.tell_below(endings.secret(word))
            self._screen.speak(word)

    def slips_to_name(self) -> list[Entry]:
        """The words that a child who has left is told to try again."""
        secret = self._current.entry if self._current.is_asked_unseen else None
        return [entry for entry in self._queue.slipped() if entry != secret]

    def _deal(self, entry: Entry) -> None:
        self._screen.speak(dictation(entry))
        if self._screen.has_voice():
            self._current = self._kind(entry, self._rules)
        else:  # A word in view has no rivals.
            self._current = self._kind(entry._replace(rivals=()), self._rules)
            self._current.do_without_the_voice()

    def _take_turns(self) -> Stop:
        """Ask until the current word is done with, and show how it ended."""
        turn = self._turn(None)
        while not self._current.is_over:
            self._screen.show_turn(turn)
            try:
                result = self._play(self._screen.ask(turn.prompt))
            except EOFError:
                return Stop.LEFT
            if isinstance(result, LoopRequest):
                return Stop.LEFT if result is LoopRequest.QUIT else Stop.WANTS_THE_MENU
            turn = self._turn(result)
        has_won = self._current.game.won
        self._screen.show_last_turn(
            turn, ["", messages.spelled(self._current)] if has_won else []
        )
        return Stop.FINISHED

    def _turn(self, reply: Reply | None) -> SpellingTurn:
        turn = SpellingTurn(self._current, reply)
        self._screen.read_out(*turn.for_a_new_reader)
        return turn

    def _play(self, typed: str) -> Result:
        """Play a typed line, and save the round if it has counted."""
        current = self._current
        went_unheard = current.is_dictated and not self._screen.has_voice()
        if went_unheard and not current.is_right(typed):  # That is no slip.
            current.do_without_the_voice()
            return LoopRequest.QUIT if command_name(typed) == "quit" else NEXT_STEP
        moves, was_in_view = current.game.moves, current.step is Step.LOOK
        result = play_spelling_line(typed, current)
        if was_in_view and current.step is Step.SPELL:
            self._screen.cover()
        # A slip is saved at once, so that no way of leaving can take it back.
        if current.game.moves != moves and has_counted(current):
            self._queue.progress.add(self._record.save(current, current.activity))
        return result

    def _move_on(self) -> None:
        """Take the word off the queue, and say how far the child has got."""
        count = self._queue.move_on(is_slip=self._current.score.is_slip)
        # In dictation nothing else would hide "accident" while "accidentally" is asked.
        word = self._current.entry.key
        to_come = (entry.key for entry in self._queue.entries)
        is_a_giveaway = any(word in other or other in word for other in to_come)
        if is_a_giveaway and self._current.is_asked_unseen:
            self._screen.cover()
        self._screen.tell(count)
