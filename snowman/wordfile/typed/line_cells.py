"""Where a typed line is cut: into a word and its clue, cells, or several words."""

import re
from collections.abc import Iterator

from snowman.text import DASH
from snowman.vocabulary.entry import WordListError
from snowman.wordfile import separators
from snowman.wordfile.bullets import TIGHT_DASH, has_bullet, without_bullet
from snowman.wordfile.notes import Notes, excerpt
from snowman.wordfile.rows import Form, Origin, Row, word_count
from snowman.wordfile.titles import (
    is_about_spelling,
    is_heading,
    is_sentence,
    names_an_ending,
)
from snowman.wordfile.typed.list_style import ListStyle
from snowman.wordfile.typed.several_words import (
    are_words,
    are_words_and_phrases,
    is_a_run,
    items_in,
    label_and_words,
)

# Most lines of most lists, and worth the shortcut in a long one.
_TIDY_PAIR = re.compile(r"([a-z]{2,})(?:: |\t)(\w[^\t]*)")
_COUNT = re.compile(r"\(?(\d{1,6})[.)]")
# A page that was copied from a PDF may number its rows too: "2  7. cat  8. dog".
_ROW_NUMBER = re.compile(r"^\d{1,3}\s+(?=\d+[.)]\s*[^\W\d].*\s\d+[.)]\s*[^\W\d])")
_ONLY_ENDINGS = re.compile(rf"{DASH}\w+(?:, {DASH}\w+)+")  # -ing, -ed, -est
# Quotes that only hold a cell of CSV together: "to like, to love",aimer
_CSV_QUOTE = re.compile(r'(?:"[^"]*")+[,;](?! )|[^"\t]*[,;]"')
_BEFORE_A_TAB = re.compile(rf"(?::| {DASH}| =)$")
_AS_ONE_PHRASE = "read as one phrase; for several words, use a line each"
_AMBIGUOUS = (
    "line {} ({}) has a comma or semicolon that could mean several things. Put "
    "each entry on its own line, a clue after a colon (apple: a red fruit), or a "
    'phrase in double quotes ("ready, set, go")'
)


def line_rows(
    lines: Iterator[tuple[int, str]], style: ListStyle, notes: Notes
) -> Iterator[Row]:
    """The rows that some numbered lines hold."""
    next_in_count = ""
    for number, raw_line in lines:
        line = raw_line.strip()
        if style.is_grid and "\t" in raw_line:
            yield _grid_row(number, raw_line.split("\t"))
        elif line.isalpha():
            yield Row(number, (line,), Form.LINE)
        elif not style.cut.pattern and (tidy := _TIDY_PAIR.fullmatch(line)):
            yield Row(number, tidy.groups(), Form.LINE)
        else:
            if next_in_count and line.startswith(next_in_count):
                line = line.replace(" ", ". ", 1)  # "7 answer", straight after "6."
            count = _COUNT.match(line)
            next_in_count = f"{int(count[1]) + 1} " if count else ""
            for part in _side_by_side(_ROW_NUMBER.sub("", line), style.bullet):
                yield from _rows_in(number, part.strip(), style, notes)


def _side_by_side(line: str, bullet: re.Pattern[str] | None) -> list[str]:
    """The parts of a line, where a numbered or bulleted list is set in columns.

    A doubtful `bullet` is replaced by a plain one.
    """
    if bullet and bullet.match(line):
        first, *others = re.split(r"\t| {2,}", bullet.sub("• ", line, count=1))
        if others and all(map(bullet.match, others)):
            return [first, *(bullet.sub("• ", other, count=1) for other in others)]
        return [bullet.sub("• ", line, count=1)]
    if _ONLY_ENDINGS.fullmatch(line):
        return line.split(", ")
    if not has_bullet(line) or without_bullet(line).isalpha():
        return [line]
    columns = re.split(r"(?:\t| {2})(?=\(?\d+[.)](?:\s+\S|[^\W\d])|[•□☐])", line)
    return [part for column in columns for part in _counted_entries(column.strip())]


def _counted_entries(line: str) -> list[str]:
    """The parts of "1. cat 2. guinea pig", but not of "1. pair: A set of 2. Socks"."""
    parts = re.split(r" (?=\(?\d+[.)] ?[^\W\d])", line)
    counts = [int(count[1]) for count in map(_COUNT.match, parts) if count]
    go_up = len(counts) == len(parts) and counts == sorted(set(counts))
    with_clues = {bool(separators.split_clue(part)[1]) for part in parts}
    return parts if go_up and len(with_clues) == 1 else [line]


