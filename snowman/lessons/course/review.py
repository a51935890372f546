"""Review: words that were learned on earlier days, each asked once and never shown."""

from snowman.lessons.course import messages
from snowman.lessons.course.stage import Stage, Visit
from snowman.lessons.course.word import CourseRound, CourseTurn
from snowman.lessons.lesson import OnceThrough
from snowman.lessons.preparing.words import words_to_spell
from snowman.lessons.spelling.spelling_round import Step
from snowman.levels import Rules
from snowman.record import clock
from snowman.record.rounds import Activity
from snowman.terminal.keyboard import has_keyboard
from snowman.text import BLANK
from snowman.view.display import Message, Messages
from snowman.vocabulary.course import CourseLesson, lesson_of
from snowman.vocabulary.entry import Entry

_MOST_WORDS = 10


def words_to_review(visit: Visit) -> list[Entry]:
    """The words that a sitting opens with. Only the first of the day has any."""
    today, standing = clock.today(), visit.standing
    if visit.options.lesson or not has_keyboard() or today in standing.days_of_sittings:
        return []
    return standing.words_due(today)[:_MOST_WORDS]


class ReviewRound(CourseRound):
    """A word to recall. With no voice, its first letter says which one is meant."""

    shows_first_letter = False

    @property
    def shown_clue(self) -> str:
        word = self.entry.word
        if self.shows_first_letter and len(word) > 1:
            return super().shown_clue.replace(BLANK, word[0] + BLANK)
        return super().shown_clue


class ReviewTurn(CourseTurn):
    """A turn whose prompt offers a hint, since a sentence may fit several words."""

    current: ReviewRound

    @property
    def prompt(self) -> str:
        if self.current.shows_first_letter and self.current.step is Step.SPELL:
            return "Spell it (or hint): "
        return super().prompt


class Review(Stage):
    """The stage before the day's first lesson. It changes nothing that is learned."""

    activity = Activity.REVIEW
    turn_class = ReviewTurn
    current: ReviewRound

    def __init__(self, visit: Visit, lesson: CourseLesson, due: list[Entry]) -> None:
        words = [_as_its_lesson_has_it(entry) for entry in due]
        super().__init__(visit, lesson, OnceThrough(words))

    def begin(self) -> Messages:
        how = self.how_to_spell() if self.screen.has_voice() else messages.HOW_TO_RECALL
        heading, greeting = messages.review(self.queue.goal), self.visit.greeting()
        self.screen.read_out(*greeting, heading, how)
        return [heading, *greeting, how]

    def new_round(self, entry: Entry, rules: Rules) -> ReviewRound:
        return ReviewRound(entry, rules)

    def do_without_the_voice(self) -> None:
        self.current.shows_first_letter = True

    def keeps_words_unseen(self) -> bool:
        return True

    def count_so_far(self, count: int, *, is_slip: bool) -> Message:
        return messages.reviewed(count, self.queue.goal, slipped=is_slip)

    def news(self) -> Messages:
        if not self.is_finished:
            return []
        queue = self.queue
        result = messages.remembered(queue.goal - queue.slips, queue.goal)
        self.screen.read_out(result)
        return ["", result, ""]


def _as_its_lesson_has_it(entry: Entry) -> Entry:
    """A word with all that marking and dictation need."""
    entries = lesson_of(entry).entries
    taught = words_to_spell(entries, is_heard=True, encoding_is_guessed=False)
    return taught.words[entries.index(entry)]
