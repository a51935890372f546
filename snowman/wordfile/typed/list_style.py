"""How a typed list is set out, judged from its first lines."""

import re
from collections import Counter
from typing import NamedTuple

from snowman.language.shorthand import is_shorthand
from snowman.wordfile import cell_kinds
from snowman.wordfile.bullets import (
    TIGHT_DASH,
    doubtful_bullet,
    has_bullet,
    without_bullet,
)
from snowman.wordfile.column_names import is_named_header
from snowman.wordfile.rows import Origin, Row, share
from snowman.wordfile.separators import (
    are_mostly_words,
    are_short,
    first_separator,
    is_one_word,
    pattern_of,
    usual_separator,
)
from snowman.wordfile.typed.word_runs import are_runs
from snowman.wordfile.week_names import kind_of_column, week_name

_ORIGINS = {"|": Origin.TEXT, "spaces": Origin.ALIGNED}
_OPEN_END = re.compile(r"(?::|___|\.{5})$")
_AS_PAIRS = "each line is read as a word and its clue"


class Cut(NamedTuple):
    """Where to cut a line that has no tab, and what kind of cells that makes."""

    pattern: re.Pattern[str] | None = None
    origin: Origin = Origin.PAIRS
    doubt: str = ""  # If it is a guess, what the teacher should hear.


class ListStyle(NamedTuple):
    """What most lines of a list do, which decides how a doubtful one is read."""

    separator: str
    cut: Cut
    is_grid: bool  # Every tab ends a cell, even an empty one.
    bullet: re.Pattern[str] | None
    has_bullets: bool
    has_phrases: bool  # So "ready, set, go" is one more, and not three words.
    has_runs: bool  # So "cat dog hen" is three words, and not one phrase.
    has_tight_dashes: bool  # So the dash of "-sight words" is a bullet.
    has_word_lines: bool  # So "ripe plum, apple pie, fig" is one more such line.
    has_week_lines: bool  # So "Week 3: fig" has a word, and no subtitle.
    has_open_ends: bool  # So a closing colon or a blank sets no line apart.

    @property
    def has_clues(self) -> bool:
        """If so, a comma before the clue is part of the entry."""
        return self.separator not in ("", ",", ";")


def style_of(raw_lines: list[str], has_columns: bool) -> ListStyle:
    """The style of some lines of text, of which none is blank or a comment."""
    lines = [line.strip() for line in raw_lines]
    separator = usual_separator(lines)
    if has_columns and not separator:
        separator = next(filter(None, map(first_separator, lines)), "")
    texts = [without_bullet(line) for line in lines]
    if separator in (",", ";"):
        cut = _cut_at_punctuation(separator, texts, has_columns)
    elif separator == ":":
        cut = _cut_at_repeated_mark(texts, has_columns)
    elif not separator:
        cut = _cut_at_joiner(texts, has_columns)
    elif separator == "\t":
        cut = Cut()
    else:
        cut = Cut(pattern_of(separator), _ORIGINS.get(separator, Origin.PAIRS))
    is_grid = _is_grid(raw_lines, has_columns)
    if is_grid or (separator in ("\t", "") and any("\t" in text for text in texts)):
        cut = Cut(origin=Origin.TEXT)
    has_bullets = sum(map(has_bullet, lines)) > 1
    has_phrases = not has_bullets and _has_phrases(lines)
    bullet = doubtful_bullet(lines)
    has_runs, has_tight_dashes = are_runs(lines), share(lines, TIGHT_DASH.match) > 0.5
    return ListStyle(
        separator,
        cut,
        is_grid,
        bullet,
        has_bullets,
        has_phrases,
        has_runs,
        has_tight_dashes,
        has_word_lines=_has_word_lines(texts),
        has_week_lines=share(texts, _is_a_week_of_words) > 0.5,
        has_open_ends=len(lines) > 2 and share(lines, _OPEN_END.search) > 0.7,
    )


def _is_a_week_of_words(line: str) -> bool:
    head, _, words = line.partition(":")
    return "," in words and bool(week_name(head)) and are_short(words.split(","))


