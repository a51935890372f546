"""Stage 2: a typed page becomes tables of rows. The way in is `page_tables`."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from snowman.text import DASH
from snowman.wordfile.bullets import has_bullet, without_bullet
from snowman.wordfile.cell_kinds import is_word_class
from snowman.wordfile.column_names import is_named_header
from snowman.wordfile.notes import A_FORM, A_REMARK, Notes
from snowman.wordfile.rows import SAMPLE, Form, Origin, Page, Row, Table, word_count
from snowman.wordfile.separators import first_separator, split_clue
from snowman.wordfile.titles import (
    is_blank_form,
    is_heading,
    is_sentence,
    labels_a_group,
    starts_a_form,
)
from snowman.wordfile.typed.glossary import glossary_table
from snowman.wordfile.typed.line_cells import line_rows
from snowman.wordfile.typed.list_style import ListStyle, style_of

_RULE = re.compile(rf"(?:{DASH}|[=_~*]) ?(?:{DASH}|[=_~*])[-=_~*\u2010-\u2015 ]*")


def page_tables(page: Page, notes: Notes, has_columns: bool) -> Iterator[Table]:
    """Each real table, and each run of lines between them."""
    if not page.table_rows and (glossary := glossary_table(page, notes)):
        yield glossary
        return
    numbers = range(1, len(page.lines) + 1)
    loose = (number for number in numbers if number not in page.table_rows)
    with_text = (number for number in loose if _is_text(page.lines[number - 1].strip()))
    top = list(islice(with_text, SAMPLE))
    style = style_of([page.lines[number - 1][:5000] for number in top], has_columns)
    if page.table_rows:
        style = style._replace(has_bullets=True)  # The rest is likely to be prose.
    if style.cut.doubt:
        notes.explain(top[0], style.cut.doubt)
    for in_table, run in groupby(numbers, key=page.table_rows.__contains__):
        if in_table:
            yield Table((page.table_rows[number] for number in run), Origin.SHEET)
        else:
            lines = _without_hanging(_entry_lines(page.lines, run, notes), style, notes)
            rows = line_rows(lines, style, notes)
            if page.styles:
                rows = _with_bold_marked(rows, page)
            yield Table(rows, style.cut.origin)


def _with_bold_marked(rows: Iterator[Row], page: Page) -> Iterator[Row]:
    for row in rows:
        is_bold = row.number in page.styles and row.form is Form.LINE
        yield row._replace(is_highlighted=True) if is_bold else row


def _is_text(line: str) -> bool:
    """Whether a stripped line is more than a blank, a comment or a ruled line."""
    if line[:1].isalnum():
        return True
    return bool(line) and line[0] != "#" and not _RULE.fullmatch(line)


def _entry_lines(
    lines: list[str], numbers: Iterator[int], notes: Notes
) -> Iterator[tuple[int, str]]:
    """Each line of text with its number, but for titles that are marked as such."""
    first, after_gap = True, False
    for number in numbers:
        line = lines[number - 1].strip()
        if not _is_text(line):
            after_gap = after_gap or not line
            continue
        if not (first or after_gap or line[0].isupper() or line.endswith(":")):
            yield number, lines[number - 1]  # Most lines, and worth the shortcut.
            continue
        # Further down, only the likes of "Bonus words:" after a gap is a title.
        may_be_title = first or (after_gap and (" " in line or line[0].isupper()))
        first = after_gap = False
        below = "".join(lines[number : number + 1]).strip() if may_be_title else ""
        underlined = _RULE.fullmatch(below) and not has_bullet(line)
        is_a_header = underlined and is_named_header(re.split(r"\t| {2,}", line))
        introduces = line.endswith(":") and (
            may_be_title or starts_a_form(line) or _labels_words(line)
        )
        if is_blank_form(line):
            notes.leave_out(number, line, A_FORM)
        elif introduces or (underlined and not is_a_header):
            notes.leave_out_title(number, line)
        else:
            yield number, lines[number - 1]


def _labels_words(line: str) -> bool:
    """Whether a line labels a group and has a capital, as "Challenge word:" has."""
    return labels_a_group(line) and line[0].isupper()


def _without_hanging(
    lines: Iterator[tuple[int, str]], style: ListStyle, notes: Notes
) -> Iterator[tuple[int, str]]:
    """Leave out an example or a clue's second line, indented under its entry."""
    entry = ""
    for number, line in lines:
        if not line[0].isspace():
            entry = line[:1000]
        elif entry and not style.is_grid and _hangs_under(entry, line.strip(), style):
            notes.leave_out(number, line, A_REMARK)
            continue
        yield number, line


def _hangs_under(entry: str, line: str, style: ListStyle) -> bool:
    if has_bullet(line):
        return line.startswith(">") and has_bullet(entry) and word_count(line) > 2
    if _is_the_rest_of_a_clue(entry, line):
        return True
    has_its_clue = style.has_clues and first_separator(entry) != ""
    if has_its_clue and is_word_class(line.split()[0]):
        return True  # Another sense: "v. to melt".
    is_remark = has_its_clue or (has_bullet(entry) and is_sentence(line))
    return (
        is_remark and word_count(line) > 3 and first_separator(line) in ("", ",", ";")
    )


def _is_the_rest_of_a_clue(entry: str, line: str) -> bool:
    """Whether an indented line finishes the clue of the bulleted entry above."""
    word, clue = split_clue(without_bullet(entry))
    has_a_long_clue = has_bullet(entry) and " " in clue and not is_heading(word)
    is_a_phrase = " " in line and line[0].islower() and not first_separator(line)
    return has_a_long_clue and is_a_phrase
