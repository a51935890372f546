"""What the course asks: her name, her grade, whether to go on, and where to."""

from itertools import product

from snowman.asking import NEXT_STEPS, NextStep, ask
from snowman.lessons.course import grade_map, messages
from snowman.lessons.course.place import lesson_to_learn
from snowman.lessons.course.standing import Standing
from snowman.lessons.names import OnEnter, known_names
from snowman.record.player import PlayerRecord
from snowman.record.rounds import Activity
from snowman.screen import Screen
from snowman.vocabulary.bank import GRADES
from snowman.vocabulary.course import CourseLesson, lesson_from, lessons


def name_on_enter(record: PlayerRecord) -> OnEnter:
    """What Enter does at `Who is spelling`, so that nobody loses her place."""
    known = known_names(record)
    spelled = record.history(Activity.SPELLING)
    if not known or any(lesson_from(saved.origin) for saved in spelled):
        return OnEnter("")
    return (
        OnEnter(known[0]) if len(known) == 1 else OnEnter(None, messages.NEEDS_A_NAME)
    )


def ask_which_grade(screen: Screen) -> int:
    """The grade that the child or a grown-up picks."""
    screen.tell(*messages.grades_and_ages())
    choices = {f"{way}{grade}": grade for grade in GRADES for way in ("", "grade")}
    return ask(messages.WHICH_GRADE, choices, screen)


def ask_to_go_on(
    screen: Screen,
    standing: Standing,
    following: CourseLesson,
    easier: CourseLesson | None = None,
) -> CourseLesson | None:
    """The following lesson, an easier one, one from the menu, or None to stop."""
    choices: dict[str, NextStep | CourseLesson] = dict(NEXT_STEPS)
    screen.tell(messages.DONE_FOR_TODAY, messages.next_up(following))
    screen.read_out(messages.DONE_FOR_TODAY)
    if easier:
        names = ["e", "easier", f"{easier.grade}", f"grade {easier.grade}"]
        choices |= dict.fromkeys(names, easier)
        screen.tell(messages.offer_of(easier))
        screen.read_out(messages.offer_of(easier))
    while (answer := ask(messages.GO_ON, choices, screen)) is NextStep.MENU:
        if chosen := ask_for_a_lesson(screen, standing, following):
            return chosen
    if answer is NextStep.STOP:
        return None
    screen.cover()  # A lesson starts at the top of a clean window.
    return answer if isinstance(answer, CourseLesson) else following


def ask_for_a_lesson(
    screen: Screen, standing: Standing, present: CourseLesson
) -> CourseLesson | None:
    """The menu: show her map, and return the lesson that she picks, or None."""
    display = screen.display
    rows = grade_map.rows(standing, present.grade, present, display)
    rows += display.all_rows([messages.where_she_is(present), messages.HOW_TO_CHOOSE])
    choices = {"back": None, **_lessons_by_name(standing, present.grade)}
    if chosen := ask(messages.WHICH_LESSON, choices, screen, rows):
        screen.cover()
    else:
        screen.clear()
    return chosen


def _lessons_by_name(standing: Standing, present_grade: int) -> dict[str, CourseLesson]:
    """Each lesson by what names it: "12", "lesson 12", "g3 12", "grade 3, lesson 12".

    A grade alone stands for her place in it.
    """
    found: dict[str, CourseLesson] = {}
    for grade in GRADES:
        starts = [f"g{grade}", f"grade {grade}"]
        found |= dict.fromkeys(starts, lesson_to_learn(standing, grade))
        if grade == present_grade:
            starts.append("")
        for start, lesson in product(starts, lessons(grade)):
            found[f"{start} {lesson.number}"] = lesson
            found[f"{start} lesson {lesson.number}"] = lesson
    return found