def _rows_in(number: int, line: str, style: ListStyle, notes: Notes) -> Iterator[Row]:
    """The row that a line holds, or a row for each of its words."""
    text = line if _starts_with_an_ending(line, style) else without_bullet(line).strip()
    form = Form.LINE if text == line else Form.LISTED
    if cells := _cells(text, style):
        row = _row(number, cells, form)
        yield row._replace(quoted=()) if _CSV_QUOTE.match(text) else row
        return
    head, clue = separators.split_clue(text)
    if style.has_clues and not clue and not names_an_ending(head):
        head, clue = separators.split_loosely(head)
    label, listed = label_and_words(head, clue, style)
    if label:
        yield _row(number, [label], form)
        head, clue = listed, ""
    items = items_in(head)
    if not clue and is_a_run(head, style):
        notes.doubt(number, head, f"read as {word_count(head)} words")
        yield from (_row(number, [word], form) for word in head.split())
    elif len(items) == 1:
        yield _row(number, [items[0], clue], form)
    elif is_sentence(head) or is_heading(head):
        yield _row(number, [head, clue], form)
    elif style.has_phrases and not clue and are_words(items) and '"' not in head:
        notes.doubt(number, head, _AS_ONE_PHRASE)
        yield Row(number, [head], Form.EXACT, quoted=[head])  # As --list prints one.
    elif are_words(items) and not clue:
        is_usual = form is Form.LINE or style.separator in (",", ";")
        if not is_usual:
            notes.doubt(number, head, f"read as {len(items)} words")
        yield from (_row(number, [item], form) for item in items)
    elif form is Form.LINE and not clue and are_words_and_phrases(items, style):
        notes.doubt(number, head, f"read as {len(items)} entries")
        yield from (_row(number, [item], form) for item in items)
    elif form is Form.LISTED and word_count(items[0]) < 4:
        notes.doubt(number, head, "played only up to its first comma")
        yield _row(number, [items[0], clue], form)
    elif form is Form.LISTED or style.has_bullets or style.has_clues:
        # The list has a way of its own, so this is prose, or an entry with a comma.
        yield _row(number, [head, clue], form)
    else:
        raise WordListError(_AMBIGUOUS.format(number, excerpt(line)))


def _starts_with_an_ending(line: str, style: ListStyle) -> bool:
    """Whether a line's hyphen starts an ending, as in "-ing words", and no bullet."""
    if style.has_tight_dashes or not TIGHT_DASH.match(line) or " " not in line:
        return False
    return is_about_spelling(line[1:]) and not separators.split_clue(line)[1]


def _cells(text: str, style: ListStyle) -> list[str]:
    """The line cut at tabs or at the list's own separator, if it has one."""
    if "\t" in text:
        word, *others = filter(None, map(str.strip, text.split("\t")))
        others = [cell.removeprefix(": ").removeprefix("= ") for cell in others]
        return [_BEFORE_A_TAB.sub("", word), *others]
    pattern, origin, _ = style.cut
    if not pattern:
        return []
    cells = separators.cut_at(
        pattern, text, most_cuts=1 if origin is Origin.PAIRS else None
    )
    comes_first = len(cells[0]) <= len(separators.split_clue(text)[0]) + 1
    return cells if len(cells) > 1 and comes_first else []


def _row(number: int, cells: list[str], form: Form) -> Row:
    texts = [separators.unquoted(cell) for cell in cells]
    quoted = [
        text for text, cell in zip(texts, cells, strict=True) if text != cell.strip()
    ]
    is_exact = separators.is_quoted(cells[0])
    return Row(number, texts, Form.EXACT if is_exact else form, quoted=quoted)


def _grid_row(number: int, cells: list[str]) -> Row:
    """A row between tabs, which may have been typed or saved from a spreadsheet."""
    row = _row(number, cells, Form.LISTED)._replace(form=Form.LISTED)
    # A program quotes every cell, or else those with a comma or a quote in them.
    is_saved = len(row.quoted) == len(row.filled) > 1 or any(
        "," in text or '"' in text for text in row.quoted
    )
    return row._replace(quoted=()) if is_saved else row
