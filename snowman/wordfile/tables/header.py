"""Which row of a table names its columns, if any does."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from snowman.wordfile.cell_kinds import Content, column_cells, content_of, is_code
from snowman.wordfile.column_names import (
    MOST_ROWS_ABOVE,
    Role,
    has_names,
    is_label,
    is_lone_header,
    is_named_header,
    label_role,
    names_word_and_clue,
    names_words,
    role_of,
    translates_a_language,
)
from snowman.wordfile.rows import Form, Origin, Row, has_letters, share, word_count
from snowman.wordfile.titles import is_heading, starts_a_form
from snowman.wordfile.week_names import heads_weeks, week_name

_IDENTIFIER = re.compile(r"[^\W_]+(?:_[^\W_]+)+")  # example_fr


class Header(NamedTuple):
    """The row that names the columns."""

    row: Row
    is_sure: bool = True  # If not, the teacher hears of it.


def find_header(top: list[Row], origin: Origin, wanted: Sequence[str]) -> Header | None:
    """The header among a table's first rows. `wanted` are names from --columns."""
    guess = None
    for index, row in enumerate(top[:MOST_ROWS_ABOVE]):
        if has_names(row.cells, wanted):
            return Header(row)
        above, body = top[:index], top[index + 1 :]
        if row.form is Form.HEADER and not (body and _is_over_groups(row, body[0])):
            # Markdown demands a header, so some people put their first entry there.
            are_names = any(is_label(cell) or cell[0].isupper() for cell in row.filled)
            is_doubtful = any(map(str.islower, row.cells)) and not are_names
            return Header(row, is_sure=origin is Origin.CARDS or not is_doubtful)
        if not body and not guess:
            return Header(row) if _heads_nothing(row, above, origin) else None
        is_too_late = origin is Origin.CARDS and index > 0
        if body and not is_too_late and _may_stand_under(row, above, origin):
            header = _judged(row, body, origin)
            # "Name, Date" may head a table, but gives way to a "Word, Clue" below it.
            is_form = starts_a_form(row.filled[0]) or row.filled[0].endswith(":")
            if header and header.is_sure and not is_form:
                return header
            if not guess and all(map(_is_title, above)):
                guess = header
    return guess


def names_lists(cells: Sequence[str]) -> bool:
    """Whether a row names lists that stand side by side: "Week 1,Week 2"."""
    filled = [cell for cell in cells if cell]
    return (len(filled) > 1 and all(map(is_heading, filled))) or heads_weeks(cells)


def is_lone_heading(row: Row) -> bool:
    """Whether a row has nothing but the likes of "Week 2" or "Bonus words"."""
    return len(row.filled) == 1 and bool(is_heading(row.text) or week_name(row.text))


def _may_stand_under(row: Row, above: list[Row], origin: Origin) -> bool:
    """Whether the rows above could be titles. If not, this is an entry in mid-list."""
    if not above:
        return True
    if week_name(row.text) and any(week_name(other.text) for other in above):
        return False
    has_gap = row.number > above[-1].number + 1
    if all(map(_is_title, above)):
        are_words = len(above) > 1 and all(other.filled[0].isalpha() for other in above)
        return has_gap or not are_words or names_word_and_clue(row.cells)
    if _is_over_groups(above[-1], row):
        return True
    if not names_word_and_clue(row.cells):
        return False
    is_set_apart = has_gap and above[-1].number - above[0].number < len(above)
    is_wider = len(above[-1].filled) < len(row.filled)
    is_capitalized = not any(cell[0].islower() for cell in row.filled)
    if origin is not Origin.SHEET:
        return is_set_apart or (is_wider and is_capitalized)
    under_capitals = not any(other.filled[0].islower() for other in above)
    stands_out = is_capitalized or under_capitals
    says_word = "word" in map(str.lower, row.cells)
    return is_set_apart or is_wider or (says_word and stands_out)


def _heads_nothing(row: Row, above: list[Row], origin: Origin) -> bool:
    """Whether a last row is the header of an empty list, and not the last entry."""
    are_titles = all(is_heading(other.filled[0]) for other in above)
    is_a_table = origin is Origin.SHEET or len(row.filled) > 1
    if origin is Origin.SHEET and len(row.filled) > 1:
        are_titles = all(map(_is_title, above))
    is_quoted = row.form is Form.EXACT
    return are_titles and is_a_table and not is_quoted and is_lone_header(row.filled)


def _is_over_groups(row: Row, below: Row) -> bool:
    """Whether a row names the groups of a header below, as "Pets,,Fruit," may."""
    repeats_names = len(set(below.filled)) <= len(row.filled) < len(below.filled)
    return repeats_names and is_named_header(below.cells)


def _is_title(row: Row) -> bool:
    first, *others = row.filled
    if not others:
        return not first.islower() or " " in first
    return first.endswith(":") or is_heading(first) or starts_a_form(first)


