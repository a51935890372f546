"""A child's map of a grade: thirty places, in each of which she builds a snowman."""

from enum import Enum
from itertools import groupby

from snowman.lessons.course.standing import Standing
from snowman.view.display import Color, Display, Message, Messages
from snowman.vocabulary.course import CourseLesson, lessons

_ACROSS = 10
_WIDE_PLACE, _NARROW_PLACE = 7, 4  # In columns. In a narrow place he has no arms.
_CROWNS = "A crown: all ten right a week later!"


class Build(Enum):
    """How far a lesson's snowman has got. The values are the words for that."""

    NOT_BEGUN = "Not begun"
    BEGUN = "Begun"
    LEARNED = "Learned"
    REMEMBERED = "Remembered"


_HATS = {
    Build.LEARNED: ("_n_", Color.SCARF),
    Build.REMEMBERED: (r"\^/", Color.CROWN),
}


def rows(
    standing: Standing, grade: int, present: CourseLesson, display: Display
) -> list[str]:
    """The map of a grade, on which the present lesson is marked if it is there."""
    builds = {each.number: _build(standing, each) for each in lessons(grade)}
    built = sum(each in _HATS for each in builds.values())
    title = f"Your map of grade {grade}: {built} of {len(builds)} snowmen"
    top = display.rows(Message(title, Color.HEADING))
    if display.plain or display.room < _ACROSS * _NARROW_PLACE:
        return top + display.all_rows(_in_words(builds))
    marked = present.number if present.grade == grade else None
    places = [_place(n, build, n == marked, display) for n, build in builds.items()]
    field = []
    for start in range(0, len(places), _ACROSS):
        side_by_side = zip(*places[start : start + _ACROSS], strict=True)
        field += ["".join(pieces).rstrip() for pieces in side_by_side]
    return [*top, *field, *([_CROWNS] if built else [])]


def _build(standing: Standing, lesson: CourseLesson) -> Build:
    if not standing.has_learned(lesson):
        return Build.BEGUN if standing.count_learned(lesson) else Build.NOT_BEGUN
    is_remembered = standing.count_remembered(lesson) == len(lesson.keys)
    return Build.REMEMBERED if is_remembered else Build.LEARNED


def _place(number: int, build: Build, is_marked: bool, display: Display) -> list[str]:
    """One lesson's snowman, above the ground that has its number."""
    is_wide = display.room >= _ACROSS * _WIDE_PLACE
    width = _WIDE_PLACE if is_wide else _NARROW_PLACE
    sky = ("", Color.NONE)
    body = ("(:)", Color.NONE)
    if build in _HATS:
        parts = [_HATS[build], (r'\(")/' if is_wide else '(")', Color.NONE), body]
    elif build is Build.BEGUN:
        parts = [sky, sky, body]
    else:  # A snowflake, at a height that makes the field look like falling snow.
        flake = ("*", Color.WATER)
        parts = [sky, flake, sky] if number % 2 else [sky, sky, flake]
    ground = f"[{number}]" if is_marked else f"{number}"
    return [
        *(_centered(text, width, color, display) for text, color in parts),
        display.paint(f"{ground:~^{width}}", Color.WORD if is_marked else Color.WATER),
    ]


def _centered(text: str, width: int, color: Color, display: Display) -> str:
    """A part of a drawing. Only it is painted, so that a row's end can be stripped."""
    return f"{text:^{width}}".replace(text, display.paint(text, color))


def _in_words(builds: dict[int, Build]) -> Messages:
    """A line for each run of lessons that have got equally far."""
    lines: Messages = []
    for build, run in groupby(builds, key=builds.__getitem__):
        first, *others = run
        which = f"Lessons {first} to {others[-1]}" if others else f"Lesson {first}"
        lines.append(f"{which}: {build.value.lower()}.")
    return lines
