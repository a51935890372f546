"""Which lesson of the course a child is at."""

from collections.abc import Sequence

from snowman.lessons import messages
from snowman.options import Options
from snowman.record.learning import Progress
from snowman.record.player import PlayerRecord
from snowman.record.rounds import SPELLED, Activity, SavedRound
from snowman.screen import Screen
from snowman.text import normalized
from snowman.vocabulary.bank import GRADES
from snowman.vocabulary.course import CourseLesson, lessons

_GRADES_OF_NEW_READERS = (1, 2)


def may_be_for_a_new_reader(options: Options) -> bool:
    """Whether this is one of the course's first grades, or the grade is not known."""
    is_young = options.grade is None or options.grade in _GRADES_OF_NEW_READERS
    return options.follows_the_course and is_young


def with_todays_lesson(
    options: Options, record: PlayerRecord, screen: Screen
) -> Options:
    """The options, with the grade and the lesson that this child is to do now."""
    if options.lesson:
        return options
    history = list(record.history(*SPELLED))
    grade = options.grade or _latest_grade(history) or _ask_which_grade(screen)
    if options.test:
        lesson = latest_lesson(grade, history, Activity.SPELLING)
    else:
        while not options.grade and grade + 1 in GRADES and _is_learned(grade, history):
            grade += 1
        lesson = lesson_to_learn(grade, history)
    return options._replace(grade=grade, lesson=lesson.number)


def lesson_to_learn(grade: int, history: Sequence[SavedRound]) -> CourseLesson:
    """The first lesson with a word still to learn or, with none, the next to revise."""
    progress, of_the_grade = Progress(history), lessons(grade)
    for lesson in of_the_grade:
        if progress.to_learn(lesson.entries, only_slips=False):
            return lesson
    latest = latest_lesson(grade, history, Activity.SPELLING)
    return of_the_grade[latest.number % len(of_the_grade)]


def latest_lesson(
    grade: int, history: Sequence[SavedRound], activity: Activity
) -> CourseLesson:
    """The lesson of a grade that was last spelled or tested, or else the first."""
    of_the_grade = lessons(grade)
    by_origin = {lesson.origin: lesson for lesson in of_the_grade}
    for saved in reversed(history):
        if saved.activity is activity and saved.origin in by_origin:
            return by_origin[saved.origin]
    return of_the_grade[0]


def _latest_grade(history: Sequence[SavedRound]) -> int | None:
    """The grade of the last course word that was spelled, if there is one."""
    grades = {f"course:{grade}": grade for grade in GRADES}
    origins = (saved.origin.partition(".")[0] for saved in reversed(history))
    return next((grades[origin] for origin in origins if origin in grades), None)


def _is_learned(grade: int, history: Sequence[SavedRound]) -> bool:
    """Whether every word of a grade is learned."""
    learned = Progress(history).learned
    return all(e.key in learned for lesson in lessons(grade) for e in lesson.entries)


def _ask_which_grade(screen: Screen) -> int:
    """The grade that the child or a grown-up picks."""
    screen.tell(*messages.grades_and_ages())
    choices = {str(grade): grade for grade in GRADES}
    while True:
        typed = normalized(screen.ask_unless_leaving(messages.GRADE_PROMPT))
        if grade := choices.get(typed.removeprefix("grade").strip(" .")):
            return grade
        screen.tell(messages.NO_SUCH_GRADE)
