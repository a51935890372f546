"""The words that are still to come in a sitting of practice or spelling."""

from abc import ABC, abstractmethod

from snowman.lessons import messages
from snowman.options import Options
from snowman.record.progress import Progress
from snowman.round import Round
from snowman.view.display import Message
from snowman.vocabulary.dice import new_dice, shuffled
from snowman.vocabulary.entry import Entry

_WORDS_BEFORE_A_SLIP_RETURNS = 2


def has_counted(current: Round) -> bool:
    """Whether a round counts, even if it is left now."""
    return current.game.over or current.score.has_stumbled


class WordQueue(ABC):
    """Some words in the order that they will come, and the child's progress."""

    def __init__(self, entries: list[Entry], goal: int, progress: Progress) -> None:
        self.entries = entries
        self.goal = goal
        self.progress = progress

    @property
    def done(self) -> int:
        """How many of the goal's words are no longer in the queue."""
        return self.goal - len(self.entries)

    @abstractmethod
    def move_on(self, *, is_slip: bool) -> Message:
        """Take the first word off, and return a line on how far she has got."""

    def slipped(self) -> list[Entry]:
        """The words still to come that the child has slipped on."""
        return self.progress.to_learn(self.entries, only_slips=True)


class WordsToLearn(WordQueue):
    """A lesson's words, each of which comes until it is played without a slip."""

    def __init__(
        self, entries: list[Entry], progress: Progress, options: Options
    ) -> None:
        """Line up the words not yet learned or, with no list or theme, the slips."""
        only_slips = not options.names_a_list
        to_learn = progress.to_learn(entries, only_slips=only_slips)
        self.starts_over = not to_learn and not only_slips
        in_order = shuffled(
            entries if self.starts_over else to_learn, new_dice(options.seed)
        )
        if options.seed is None:
            # Words never met go first, so that short sittings still reach them all.
            in_order.sort(key=progress.has_met)
        super().__init__(in_order, len(to_learn if only_slips else entries), progress)
        self._slipped_today: set[Entry] = set()

    def task(self) -> str:
        """The sentence that says how many words there are to learn."""
        return messages.goal(len(self.entries), starts_over=self.starts_over)

    def move_on(self, *, is_slip: bool) -> Message:
        entry = self.entries.pop(0)
        # A slip returns soon, and a second slip on one word returns last.
        if is_slip and entry in self._slipped_today:
            self.entries.append(entry)
        elif is_slip:
            self.entries.insert(_WORDS_BEFORE_A_SLIP_RETURNS, entry)
            self._slipped_today.add(entry)
        return messages.learned(self.done, self.goal, slipped=is_slip)
