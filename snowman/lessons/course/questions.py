"""What a child is asked between words: her grade, whether to go on, and where to."""

import re

from snowman.lessons.course import grade_map, messages
from snowman.lessons.course.place import lesson_to_learn
from snowman.lessons.course.standing import Standing
from snowman.screen import Screen
from snowman.text import normalized
from snowman.vocabulary.bank import GRADES, LESSONS
from snowman.vocabulary.course import CourseLesson, lessons

# "12", "lesson 12", "grade 3", "g3" or "grade 3, lesson 12".
_CHOICE = re.compile(r"(?:g(?:rade)? ?(\d\d?)\b)?[ ,]*(?:(?:lesson ?)?(\d\d?))?\.?")


def ask_which_grade(screen: Screen) -> int:
    """The grade that the child or a grown-up picks."""
    screen.tell(*messages.grades_and_ages())
    choices = {str(grade): grade for grade in GRADES}
    while True:
        screen.read_out(messages.GRADE_ALOUD)
        typed = normalized(screen.ask_unless_leaving(messages.GRADE_PROMPT))
        if grade := choices.get(typed.removeprefix("grade").strip(" .")):
            return grade
        screen.tell(messages.NO_SUCH_GRADE)


def ask_to_go_on(
    screen: Screen,
    standing: Standing,
    following: CourseLesson,
    easier: CourseLesson | None = None,
) -> CourseLesson | None:
    """The following lesson, an easier one, one from the menu, or None to stop."""
    choices = dict.fromkeys(["", "y", "yes"], following)
    screen.tell(messages.next_up(following))
    if easier:
        names = ["e", "easier", f"{easier.grade}", f"grade {easier.grade}"]
        choices |= dict.fromkeys(names, easier)
        screen.tell(messages.offer_of(easier))
        screen.read_out(messages.offer_of(easier))
    while True:
        screen.read_out(messages.GO_ON_ALOUD)
        typed = normalized(screen.ask_unless_leaving(messages.GO_ON_PROMPT))
        if typed in ("n", "no", "q"):
            return None
        if typed in choices:
            screen.cover()  # A lesson starts at the top of a clean window.
            return choices[typed]
        if typed.removeprefix("/") not in ("m", "menu"):
            screen.tell(messages.YES_OR_NO)
        elif chosen := ask_for_a_lesson(screen, standing, following):
            return chosen


def ask_for_a_lesson(
    screen: Screen, standing: Standing, present: CourseLesson
) -> CourseLesson | None:
    """The menu: show her map, and return the lesson that she picks, or None."""
    advice = messages.HOW_TO_CHOOSE
    while True:
        display = screen.display
        rows = grade_map.rows(standing, present.grade, present, display)
        rows += display.all_rows([messages.where_she_is(present), advice])
        screen.show_menu(rows)
        screen.read_out(advice, messages.MENU_ALOUD)
        typed = normalized(screen.ask_unless_leaving(messages.MENU_PROMPT))
        if not typed:
            screen.clear()
            return None
        if chosen := _lesson_named(typed, standing, present.grade):
            screen.cover()
            return chosen
        advice = messages.NO_SUCH_LESSON


def _lesson_named(typed: str, standing: Standing, grade: int) -> CourseLesson | None:
    """The lesson that a line names. A grade alone stands for her place in it."""
    match = _CHOICE.fullmatch(typed)
    if not (match and any(match.groups())):
        return None
    grade = int(match[1] or grade)
    if grade not in GRADES:
        return None
    if not match[2]:
        return lesson_to_learn(standing, grade)
    return lessons(grade)[int(match[2]) - 1] if int(match[2]) in LESSONS else None
