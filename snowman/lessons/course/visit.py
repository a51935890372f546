"""One child's sitting in the course: review, a lesson, the map, and on to the next."""

from contextlib import suppress

from snowman.lessons import messages as lesson_messages
from snowman.lessons.course import grade_map, messages, place, questions
from snowman.lessons.course.review import ReviewRound, WordsToReview, words_to_review
from snowman.lessons.course.standing import IN_THE_COURSE, Standing
from snowman.lessons.course.word import CourseRound
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.spelling.speller import Speller, Stop
from snowman.lessons.word_queue import WordsToLearn
from snowman.modes.recording import first_save_messages
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.rounds import SPELLED
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Message, Messages
from snowman.view.messages.sitting import GOODBYE
from snowman.vocabulary.bank import GRADES
from snowman.vocabulary.course import CourseLesson, lessons
from snowman.vocabulary.entry import Entry

_GRADES_OF_NEW_READERS = (1, 2)
LEAVES_ROOM_FOR_A_LESSON = 10  # A review of more words is a day's work by itself.


class Visit:
    """A sitting in the course. Each step returns the lesson to go on with, or None."""

    def __init__(self, options: Options, screen: Screen, record: PlayerRecord) -> None:
        self._options = options
        self._screen = screen
        self._record = record
        self._standing = Standing(record.history(*IN_THE_COURSE))
        self._greeting: Messages = [lesson_messages.greeting(record.name)]
        self._picked: CourseLesson | None = None  # From the menu, in the last step.

    def run(self) -> None:
        """Review the words that are due, and then teach until the child stops."""
        with suppress(EOFError):  # She has left at a question.
            first = self._first_lesson()
            has_review = has_keyboard() and not self._options.lesson
            due = words_to_review(self._standing) if has_review else []
            if due or self._screen.has_voice():
                self._screen.cover()  # The window may still show a last lesson's words.
            lesson = self._review(due, first) if due else first
            while lesson:
                lesson = self._teach(lesson)
        self._say(GOODBYE)

    def _review(self, due: list[Entry], lesson: CourseLesson) -> CourseLesson | None:
        """Ask each due word once. `lesson` is the one that she is at."""
        screen = self._screen
        queue = WordsToReview(due, self._standing)
        screen.reads_everything = lesson.grade in _GRADES_OF_NEW_READERS
        how = messages.how_to_review(has_voice=screen.has_voice())
        self._open([messages.review(queue.goal)], [messages.review(queue.goal)], [how])

        speller = Speller(queue, ReviewRound, self._options, screen, self._record)
        if self._spell(speller, lesson) is not Stop.FINISHED:
            self._close()
            return self._picked
        result = messages.after_a_review(queue.right, queue.goal)
        screen.read_out(result)
        self._close("", result, "")
        if queue.goal <= LEAVES_ROOM_FOR_A_LESSON:
            return lesson
        return questions.ask_to_go_on(screen, self._standing, lesson)

    def _teach(self, lesson: CourseLesson) -> CourseLesson | None:
        """Give a lesson's rule, and ask for its words until each is learned."""
        screen = self._screen
        options = self._options._replace(grade=lesson.grade, lesson=lesson.number)
        words = selected_words(options, screen).words
        queue = WordsToLearn(words, self._standing, options)
        screen.reads_everything = lesson.grade in _GRADES_OF_NEW_READERS
        rule = messages.rule(lesson)
        how = lesson_messages.how_to_spell(has_voice=screen.has_voice())
        aloud: Messages = [f"Lesson {lesson.number}.", *rule]
        self._open([messages.heading(lesson), *rule, ""], aloud, [queue.task(), how])

        speller = Speller(queue, CourseRound, options, screen, self._record)
        stop = self._spell(speller, lesson)
        if stop is not Stop.FINISHED:
            slips = speller.slips_to_name() if stop is Stop.LEFT else []
            self._close(*lesson_messages.words_to_try_again(slips))
            return self._picked
        cheer = lesson_messages.all_learned(queue.goal, "can spell")
        if not has_keyboard():
            self._close(lesson_messages.PARTY, cheer)
            return None
        screen.read_out(cheer)
        self._close(cheer)
        return self._show_the_map(lesson, was_revision=queue.starts_over)

    def _show_the_map(
        self, done: CourseLesson, *, was_revision: bool
    ) -> CourseLesson | None:
        """Show her map after a lesson, and ask whether she goes on."""
        screen, standing = self._screen, self._standing
        following = self._next_lesson(done.grade)
        screen.show_rows(
            grade_map.rows(standing, done.grade, following, screen.display)
        )
        is_news = not was_revision or done == lessons(done.grade)[-1]
        if is_news and place.is_at_the_end(standing, done.grade):
            self._say(*messages.end_of_a_grade(done.grade))
        easier = None
        if standing.found_hard(done) and done.grade - 1 in GRADES:
            easier = place.lesson_to_learn(standing, done.grade - 1)
        return questions.ask_to_go_on(screen, standing, following, easier)

    def _spell(self, speller: Speller, lesson: CourseLesson) -> Stop:
        """Run a speller to its end, unless she leaves or picks another lesson."""
        self._picked = None
        while (stop := speller.run()) is Stop.WANTS_THE_MENU:
            try:
                self._picked = questions.ask_for_a_lesson(
                    self._screen, self._standing, lesson
                )
            except EOFError:
                speller.leave()
                return Stop.LEFT
            if self._picked:
                break
        return stop

    def _first_lesson(self) -> CourseLesson:
        """The lesson that the options name, or else the one that she is at."""
        grade = self._options.grade or place.latest_grade(self._standing)
        if grade and self._options.lesson:
            return lessons(grade)[self._options.lesson - 1]
        return self._next_lesson(grade or questions.ask_which_grade(self._screen))

    def _next_lesson(self, grade: int) -> CourseLesson:
        """The lesson to go on with. Only --grade keeps her in a grade after its end."""
        if not self._options.grade:
            grade = place.grade_to_go_on_in(self._standing, grade)
        return place.lesson_to_learn(self._standing, grade)

    def _open(self, heading: Messages, heading_aloud: Messages, task: Messages) -> None:
        """Begin a review or a lesson. The first of them says hello."""
        greeting, self._greeting = self._greeting, []
        self._screen.read_out(*greeting, *heading_aloud, *task)
        self._screen.tell(*heading, *greeting, *task)

    def _close(self, *news: Message | str) -> None:
        """End a review or a lesson."""
        saved = first_save_messages(self._record, self._options.rules)
        self._screen.tell(*saved, *news)

    def _say(self, *lines: Message | str) -> None:
        self._screen.tell(*lines)
        self._screen.read_out(*lines)


def with_lesson_to_test(
    options: Options, screen: Screen, record: PlayerRecord
) -> Options:
    """The options, with the grade and the lesson of this child's test."""
    if options.lesson:
        return options
    standing = Standing(record.history(*SPELLED))
    grade = options.grade
    if not (grade or place.latest_grade(standing)):
        grade = questions.ask_which_grade(screen)
    lesson = place.lesson_to_test(standing, grade)
    return options._replace(grade=lesson.grade, lesson=lesson.number)


def may_be_for_a_new_reader(options: Options) -> bool:
    """Whether this is one of the course's first grades, or the grade is not known."""
    is_young = options.grade is None or options.grade in _GRADES_OF_NEW_READERS
    return options.follows_the_course and is_young
