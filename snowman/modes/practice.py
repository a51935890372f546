"""Practice: the words still to learn, each until it is played without a slip."""

from snowman.dice import new_dice, shuffled
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import rounds
from snowman.record.learning import Progress
from snowman.round import Round
from snowman.screen import Screen
from snowman.selection import selected_entries
from snowman.view.display import Messages
from snowman.view.sentences import endings, sitting

_WORDS_BEFORE_A_SLIP_RETURNS = 2


class Practice(Mode):
    """Runs out when every word is learned."""

    def __init__(self, options: Options, screen: Screen) -> None:
        super().__init__(options, screen)
        entries = selected_entries(options, screen)
        self._progress = Progress(self.record.recall(rounds.every(options.player)))
        only_slips = not options.names_a_list
        to_learn = self._progress.to_learn(entries, only_slips=only_slips)
        self._goal = len(to_learn if only_slips else entries)
        self._again = not to_learn and not only_slips
        dice = new_dice(options.seed)
        self._queue = shuffled(entries if self._again else to_learn, dice)
        if options.seed is None:
            # Words never met go first, so that short sittings still reach them all.
            self._queue.sort(key=self._progress.has_met)

    def opening(self) -> Messages:
        if not self._goal:
            return [sitting.NOTHING_TO_PRACTICE]
        return [sitting.practice_welcome(len(self._queue), starts_over=self._again)]

    def is_used_up(self) -> bool:
        return not self._queue

    def deal(self) -> Round:
        return Round(self._queue[0], self.options.rules, self.options.seed)

    def finish(self, played: Round) -> Messages:
        entry, score = self._queue.pop(0), played.score
        self._progress.add(entry.word, score)
        if score.is_slip:
            self._queue.insert(_WORDS_BEFORE_A_SLIP_RETURNS, entry)
        count = self._goal - len(self._queue)
        news = endings.learned(count, self._goal, slipped=score.is_slip)
        return [*super().finish(played), news]

    def parting(self) -> Messages:
        news: Messages = []
        if slipped := self._progress.to_learn(self._queue, only_slips=True):
            news = [endings.slipped_words([entry.word for entry in slipped])]
        elif self._goal and self.is_used_up():
            news = endings.celebration(self._goal)
        return news + super().parting()
