"""The way through the bundled course: lessons, review and the map.

A `Visit` is one child's turn at spelling. The rest tells where she stands.
"""

from snowman.lessons.course.place import lesson_to_learn, lesson_to_test
from snowman.lessons.course.standing import IN_THE_COURSE, Standing, rounds_with
from snowman.lessons.course.visit import (
    Visit,
    may_be_for_a_new_reader,
    with_lesson_to_test,
)

__all__ = [
    "IN_THE_COURSE",
    "Standing",
    "Visit",
    "lesson_to_learn",
    "lesson_to_test",
    "may_be_for_a_new_reader",
    "rounds_with",
    "with_lesson_to_test",
]
