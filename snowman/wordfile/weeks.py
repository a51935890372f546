"""The weeks of a term's list: which there are, and what belongs to each."""

from typing import NamedTuple

from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile.groups import group_of_each, possible_names
from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.reading import Reading
from snowman.wordfile.rows import Candidate, has_letters
from snowman.wordfile.week_names import Kind, WeekName


class Week(NamedTuple):
    """One week of a list. Its label is safe to print, and shows no word."""

    number: int
    label: str
    heading: str  # As the list has it, such as "Sept 14". The label may add the number.


class Section(NamedTuple):
    """The words under one heading."""

    name: WeekName
    mark: Mark
    candidates: list[Candidate]
    reading: Reading  # Its outline has only the marks that begin or end a week.
    group: str = ""


def weeks_in(readings: list[Reading]) -> dict[Week, list[Section]]:
    """Each week that has words, in order, with its sections."""
    by_week = _by_week(_likeliest_sections(_without_overviews(readings)))
    names = [sections[0].name for sections in by_week]
    numbers = {name.number for name in names} - {None}
    if len(numbers) == len(names):
        weeks = [Week(name.number or 0, name.text, name.text) for name in names]
    else:
        weeks = [_counted_week(n, name) for n, name in enumerate(names, start=1)]
    pairs = zip(weeks, map(_with_groups, by_week), strict=True)
    return dict(sorted(pairs, key=lambda pair: pair[0]))


def _without_overviews(readings: list[Reading]) -> list[Reading]:
    """Less any sheet of contents, which lists weeks that have sheets of their own."""
    sheet_marks = [reading.outline.mark_over(0, None) for reading in readings]
    sheet_names = {mark.name for mark in sheet_marks if mark}
    return [
        reading
        for reading, sheet_mark in zip(readings, sheet_marks, strict=True)
        if sheet_mark or sheet_names.isdisjoint(m.name for m in reading.outline.marks)
    ]


def _likeliest_sections(readings: list[Reading]) -> list[Section]:
    """The sections under one kind of heading, where a list has units and weeks both."""
    by_kind = {
        kind: [section for each in readings for section in _sections(each, kind)]
        for kind in Kind
    }
    for kind in (Kind.WEEK, Kind.LESSON):
        if len(_by_week(by_kind[kind])) > 1:
            return by_kind[kind]
    return max(by_kind.values(), key=lambda sections: len(_by_week(sections)))


def _sections(reading: Reading, kind: Kind) -> list[Section]:
    """The headings of one kind that have words under them."""
    outline = Outline(_boundaries(reading.outline.marks, kind))
    if not outline:
        return []
    under: dict[Mark | None, list[Candidate]] = {}
    for candidate in reading.candidates:
        mark = outline.mark_over(candidate.number, candidate.column)
        under.setdefault(mark, []).append(candidate)
    reading = reading._replace(outline=outline)
    return [
        Section(mark.name, mark, under[mark], reading)
        for mark in outline.marks
        if mark.name and any(map(_may_be_played, under.get(mark, [])))
    ]


def _may_be_played(candidate: Candidate) -> bool:
    return has_letters(candidate.word) and len(candidate.word) <= LONGEST_WORD


def _boundaries(marks: list[Mark], kind: Kind) -> list[Mark]:
    """The marks that begin a week of this kind, and those that end one."""
    own = [mark for mark in marks if mark.name and mark.name.kind is kind]
    if not own:
        return []
    if own[0].line == 0 and len({mark.name for mark in own[1:]}) < 2:
        # A sheet that was copied may still have its old title.
        return [mark for mark in own if mark.name == own[0].name]
    above = {mark.name.kind for mark in marks if mark.name and mark.line < own[0].line}
    larger_parts = above & {Kind.UNIT, Kind.CHAPTER}
    subtitle_lines = {mark.line + below for mark in own for below in (0, 1, 2)}
    ends = [
        mark._replace(name=None)
        for mark in marks
        if mark.name is None
        or (mark.name.kind in larger_parts and mark.line not in subtitle_lines)
    ]
    return own + ends


def _by_week(sections: list[Section]) -> list[list[Section]]:
    """The sections of each week. A heading may be repeated, as on a second page."""
    weeks: list[list[Section]] = []
    by_name: dict[WeekName, list[Section]] = {}
    for section in sections:
        name = section.name
        if section.mark.is_in_a_column_of_weeks and name in by_name:
            by_name[name].append(section)
        elif weeks and _continues(weeks[-1][0].name, name):
            weeks[-1].append(section)
        else:
            by_name[name] = [section]
            weeks.append(by_name[name])
    return weeks


def _with_groups(sections: list[Section]) -> list[Section]:
    """One week's sections, each with the name of its group if it has one."""
    if len(sections) == 1:
        return sections
    names = [
        possible_names(mark.heading, [c for c in candidates if c.number == mark.line])
        for _, mark, candidates, *_ in sections
    ]
    pairs = zip(sections, group_of_each(names), strict=True)
    return [section._replace(group=group) for section, group in pairs]


def _continues(earlier: WeekName, name: WeekName) -> bool:
    return name.text == earlier.text and name.context in ("", earlier.context)


def _counted_week(number: int, name: WeekName) -> Week:
    """A week that goes by its place in the file, such as "week 2 (Sept 14)"."""
    heading = f"{name.context}, {name.text}" if name.context else name.text
    if heading == f"Week {number}":
        return Week(number, heading, heading)
    return Week(number, f"week {number} ({heading})", heading)
