"""Which lines of a typed page may hold entries, going by how they are set out."""

import re
from collections.abc import Iterator

from snowman.wordfile.bullets import DASH, has_bullet
from snowman.wordfile.contents import is_word_class
from snowman.wordfile.habits import Habits
from snowman.wordfile.header import is_named_header
from snowman.wordfile.notes import A_FORM, A_REMARK, A_TITLE, Notes
from snowman.wordfile.rows import word_count
from snowman.wordfile.separators import first_separator
from snowman.wordfile.titles import is_blank_form, is_sentence, starts_a_form

_RULE = re.compile(rf"(?:{DASH}|[=_~*]) ?(?:{DASH}|[=_~*])[-=_~*\u2010-\u2015 ]*")


def is_text(line: str) -> bool:
    """Whether a stripped line is more than a blank, a comment or a ruled line."""
    return bool(line) and line[0] != "#" and not _RULE.fullmatch(line)


def entry_lines(
    lines: list[str], numbers: Iterator[int], notes: Notes
) -> Iterator[tuple[int, str]]:
    """Each line of text with its number, but for titles that are marked as such."""
    first, after_gap = True, False
    for number in numbers:
        line = lines[number - 1].strip()
        if not is_text(line):
            after_gap = after_gap or not line
            continue
        # Further down, only the likes of "Bonus words:" after a gap is a title.
        may_be_title = first or (after_gap and (" " in line or line[0].isupper()))
        first = after_gap = False
        below = "".join(lines[number : number + 1]).strip() if may_be_title else ""
        underlined = _RULE.fullmatch(below) and not has_bullet(line)
        is_a_header = underlined and is_named_header(re.split(r"\t| {2,}", line))
        introduces = line.endswith(":") and (may_be_title or starts_a_form(line))
        if is_blank_form(line):
            notes.leave_out(number, A_FORM)
        elif introduces or (underlined and not is_a_header):
            notes.leave_out(number, A_TITLE)
        else:
            yield number, lines[number - 1]


def without_hanging_lines(
    lines: Iterator[tuple[int, str]], habits: Habits, notes: Notes
) -> Iterator[tuple[int, str]]:
    """Leave out an example or a clue's second line, indented under its entry."""
    entry = ""
    for number, line in lines:
        if not line[0].isspace():
            entry = line[:1000]
        elif entry and not habits.is_grid and _hangs_under(entry, line.strip(), habits):
            notes.leave_out(number, A_REMARK)
            continue
        yield number, line


def _hangs_under(entry: str, line: str, habits: Habits) -> bool:
    if has_bullet(line):
        return line.startswith(">") and has_bullet(entry) and word_count(line) > 2
    has_its_clue = habits.has_clues and first_separator(entry) != ""
    if has_its_clue and is_word_class(line.split()[0]):
        return True  # Another sense: "v. to melt".
    is_remark = has_its_clue or (has_bullet(entry) and is_sentence(line))
    return (
        is_remark and word_count(line) > 3 and first_separator(line) in ("", ",", ";")
    )