def _judged(row: Row, body: list[Row], origin: Origin) -> Header | None:
    cells = row.filled
    if origin is Origin.PAIRS and row.form is Form.EXACT:
        return None
    if _is_over_groups(row, body[0]):
        return None
    if _is_set_off(row, body):
        are_names = len(cells) > 1 and not any(cell[0].islower() for cell in cells)
        return Header(row, is_sure=are_names or all(map(is_label, cells)))
    if len(cells) == 1:
        is_title = is_named_header(body[0].cells)
        is_header = origin is Origin.SHEET and names_words(cells[0]) and not is_title
        return Header(row, is_sure=cells[0].istitle()) if is_header else None
    if translates_a_language(cells):
        return None
    # A list of languages, or of words such as "term", has many rows like a header.
    rivals = [other.cells for other in body[:10] if other.cells != row.cells]
    if len(rivals) > 1 and share(rivals, is_named_header) > 0.5:
        return None
    if origin in (Origin.PAIRS, Origin.CARDS):
        are_languages = set(map(role_of, cells)) == {Role.LANGUAGE}
        stands_out = are_languages or all(cell[0].isupper() for cell in cells)
        is_header = stands_out and all(map(is_label, cells)) and is_named_header(cells)
        return Header(row) if is_header else None
    # "word, unit" could as well be an entry, so the rows below it must decide.
    is_weak = set(map(role_of, cells)) == {Role.WORD, Role.EXTRA} and cells[0].islower()
    if (is_named_header(cells) and not is_weak) or names_lists(cells):
        return Header(row)
    return _header_by_shape(row, body, origin) if all(map(_is_short, cells)) else None


def _is_set_off(row: Row, body: list[Row]) -> bool:
    """Whether a row is highlighted as a header, not as a title or a hard word."""
    if not row.is_highlighted or any(other.is_highlighted for other in body[:5]):
        return False
    cells, below = row.filled, [other.filled for other in body[:10]]
    if any(map(is_named_header, [cells, *below])):
        return False  # Names decide, where there are any.
    if len(cells) == 1:
        is_one_column = all(len(one) == 1 and not names_words(one[0]) for one in below)
        return is_one_column and not cells[0].islower()
    return all(map(_is_short, cells))


def _header_by_shape(row: Row, body: list[Row], origin: Origin) -> Header | None:
    """Whatever a header says, its cells are unlike the ones below them."""
    stacks = _stacks(row, body)
    if any(below.count(cell) > 1 for cell, below in stacks):
        return None
    roles = list(map(label_role, row.filled))
    heads_extras = any(_heads_extras(*stack) for stack in stacks)
    standing_out = sum(_stands_out(*stack) for stack in stacks)
    if share(roles, bool) > 0.2 and heads_extras:
        return Header(row)
    is_telling = Role.WORD in roles or Role.CLUE in roles[1:]
    # "February, Second month" stands out in a lower-case list, but is an entry.
    are_names = all(word_count(cell) == 1 or cell.istitle() for cell in row.filled)
    is_likely = (
        heads_extras
        or _heads_room_to_write(row, body)
        or any(
            _IDENTIFIER.fullmatch(cell) and not any("_" in other for other in below)
            for cell, below in stacks
        )
        or (is_telling and (standing_out or origin is Origin.SHEET))
        or (standing_out + any(roles) > 1 and are_names)
        or (set(roles) == {Role.SIDE} and len(set(row.filled)) > 1)
    )
    return Header(row, is_sure=False) if is_likely else None


def may_be_header(row: Row, body: list[Row]) -> bool:
    """Whether a row that was not taken for the header is still rather like one."""
    clues = _stacks(row, body)[1:]
    are_names = all(cell.istitle() and word_count(cell) == 1 for cell in row.filled)
    is_terse = any(len(below) > 7 and _is_brief(cell, below) for cell, below in clues)
    return is_terse or (are_names and any(_stands_out(*stack) for stack in clues))


def _stacks(row: Row, body: list[Row]) -> list[tuple[str, list[str]]]:
    """Each filled cell of a row, with the cells below it."""
    columns = column_cells(body)
    return [(cell, columns.get(n, [])) for n, cell in enumerate(row.cells) if cell]


def _heads_extras(cell: str, below: list[str]) -> bool:
    """Whether a name stands over numbers or ids, or over blanks for a pupil to fill."""
    if not below:
        return is_label(cell) and cell[0].isupper() and not week_name(cell)
    is_name = cell == "#" or (has_letters(cell) and not is_code(cell))
    are_extras = all(is_code(other) or not has_letters(other) for other in below)
    are_extras = are_extras and content_of(below) in (Content.NUMBERS, Content.CODES)
    return is_name and are_extras


def _heads_room_to_write(row: Row, body: list[Row]) -> bool:
    """Whether a row has headings over columns that are left for a pupil to fill."""
    over_blanks = [
        cell for cell, below in _stacks(row, body) if not "".join(below).strip("_.… ")
    ]
    # A single one may be the only clue in the list.
    are_headings = all(is_label(cell) or not cell[0].islower() for cell in over_blanks)
    return len(body) > 2 and len(over_blanks) > 1 and are_headings


def _stands_out(cell: str, below: list[str]) -> bool:
    """Whether a cell alone has capitals, or alone is one word above long clues."""
    if len(below) < 2 or not cell[0].isupper():
        return False
    in_capitals = cell[1:].isupper() and not any(map(str.isupper, below))
    has_capital = not any(other[0].isupper() for other in below)
    return in_capitals or has_capital or _is_brief(cell, below)


def _is_brief(cell: str, below: list[str]) -> bool:
    return word_count(cell) == 1 and all(word_count(other) > 2 for other in below)


def _is_short(cell: str) -> bool:
    """Whether a cell is brief enough to name a column, and is unlike "a reply"."""
    words = cell.lower().split()
    if len(words) > 1 and words[0] in ("a", "an", "the", "to", "it"):
        return False
    return len(words) <= (4 if cell[0].isupper() else 2) or is_label(cell)
