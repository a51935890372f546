"""What the course can tell about the words of a teacher's own list."""

from functools import cache

from snowman.vocabulary.course import every_lesson

# The course's "may" says nothing about a teacher's "May".
MONTHS_THAT_ARE_WORDS_TOO = ("March", "May", "August")


@cache
def course_sentences() -> dict[str, str]:
    """Each word as the course writes it, with its sentence."""
    entries = (entry for lesson in every_lesson() for entry in lesson.entries)
    return {entry.word: entry.clue for entry in entries}


def is_written_small(word: str) -> bool:
    """Whether the course has a word in small letters, as it has "because"."""
    return word.lower() in course_sentences()


def is_a_name_in_the_course(word: str) -> bool:
    """Whether the course has a word only with a capital, as it has "Monday"."""
    return word.capitalize() in course_sentences() and not is_written_small(word)
