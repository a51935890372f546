"""The bundled spelling course: words/course/gradeN.txt, and sound-alikes.txt.

A blank line sets one lesson off from the next. A lesson is a line "# Title: rule", and
then "word: sentence" lines. The first words follow the rule. Those after "# Also"
are of another pattern, and those after "# Tricky" must be learned by heart.
"""

from functools import cache
from typing import NamedTuple

from snowman.vocabulary import bank
from snowman.vocabulary.entry import Entry, word_key


class CourseLesson(NamedTuple):
    """Ten words, most of which follow one rule."""

    grade: int
    number: int
    title: str
    rule: str
    entries: list[Entry]
    rule_words: list[str]
    tricky_words: list[str]

    @property
    def origin(self) -> str:
        """The record's name for this lesson."""
        return self.entries[0].origin

    @property
    def keys(self) -> set[str]:
        """The `course_key` of each of its words."""
        return {course_key(entry.word) for entry in self.entries}


def course_key(word: str) -> str:
    """A word's key, except that the month is not the verb. The course teaches both."""
    return word if word == "May" else word_key(word)


@cache
def lessons(grade: int) -> list[CourseLesson]:
    """A grade's lessons, in order."""
    texts = _read(f"grade{grade}.txt").split("\n\n")
    return [_lesson(grade, number, text) for number, text in enumerate(texts, start=1)]


def every_lesson() -> list[CourseLesson]:
    """The lessons of all the grades, in order."""
    return [lesson for grade in bank.GRADES for lesson in lessons(grade)]


@cache
def lesson_from(origin: str) -> CourseLesson | None:
    """The lesson that the record names so, if there is one."""
    return next((each for each in every_lesson() if each.origin == origin), None)


def lesson_of(entry: Entry) -> CourseLesson:
    """The lesson that a word of the course is in."""
    grade, number = map(int, entry.lesson.split("."))
    return lessons(grade)[number - 1]


def course_words(grade: int, number: int | None) -> list[Entry]:
    """A grade's words, from one lesson or from all of them."""
    chosen = (each for each in lessons(grade) if number in (None, each.number))
    return [entry for lesson in chosen for entry in lesson.entries]


def sets_of_sound_alikes() -> list[set[str]]:
    """The words of the course that a child may write for each other, in sets."""
    return [set(line.split()) for line in _read("sound-alikes.txt").splitlines()]


def sound_alikes(word: str) -> list[Entry]:
    """The other words of the course that sound like this one."""
    sets = (each for each in sets_of_sound_alikes() if word in each)
    others = set[str]().union(*sets) - {word}
    return [e for lesson in every_lesson() for e in lesson.entries if e.word in others]


def _read(name: str) -> str:
    return (bank.FOLDER / "course" / name).read_text(encoding="utf-8")


def _lesson(grade: int, number: int, text: str) -> CourseLesson:
    heading, _, body = text.partition("\n")
    title, _, rule = heading.removeprefix("# ").partition(": ")
    entries = [
        Entry(word, sentence, lesson=f"{grade}.{number}")
        for word, sentence in _sentences(body).items()
    ]
    not_tricky, _, tricky = body.partition("# Tricky")
    by_the_rule, _, _ = not_tricky.partition("# Also")
    rule_words, tricky_words = list(_sentences(by_the_rule)), list(_sentences(tricky))
    return CourseLesson(grade, number, title, rule, entries, rule_words, tricky_words)


def _sentences(text: str) -> dict[str, str]:
    """The words in some lines of a lesson, each with its sentence."""
    return dict(line.split(": ", 1) for line in text.splitlines() if ": " in line)
