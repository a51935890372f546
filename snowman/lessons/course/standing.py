"""Where a child stands in the course, from her rounds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date

from snowman.lessons.course.schedule import Schedule
from snowman.record.progress import Progress
from snowman.record.rounds import SPELLED, Activity, SavedRound
from snowman.vocabulary.course import CourseLesson, course_key, lesson_from
from snowman.vocabulary.entry import Entry

IN_THE_COURSE = (*SPELLED, Activity.REVIEW)


class Standing(Progress):
    """One child's progress, with the lessons that she has been in and her reviews."""

    def __init__(self, rounds: Iterable[SavedRound] = ()) -> None:
        self.schedule = Schedule()
        self._shaky: set[str] = set()  # Slipped on, and not right twice running since.
        # The words that she met in each lesson, by its origin. The latest is last.
        self._met_in: dict[Activity, dict[str, set[str]]] = defaultdict(dict)
        super().__init__(rounds)

    def key_of(self, word: str) -> str:
        return course_key(word)

    def _take_in(self, saved: SavedRound, key: str, *, is_slip: bool) -> None:
        if saved.activity is Activity.REVIEW:  # It changes nothing that is learned.
            self.schedule.add_review(key, saved.day, is_slip=is_slip)
            return
        met_in = self._met_in[saved.activity]
        met_in[saved.origin] = met_in.pop(saved.origin, set())
        met_in[saved.origin].add(key)
        was_learned = key in self.met and key not in self.slipped
        if is_slip:
            self._shaky.add(key)
            if was_learned or saved.activity is Activity.TEST:
                self.schedule.add_miss(key, saved.day)
        elif was_learned:
            self._shaky.discard(key)
        else:
            self.schedule.add_learning(key, saved.day)
        super()._take_in(saved, key, is_slip=is_slip)

    def latest_lessons(self, activity: Activity) -> list[CourseLesson]:
        """The lessons in which she has spelled, or been tested. The latest is first."""
        found = map(lesson_from, reversed(self._met_in[activity]))
        return [lesson for lesson in found if lesson]

    def count_met(self, lesson: CourseLesson) -> int:
        return len(lesson.keys & self.met)

    def count_learned(self, lesson: CourseLesson) -> int:
        return len(lesson.keys & self.learned)

    def count_remembered(self, lesson: CourseLesson) -> int:
        return len(lesson.keys & self.schedule.remembered)

    def has_learned(self, lesson: CourseLesson) -> bool:
        """Whether she has learned a lesson, as it is or as an older release had it."""
        if self.count_met(lesson) > self.count_learned(lesson):
            return False
        then = (met_in.get(lesson.origin, set()) for met_in in self._met_in.values())
        return len(lesson.keys.union(*then) & self.learned) >= len(lesson.keys)

    def found_hard(self, lesson: CourseLesson) -> bool:
        """Whether most of a lesson's words were slips."""
        return len(lesson.keys & self._shaky) > len(lesson.keys) / 2

    def words_due(self, day: date) -> list[Entry]:
        """The words to review, most urgent first, of the lessons that she has begun."""
        begun = (each for a in SPELLED for each in reversed(self.latest_lessons(a)))
        words = {course_key(e.word): e for lesson in begun for e in lesson.entries}
        return [words[key] for key in self.schedule.due(words, day)]


def rounds_with(
    entries: list[Entry], rounds: Iterable[SavedRound]
) -> Iterator[SavedRound]:
    """The rounds with some words of the course. One with "may" is none with "May"."""
    keys = {course_key(entry.word) for entry in entries}
    return (saved for saved in rounds if course_key(saved.word) in keys)
