"""Practice, which is for vocabulary: from a clue to its word."""

from snowman.commands import Result
from snowman.lessons import messages
from snowman.lessons.practice import practice_round
from snowman.lessons.practice.practice_round import PracticeRound, PracticeTurn
from snowman.lessons.word_queue import WordsToLearn, has_counted
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.progress import Progress
from snowman.record.rounds import KNOWN, Activity
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.turn import Reply, Turn
from snowman.vocabulary.entry import Entry


class Practice(Mode):
    """A sitting in which the clue is in view, and a bare word is an answer."""

    activity = Activity.PRACTICE
    current: PracticeRound

    def __init__(
        self,
        options: Options,
        screen: Screen,
        record: PlayerRecord,
        entries: list[Entry],
    ) -> None:
        super().__init__(options, screen, record)
        self._queue = WordsToLearn(entries, Progress(record.history(*KNOWN)), options)
        self._list = entries

    def begin(self) -> Messages:
        if not self._queue.goal:
            return [messages.NOTHING_TO_PRACTICE]
        lacks_clues = sum(not entry.clue for entry in self._list) > len(self._list) / 2
        advice = [messages.TRY_SPELLING] if lacks_clues else []
        return [*advice, self._queue.task(), messages.HOW_TO_PRACTICE]

    def has_more_rounds(self) -> bool:
        return bool(self._queue.entries)

    def deal(self) -> None:
        rules = self.options.rules._replace(clue_in_view=True)
        self.current = PracticeRound(self._queue.entries[0], rules, self.options.seed)

    def turn(self, reply: Reply | None) -> Turn:
        return PracticeTurn(self.current, reply, self.story)

    def play(self, typed: str) -> Result:
        moves = self.current.game.moves
        result = practice_round.play_practice_line(typed, self.current)
        # A slip is saved at once, so that no way of leaving can take it back.
        if self.current.game.moves != moves and has_counted(self.current):
            self._queue.progress.add(self.record.save(self.current, self.activity))
        return result

    def move_on(self) -> Messages:
        return [self._queue.move_on(is_slip=self.current.score.is_slip)]

    def leave(self) -> None:
        if has_counted(self.current):
            self._queue.move_on(is_slip=True)
        super().leave()

    def goodbye_messages(self) -> Messages:
        news = messages.words_to_try_again(self._queue.slipped())
        if self._queue.goal and not self.has_more_rounds():
            news = [messages.PARTY, messages.all_learned(self._queue.goal, "know")]
        return news + super().goodbye_messages()
