"""What a lesson and a review have in common, as stages of a sitting in the course."""

from snowman.lessons import messages
from snowman.lessons.course import questions
from snowman.lessons.course.standing import Standing
from snowman.lessons.course.word import CourseRound, CourseTurn
from snowman.lessons.lesson import OnceThrough
from snowman.lessons.spelling.dictation import dictation
from snowman.lessons.spelling.speller import Spelling
from snowman.lessons.spelling.spelling_round import Step
from snowman.levels import Rules
from snowman.options import Options
from snowman.record import clock
from snowman.record.player import PlayerRecord
from snowman.record.rounds import SavedRound
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.view.turn import Reply
from snowman.vocabulary.course import CourseLesson
from snowman.vocabulary.entry import Entry


class Visit:
    """What lasts from one stage of a sitting to the next."""

    def __init__(
        self, options: Options, screen: Screen, record: PlayerRecord, standing: Standing
    ) -> None:
        self.options = options
        self.screen = screen
        self.record = record
        self.standing = standing
        self._has_greeted = False

    def greeting(self) -> Messages:
        """Hello for the first stage, and nothing for the others."""
        has_greeted, self._has_greeted = self._has_greeted, True
        return [] if has_greeted else [messages.greeting(self.record.name)]


class Stage(Spelling):
    """Some words of the course to spell. At a terminal, the menu leads elsewhere."""

    turn_class = CourseTurn
    current: CourseRound

    def __init__(self, visit: Visit, lesson: CourseLesson, queue: OnceThrough) -> None:
        super().__init__(visit.options, visit.screen, visit.record, queue)
        self.visit = visit
        self.lesson = lesson  # The one that she is at.
        self.has_menu = has_keyboard()
        self.chosen: CourseLesson | None = None  # What she has picked from the menu.
        self._was_left = False

    @property
    def is_finished(self) -> bool:
        """Whether she has been through all of its words."""
        return not (self.queue.entries or self._was_left)

    def has_no_more_rounds(self) -> bool:
        return super().has_no_more_rounds() or self.chosen is not None

    def new_round(self, entry: Entry, rules: Rules) -> CourseRound:
        return CourseRound(entry, rules)

    def turn(self, reply: Reply | None) -> CourseTurn:
        turn = self.turn_class(self.current, reply)
        self.screen.read_out(*turn.for_a_new_reader)
        return turn

    def save(self) -> None:
        super().save()
        if self.has_counted():  # So the record need not be read again.
            self.visit.standing.add(self._as_saved(self.current))

    def show_menu(self) -> bool:
        standing = self.visit.standing
        self.chosen = questions.ask_for_a_lesson(self.screen, standing, self.lesson)
        if not self.chosen and self.current.step is Step.SPELL:
            self.screen.speak(dictation(self.current.entry))
        return self.chosen is not None

    def leave(self) -> None:
        self._was_left = True
        super().leave()

    def goodbye_messages(self) -> Messages:
        # The sitting may go on, and says goodbye itself.
        news = [] if self.chosen else self.news()
        return [*self.first_save_messages(), *news]

    def _as_saved(self, played: CourseRound) -> SavedRound:
        return SavedRound(
            self.record.name,
            clock.today(),
            self.activity,
            played.rules.level,
            played.entry.word,
            played.score,
            list(played.game.mistakes),
            origin=played.entry.origin,
        )
