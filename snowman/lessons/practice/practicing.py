"""Practice, which is for vocabulary: from a clue to its word."""

from snowman.commands import Result
from snowman.lessons import messages
from snowman.lessons.lesson import Lesson, Queue
from snowman.lessons.practice import practice_round
from snowman.lessons.practice.practice_round import PracticeRound, PracticeTurn
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.progress import Progress
from snowman.record.rounds import KNOWN, Activity
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.turn import Reply, Turn
from snowman.vocabulary.entry import Entry


class Practice(Lesson):
    """A sitting in which the clue is in view, and a bare word is an answer."""

    activity = Activity.PRACTICE
    skill = "know"
    current: PracticeRound

    def __init__(
        self,
        options: Options,
        screen: Screen,
        record: PlayerRecord,
        entries: list[Entry],
    ) -> None:
        queue = Queue(entries, Progress(record.history(*KNOWN)), options)
        super().__init__(options, screen, record, queue)
        self._list = entries

    def begin(self) -> Messages:
        if not self.queue.goal:
            return [messages.NOTHING_TO_PRACTICE]
        lacks_clues = sum(not entry.clue for entry in self._list) > len(self._list) / 2
        advice = [messages.TRY_SPELLING] if lacks_clues else []
        return [*advice, self.goal(), messages.HOW_TO_PRACTICE]

    def deal(self) -> None:
        entry = self.queue.entries[0]
        rules = self.options.rules._replace(clue_in_view=True)
        self.current = PracticeRound(entry, rules, self.options.seed)

    def turn(self, reply: Reply | None) -> Turn:
        return PracticeTurn(self.current, reply, self.story)

    def play_line(self, typed: str) -> Result:
        return practice_round.play_practice_line(typed, self.current)
