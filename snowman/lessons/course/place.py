"""Which lesson of the course a child is at."""

from snowman.lessons.course.standing import Standing
from snowman.record.rounds import SPELLED, Activity
from snowman.vocabulary.bank import GRADES
from snowman.vocabulary.course import CourseLesson, lessons


def latest_grade(standing: Standing) -> int | None:
    """The grade in which she last spelled or, failing that, was last tested."""
    begun = (each for activity in SPELLED for each in standing.latest_lessons(activity))
    return next((lesson.grade for lesson in begun), None)


def lesson_to_learn(standing: Standing, grade: int) -> CourseLesson:
    """The first lesson of a grade, from her place and round again, that is not learned.

    With all of them learned, it is the next one to revise.
    """
    place = _place(standing, grade)
    in_turn = lessons(grade)[place:] + lessons(grade)[:place]
    to_learn = (lesson for lesson in in_turn if not standing.has_learned(lesson))
    return next(to_learn, in_turn[1])


def grade_to_go_on_in(standing: Standing, grade: int) -> int:
    """A grade, or the next one if she is at its end."""
    while grade + 1 in GRADES and is_at_the_end(standing, grade):
        grade += 1
    return grade


def is_at_the_end(standing: Standing, grade: int) -> bool:
    """Whether she has learned every lesson of a grade from her place onward."""
    return all(map(standing.has_learned, lessons(grade)[_place(standing, grade) :]))


def lesson_to_test(standing: Standing, grade: int | None) -> CourseLesson:
    """The lesson that she last spelled, among those whose words she has all met."""
    spelled = _spelled(standing, grade)
    all_met = [each for each in spelled if standing.count_met(each) == len(each.keys)]
    return [*all_met, *spelled, lessons(grade or latest_grade(standing) or 1)[0]][0]


def _place(standing: Standing, grade: int) -> int:
    """How many of a grade's lessons come before the one that she last spelled."""
    spelled = _spelled(standing, grade)
    return spelled[0].number - 1 if spelled else 0


def _spelled(standing: Standing, grade: int | None) -> list[CourseLesson]:
    """The lessons that she has spelled in one grade, or in any. The latest is first."""
    spelled = standing.latest_lessons(Activity.SPELLING)
    return [lesson for lesson in spelled if grade in (None, lesson.grade)]
