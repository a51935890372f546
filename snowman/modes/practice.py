"""Practice, which is for vocabulary."""

from snowman.modes.lesson import Lesson, Queue
from snowman.options import Options
from snowman.record.learning import Progress
from snowman.round import Round
from snowman.screen import Screen
from snowman.selection import selected_entries
from snowman.view.display import Messages
from snowman.view.sentences import sitting


class Practice(Lesson):
    """From a clue to its word."""

    def __init__(self, options: Options, screen: Screen) -> None:
        super().__init__(options, screen)
        self._list = selected_entries(options, screen)
        self.queue = Queue(self._list, Progress(self.record.history()), options)

    def opening(self) -> Messages:
        if not self.queue.goal:
            return [sitting.NOTHING_TO_PRACTICE]
        goal = sitting.goal(len(self.queue.entries), starts_over=self.queue.starts_over)
        lacks_clues = sum(not entry.clue for entry in self._list) > len(self._list) / 2
        advice = [sitting.TRY_SPELLING] if lacks_clues else []
        return [*advice, goal, sitting.HOW_TO_PRACTICE]

    def deal(self) -> Round:
        entry = self.queue.entries[0]
        return Round(entry, self.options.rules, self.options.seed, self._list)

    def finish(self, played: Round) -> Messages:
        return [*super().finish(played), self.learned_so_far(played)]
