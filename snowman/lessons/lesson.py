"""A lesson: the words still to learn, each until it is played without a slip."""

from snowman.lessons import messages
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.progress import Progress
from snowman.screen import Screen
from snowman.view.display import Message, Messages
from snowman.vocabulary.dice import new_dice, shuffled
from snowman.vocabulary.entry import Entry

_WORDS_BEFORE_A_SLIP_RETURNS = 2


class OnceThrough:
    """Some words, each of which comes once, in the order given."""

    starts_over = False

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.goal = len(entries)
        self.slips = 0

    def move_on(self, *, is_slip: bool) -> None:
        """Take the first word off."""
        self.entries.pop(0)
        self.slips += is_slip

    def slipped(self) -> list[Entry]:
        """The words still to come that the child has slipped on."""
        return []


class Queue(OnceThrough):
    """The words that a lesson has still to teach, in the order that they will come."""

    def __init__(
        self, entries: list[Entry], progress: Progress, options: Options
    ) -> None:
        """Line up the words not yet learned or, with no list or theme, the slips."""
        only_slips = not options.names_a_list
        to_learn = progress.to_learn(entries, only_slips=only_slips)
        self.starts_over = not to_learn and not only_slips
        dice = new_dice(options.seed)
        super().__init__(shuffled(entries if self.starts_over else to_learn, dice))
        self.goal = len(to_learn if only_slips else entries)
        if options.seed is None:
            # Words never met go first, so that short sittings still reach them all.
            self.entries.sort(key=lambda entry: entry.key in progress.met)
        self._progress = progress
        self._slipped_today: set[Entry] = set()

    def move_on(self, *, is_slip: bool) -> None:
        """Take the first word off. A slip returns soon, or last if it is a second."""
        entry = self.entries[0]
        super().move_on(is_slip=is_slip)
        self._progress.mark(entry.key, is_slip=is_slip)
        if is_slip and entry in self._slipped_today:
            self.entries.append(entry)
        elif is_slip:
            self.entries.insert(_WORDS_BEFORE_A_SLIP_RETURNS, entry)
            self._slipped_today.add(entry)

    def slipped(self) -> list[Entry]:
        return self._progress.to_learn(self.entries, only_slips=True)


class Lesson(Mode):
    """A sitting of practice or spelling, which ends when every word is learned."""

    skill: str  # What the child can do with a word that is learned: "can spell" it.

    def __init__(
        self, options: Options, screen: Screen, record: PlayerRecord, queue: OnceThrough
    ) -> None:
        super().__init__(options, screen, record)
        self.queue = queue

    def goal(self) -> str:
        """The sentence that says how many words there are to learn."""
        queue = self.queue
        return messages.goal(len(queue.entries), starts_over=queue.starts_over)

    def has_no_more_rounds(self) -> bool:
        return not self.queue.entries

    def save(self) -> None:
        # A slip is saved at once, so that no way of leaving can take it back.
        if self.has_counted():
            self.record.save(self.current, self.activity)

    def move_on(self) -> Messages:
        is_slip = self.current.score.is_slip
        self.queue.move_on(is_slip=is_slip)
        count = self.queue.goal - len(self.queue.entries)
        return [self.count_so_far(count, is_slip=is_slip)]

    def count_so_far(self, count: int, *, is_slip: bool) -> Message:
        """The line after each word, which says how far the child has got."""
        return messages.learned(count, self.queue.goal, slipped=is_slip)

    def leave(self) -> None:
        if self.has_counted():
            self.queue.move_on(is_slip=True)
        super().leave()

    def slips_to_name(self) -> list[Entry]:
        """The words that a child who leaves early is told to try again."""
        return self.queue.slipped()

    def goodbye_messages(self) -> Messages:
        return self.news() + super().goodbye_messages()

    def news(self) -> Messages:
        """How the lesson has gone: the words to try again, or a cheer."""
        if slipped := self.slips_to_name():
            return [messages.slipped_words([entry.word for entry in slipped])]
        if self.queue.goal and self.has_no_more_rounds():
            return messages.celebration(self.queue.goal, self.skill)
        return []

    def has_counted(self) -> bool:
        """Whether the current round counts, even if it is left now."""
        return self.current.game.over or self.current.score.has_stumbled
