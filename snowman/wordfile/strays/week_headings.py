"""Which lines are the headings of weeks, and which come straight after them."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from snowman.wordfile.outline import Mark, Outline
from snowman.wordfile.rows import Candidate, share
from snowman.wordfile.strays.usual_entry import UsualEntry
from snowman.wordfile.titles import is_heading
from snowman.wordfile.week_names import Kind, week_name


def is_marked(line: Candidate, mark: Mark) -> bool:
    """Whether it is the text that was marked, and no word on the same line."""
    if line.number != mark.line or mark.is_in_a_column_of_weeks:
        return line.number == mark.line and bool(week_name(line.word))
    return week_name(f"{line.word} {line.clue}", is_marked=True) is not None


def first_lines(candidates: list[Candidate], outline: Outline) -> set[Candidate]:
    """The first line under each heading, where a subtitle would stand."""
    firsts: dict[Mark, Candidate] = {}
    for line in candidates if outline else []:
        mark = outline.mark_over(line.number, line.column)
        if mark and mark not in firsts and not is_marked(line, mark):
            firsts[mark] = line
    return set(firsts.values())


def regular_kinds(
    top: list[Candidate], usual: UsualEntry, outline: Outline
) -> set[Kind]:
    """The kinds of heading that start the list, and come again with words between."""
    # In any other list, "July 4" and "Chapter 11: bankruptcy" are entries.
    if not (top and outline):
        return set()
    entries = (
        c.number
        for c in top
        if (c.word.islower() or (c.clue and usual.have_clues))
        and not (is_heading(c.word) or week_name(c.word))
    )
    first_entry = next(entries, top[-1].number)
    numbers, kinds = [candidate.number for candidate in top], set()
    for kind in Kind:
        lines = sorted(
            {m.line for m in outline.marks if m.name and m.name.kind is kind}
        )
        sizes = [
            bisect_left(numbers, below) - bisect_right(numbers, above)
            for above, below in pairwise(lines)
            if above <= numbers[-1]
        ]
        if share(sizes, lambda size: size > 1) >= 0.5 and lines[0] <= first_entry:
            kinds.add(kind)
    return kinds
