"""The bundled spelling course: words/course/gradeN.txt.

A blank line sets one lesson off from the next. A lesson is a line "# Title: rule", and
then "word: sentence" lines. Those after a line "# Tricky" need not follow the rule.
"""

from typing import NamedTuple

from snowman.vocabulary import bank
from snowman.vocabulary.entry import Entry


class CourseLesson(NamedTuple):
    """Ten words, most of which follow one rule."""

    grade: int
    number: int
    title: str
    rule: str
    entries: list[Entry]
    has_tricky_words: bool

    @property
    def origin(self) -> str:
        """The record's name for this lesson."""
        return self.entries[0].origin


def lessons(grade: int) -> list[CourseLesson]:
    """A grade's lessons, in order."""
    path = bank.FOLDER / "course" / f"grade{grade}.txt"
    texts = path.read_text(encoding="utf-8").split("\n\n")
    return [_lesson(grade, number, text) for number, text in enumerate(texts, start=1)]


def every_lesson() -> list[CourseLesson]:
    """The lessons of all the grades, in order."""
    return [lesson for grade in bank.GRADES for lesson in lessons(grade)]


def course_words(grade: int, number: int | None) -> list[Entry]:
    """A grade's words, from one lesson or from all of them."""
    chosen = (each for each in lessons(grade) if number in (None, each.number))
    return [entry for lesson in chosen for entry in lesson.entries]


def _lesson(grade: int, number: int, text: str) -> CourseLesson:
    heading, *lines = text.splitlines()
    title, _, rule = heading.removeprefix("# ").partition(": ")
    pairs = (line.split(": ", 1) for line in lines if not line.startswith("#"))
    entries = [Entry(word, clue, lesson=f"{grade}.{number}") for word, clue in pairs]
    return CourseLesson(grade, number, title, rule, entries, "# Tricky" in lines)
