"""One child's sitting in the course: review, a lesson, the map, and on to the next."""

from collections.abc import Iterator
from contextlib import suppress

from snowman.lessons.course import grade_map, messages, place, questions
from snowman.lessons.course.review import Review, words_to_review
from snowman.lessons.course.stage import Stage, Visit
from snowman.lessons.course.standing import IN_THE_COURSE, Standing
from snowman.lessons.course.teaching import Teaching
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.rounds import SPELLED
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.messages.sitting import GOODBYE
from snowman.vocabulary.bank import GRADES
from snowman.vocabulary.course import CourseLesson, lessons

_GRADES_OF_NEW_READERS = (1, 2)
_SHORT_REVIEW = 5  # After more words than this, she may have had enough for today.


def sitting(options: Options, screen: Screen, record: PlayerRecord) -> Iterator[Stage]:
    """The review and the lessons of one sitting. Each is played before the next."""
    visit = Visit(options, screen, record, Standing(record.history(*IN_THE_COURSE)))
    with suppress(EOFError):  # She has left at a question.
        yield from _stages(visit)
    screen.tell(GOODBYE)
    screen.read_out(GOODBYE)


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


def _stages(visit: Visit) -> Iterator[Stage]:
    lesson: CourseLesson | None = _first_lesson(visit)
    due = words_to_review(visit)
    if due or visit.screen.has_voice():
        visit.screen.cover()  # The window may still show the words of a last lesson.
    if due and lesson:
        _read_as_suits(visit, lesson)
        review = Review(visit, lesson, due)
        yield review
        lesson = _lesson_after_review(visit, review)
    while lesson:
        _read_as_suits(visit, lesson)
        teaching = Teaching(visit, lesson)
        yield teaching
        lesson = _lesson_after(visit, teaching)


def _read_as_suits(visit: Visit, lesson: CourseLesson) -> None:
    visit.screen.reads_everything = lesson.grade in _GRADES_OF_NEW_READERS


def _first_lesson(visit: Visit) -> CourseLesson:
    """The lesson that the options name, or else the one that she is at."""
    options = visit.options
    grade = options.grade or place.latest_grade(visit.standing)
    if grade and options.lesson:
        return lessons(grade)[options.lesson - 1]
    return _next_lesson(visit, grade or questions.ask_which_grade(visit.screen))


def _next_lesson(visit: Visit, grade: int) -> CourseLesson:
    """The lesson to go on with. Only --grade keeps her in a grade after its end."""
    if not visit.options.grade:
        grade = place.grade_to_go_on_in(visit.standing, grade)
    return place.lesson_to_learn(visit.standing, grade)


def _lesson_after_review(visit: Visit, review: Review) -> CourseLesson | None:
    """The lesson that follows a review, or None if she stops."""
    if not review.is_finished:
        return review.chosen
    if review.queue.goal <= _SHORT_REVIEW:
        return review.lesson
    return questions.ask_to_go_on(visit.screen, visit.standing, review.lesson)


def _lesson_after(visit: Visit, teaching: Teaching) -> CourseLesson | None:
    """Show her map, and return the lesson that she goes on to, or None if she stops."""
    if not (teaching.is_finished and has_keyboard()):
        return teaching.chosen
    screen, standing, done = visit.screen, visit.standing, teaching.lesson
    following = _next_lesson(visit, done.grade)
    screen.show_rows(grade_map.rows(standing, done.grade, following, screen.display))
    is_news = not teaching.queue.starts_over or done == lessons(done.grade)[-1]
    if is_news and place.is_at_the_end(standing, done.grade):
        cheer = messages.end_of_a_grade(done.grade)
        screen.tell(*cheer)
        screen.read_out(*cheer)
    easier = None
    if standing.found_hard(done) and done.grade - 1 in GRADES:
        easier = place.lesson_to_learn(standing, done.grade - 1)
    return questions.ask_to_go_on(screen, standing, following, easier)
