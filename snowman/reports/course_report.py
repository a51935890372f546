"""The report on a grade: the words learned and remembered in each lesson."""

from collections import defaultdict
from collections.abc import Iterable

from snowman.lessons.course import Standing
from snowman.letters import reading_order
from snowman.record.rounds import SavedRound, player_key
from snowman.reports.list_report import with_commas
from snowman.text import wrapped
from snowman.view.display import Color, Display, Message
from snowman.vocabulary.course import CourseLesson, lessons


def rows(
    grade: int, rounds: Iterable[SavedRound], display: Display, *, has_reviews: bool
) -> list[str]:
    """A row for each lesson, with its number, its title and each player's counts."""
    players: dict[str, Standing] = defaultdict(Standing)
    for saved in rounds:
        players[player_key(saved.name)].add(saved)
    standings = [players[key] for key in sorted(players, key=reading_order)]
    widest = 0 if display.plain else max(len(each.title) for each in lessons(grade))
    what = "learned, and remembered a week later" if has_reviews else "learned"
    heading = f"Grade {grade}: words {what}"
    lines = display.rows(Message(heading, Color.HEADING))
    for lesson in lessons(grade):
        start = f"{lesson.number:2} {lesson.title:{widest}} "
        pieces = [start, *with_commas(_counts(lesson, standings, has_reviews))]
        lines += wrapped(pieces, display.room, indent=len(start) + 1)
    return lines


def _counts(
    lesson: CourseLesson, standings: list[Standing], has_reviews: bool
) -> list[str]:
    """How many of a lesson's words each player who has met one has learned."""
    size = len(lesson.entries)
    counts = []
    for each in standings:
        if each.count_met(lesson):
            count = f"{each.name} {each.count_learned(lesson)} of {size}".strip()
            remembered = f" ({each.count_remembered(lesson)} remembered)"
            counts.append(count + remembered if has_reviews else count)
    return counts or [f"0 of {size}"]
