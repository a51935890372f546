"""Practice: the words still to learn, each until it is played without a slip."""

from snowman.dice import new_dice, shuffled
from snowman.entry import Entry
from snowman.record.figures import is_learned
from snowman.record.memory import Memory
from snowman.record.rounds import latest_rounds
from snowman.rules import Round, Rules, start_round
from snowman.sources.source import Source
from snowman.sources.tally import Tally
from snowman.view import progress
from snowman.view.look import Message

_WORDS_BEFORE_A_SLIP_RETURNS = 2


def still_to_learn(
    entries: list[Entry], learned: dict[str, bool], *, only_slips: bool
) -> list[Entry]:
    """The entries that were slipped on and, unless `only_slips`, the unmet ones."""
    return [entry for entry in entries if not learned.get(entry.key, only_slips)]


class Practice(Source):
    """Runs out when every word is learned."""

    def __init__(
        self,
        entries: list[Entry],
        rules: Rules,
        memory: Memory,
        seed: str | None,
        *,
        only_slips: bool,
    ) -> None:
        super().__init__(rules)
        self._memory = memory
        self._seed = seed
        self._tally = Tally()
        self._learned = is_learned(memory.recall(latest_rounds))
        to_learn = still_to_learn(entries, self._learned, only_slips=only_slips)
        self._goal = len(to_learn if only_slips else entries)
        self._starts_over = not to_learn and not only_slips
        self._queue = shuffled(
            entries if self._starts_over else to_learn, new_dice(seed)
        )
        if seed is None:
            # Words never met go first, so that short sittings still reach them all.
            self._queue.sort(key=lambda entry: entry.key in self._learned)

    def deal(self) -> Round:
        return start_round(self._queue[0], self.rules, self._seed)

    def hear(self, played: Round) -> list[Message]:
        if not played.game.over:
            return []
        saved = self._memory.facts(played, "practice")
        self._memory.save(saved)
        self._tally = self._tally.after(played.game)
        self._learned |= is_learned([saved])
        entry = self._queue.pop(0)
        if saved.is_slip:
            self._queue.insert(_WORDS_BEFORE_A_SLIP_RETURNS, entry)
        learned = self._goal - len(self._queue)
        news = progress.learned(learned, self._goal, slipped=saved.is_slip)
        return [self._tally.message(self.rules), news]

    def is_used_up(self) -> bool:
        return not self._queue

    def opening(self) -> list[Message]:
        if not self._goal:
            return [progress.NOTHING_TO_PRACTICE]
        return progress.opening(len(self._queue), starts_over=self._starts_over)

    def parting(self) -> list[Message]:
        slipped = still_to_learn(self._queue, self._learned, only_slips=True)
        news = []
        if slipped:
            news = [progress.slipped_words([entry.word for entry in slipped])]
        elif self._goal and self.is_used_up():
            news = progress.celebration(self._goal)
        return news + super().parting()