def _cut_at_punctuation(mark: str, lines: list[str], has_columns: bool) -> Cut:
    """Commas and semicolons may part words, or a word and its clue, or many cells."""
    lines = [line for line in lines if first_separator(line) == mark]
    rows = [Row(0, [cell.strip() for cell in line.split(mark)]) for line in lines]
    in_pairs = all(len(row.filled) == 2 for row in rows)
    are_translations = (
        share(rows, lambda row: cell_kinds.differ_in_script(*row.cells[:2])) > 0.8
    )
    are_pairs = in_pairs and len(rows) > 1 and (mark == ";" or are_translations)
    is_table = has_columns or are_pairs
    contents = map(
        cell_kinds.content_of, list(cell_kinds.column_cells(rows).values())[:20]
    )
    has_extras = len(rows) > 1 and {
        cell_kinds.Content.NUMBERS,
        cell_kinds.Content.CODES,
    } & set(contents)
    single_words = share([cell for row in rows for cell in row.cells], is_one_word)
    are_words = single_words == 1
    if are_words and not (is_table or has_extras):
        doubt = "each line is read as two words; if they are pairs, add --columns 1,2"
        return Cut(doubt=doubt if in_pairs and len(rows) > 1 else "")
    # A table of translations is seldom so wide.
    are_lists = all(are_mostly_words(row.filled) for row in rows)
    is_wide = are_lists and len(rows[0].filled) > 5
    is_ragged = len({len(row.cells) for row in rows}) > 1 and _has_word_lines(lines)
    if (is_wide or is_ragged) and not (is_table or has_extras):
        return Cut()
    if share(lines, re.compile(f"[^{mark}]*{mark}(?! )").match) > 0.6:
        may_be_words = in_pairs and single_words > 0.7 and not (is_table or has_extras)
        # A mark with a space after it is then mere punctuation.
        return Cut(
            re.compile(f"{mark}(?! )"), Origin.TEXT, _AS_PAIRS if may_be_words else ""
        )
    if is_table and (has_columns or are_translations or not are_words):
        return Cut(pattern_of(mark), Origin.TEXT)
    if len(rows) > 1 and (in_pairs or mark == ";"):
        return Cut(pattern_of(mark), doubt=_AS_PAIRS)
    return Cut()


def _cut_at_repeated_mark(lines: list[str], has_columns: bool) -> Cut:
    """In "go - went - gone", the clue is all but the first part, unless told not."""
    doubt = "each clue has several parts; --columns 1,2 takes the first"
    for mark in (" : ", " - ", " – ", " -> ", " → ", " = "):
        with_several = sum(line.count(mark) > 1 for line in lines)
        if with_several > max(3, 0.8 * len(lines)):
            at_each_mark = Cut(re.compile(mark), Origin.TEXT)
            return at_each_mark if has_columns else Cut(doubt=doubt)
    return Cut()


def _cut_at_joiner(lines: list[str], has_columns: bool) -> Cut:
    """A hyphen or the like in every line may be spelling, or may end each word."""
    if not has_columns and share(lines, _has_forms_of_a_word) > 0.5:
        return Cut()
    for mark in "-/_@":
        clues = [line.partition(mark)[2] for line in lines]
        if len(lines) < 4 or share(clues, bool) < 0.85:
            continue
        if has_columns or sum("," in clue for clue in clues) > 1:
            return Cut(re.compile(mark), doubt="" if has_columns else _AS_PAIRS)
        if mark != "-" or 0.2 < share(clues, lambda clue: " " in clue) < 0.8:
            return Cut(doubt=f"if a clue follows each {mark}, add --columns 1,2")
    return Cut()


def _has_forms_of_a_word(line: str) -> bool:
    """Whether a slash parts two forms of one word, as in "acteur/-trice"."""
    first, _, second = line.partition("/")
    are_alike = second[:2] == first[:2] or second.startswith("-") or len(second) < 3
    return is_shorthand(line) and are_alike


def _is_grid(lines: list[str], has_columns: bool) -> bool:
    """Whether tabs mark cells, and are not just pressed until things line up."""
    rows = [line.split("\t") for line in lines if "\t" in line.strip()]
    corner = rows[0][0] if rows else ""
    if week_name(corner) or kind_of_column(corner):
        # A week's cell that is merged down its rows is saved in the first of them.
        is_merged = any(line.startswith("\t") for line in lines)
        if is_merged and share(lines, lambda line: "\t" in line) > 0.8:
            return True
    if len(rows) <= len(lines) / 2:
        return False
    [(width, count)] = Counter(map(len, rows)).most_common(1)
    header = next(filter(is_named_header, rows[:5]), [])
    if count >= 0.9 * len(rows):
        return width > 2 or has_columns or bool(header)
    return sum(map(bool, header)) > 2


def _has_word_lines(lines: list[str]) -> bool:
    """Whether lines with commas are often long lists of words, and seldom prose."""
    rows = [
        re.split("[,;]", line) for line in lines if first_separator(line) in (",", ";")
    ]
    lists = [row for row in rows if len(row) > 5 and are_mostly_words(row)]
    return share(rows, are_short) > 0.8 and len(lists) >= max(1, len(rows) / 3)


def _has_phrases(lines: list[str]) -> bool:
    """Whether the list is as --list prints one, with phrases or clues in it."""
    separators = Counter(map(first_separator, lines))
    phrases = sum(
        bool(re.search(r"[^\s\uff0c\u3001] ", line)) and not first_separator(line)
        for line in lines
    )
    if set(separators) - {"", "\t", ","} or separators[","] >= len(lines) / 3:
        return False
    return separators["\t"] > 1 or (phrases > 1 and phrases > separators[""] / 2)
