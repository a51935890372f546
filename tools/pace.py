"""How many lessons of the course a simulated child does in a school year.

She sits down once on each weekday, and only ever presses Enter at `Go on`.
"""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from statistics import median_low
from typing import NamedTuple

from snowman.lessons.course.review import MOST_WORDS
from snowman.lessons.course.schedule import Schedule
from snowman.lessons.course.visit import LEAVES_ROOM_FOR_A_LESSON

FIRST_MONDAY = date(2027, 1, 4)
WEEKS = 36
WORDS_IN_A_LESSON = 10
SEEDS = range(21)


class Year(NamedTuple):
    """What a child did in a year."""

    lessons: int
    most_days_late: int


def school_days() -> Iterator[date]:
    """Each Monday to Friday of the year."""
    for week in range(WEEKS):
        for day in range(5):
            yield FIRST_MONDAY + timedelta(weeks=week, days=day)


def year_of(chance: float, dice: random.Random) -> Year:
    """The year of a child who gets each review right with some chance."""
    schedule, most_days_late = Schedule(), 0
    words: list[str] = []
    for day in school_days():
        due = schedule.due(words, day)[:MOST_WORDS]
        for word in due:
            late = schedule.bookings[word].days_overdue(day)
            most_days_late = max(most_days_late, late)
            schedule.add_review(word, day, is_slip=dice.random() >= chance)
        if len(due) <= LEAVES_ROOM_FOR_A_LESSON:
            for _ in range(WORDS_IN_A_LESSON):
                words.append(f"word {len(words)}")
                schedule.add_learning(words[-1], day)
    return Year(len(words) // WORDS_IN_A_LESSON, most_days_late)


def main() -> None:
    """Print the figures for a strong, a middling and a weak child."""
    for chance in (0.95, 0.8, 0.6):
        years = [year_of(chance, random.Random(seed)) for seed in SEEDS]
        lessons, lateness = zip(*years, strict=True)
        print(
            f"{chance:.0%} right: {median_low(lessons)} lessons "
            f"({min(lessons)} to {max(lessons)}); latest review "
            f"{median_low(lateness)} days late (at worst {max(lateness)})"
        )


if __name__ == "__main__":
    main()
