"""The report on a grade of the course: the words learned in each lesson."""

from snowman.record.learning import ListFigures
from snowman.reports.list_report import with_commas
from snowman.text import wrapped
from snowman.view.display import Color, Display
from snowman.vocabulary.course import CourseLesson, lessons


def rows(grade: int, figures: ListFigures, display: Display) -> list[str]:
    """A row for each lesson, with its number, its title and each player's count."""
    of_the_grade = lessons(grade)
    widest = 0 if display.plain else max(len(lesson.title) for lesson in of_the_grade)
    lines = [display.paint(f"Grade {grade}: words learned", Color.HEADING)]
    for lesson in of_the_grade:
        start = f"{lesson.number:2} {lesson.title:{widest}} "
        pieces = [start, *with_commas(_counts(lesson, figures))]
        lines += wrapped(pieces, display.room, indent=len(start) + 1)
    return lines


def _counts(lesson: CourseLesson, figures: ListFigures) -> list[str]:
    """How many of a lesson's words each player who has met one has learned."""
    keys = {entry.key for entry in lesson.entries}
    counts = [
        f"{player.name} {len(player.learned & keys)} of {len(keys)}".strip()
        for player in figures.players
        if player.met & keys
    ]
    return counts or [f"0 of {len(keys)}"]
