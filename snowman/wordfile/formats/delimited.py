"""A spreadsheet or a deck of flashcards, saved as text: CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from snowman.vocabulary.entry import WordListError
from snowman.wordfile.column_names import (
    MOST_ROWS_ABOVE,
    Role,
    is_lone_header,
    is_named_header,
    label_role,
    names_word_and_clue,
    names_words,
    role_of,
)
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import Row
from snowman.wordfile.separators import first_separator, is_quoted, usual_separator

_A_COMMENT = "it is a comment, since it starts with #"


def delimiter_of(top: list[str], *, is_sheet: bool) -> str:
    """The delimiter, if the text is a saved spreadsheet and not a typed list.

    `is_sheet` is whether the file's name says so. Else there must be other signs.
    """
    lines = [line for line in top if not _is_comment(line)]
    text = "\n".join(lines)
    if re.search(r'\t"[^"\t\n]*\n[^"\t]*"(\t|\n|$)', text):
        return "\t"  # A cell with a line break in it.
    names = re.split("[;,]", text)
    if len(lines) == 1 and names_word_and_clue(names) and is_lone_header(names):
        return ";" if ";" in text else ","
    for index, line in enumerate(lines[:-1][:MOST_ROWS_ABOVE]):
        # Typed lists have tabs too, so those are left to their reader.
        for delimiter in "\t;," if is_sheet or line.startswith("#") else ";,":
            is_header = is_named_header(line.split(delimiter))
            if is_header and (is_sheet or _heads_a_table(lines, index, delimiter)):
                return delimiter
    if is_sheet:
        delimiter = _likeliest_delimiter(lines)
        return "" if delimiter == "\t" and _is_lined_up(lines) else delimiter
    usual = usual_separator(lines)
    return usual if usual in (",", ";") and re.search(f'{usual}"[^"]* ', text) else ""


def csv_rows(text: str, delimiter: str, notes: Notes) -> Iterator[Row]:
    """The rows that are neither empty nor comments."""
    lines = io.StringIO(text).readlines()
    start = 0  # How many lines the rows so far have taken.
    width = _width_up_to_the_clue(lines[0], delimiter) if lines else 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        for cells in reader:
            if "\n" in "".join(cells):
                # A quote left open would swallow rows; strict reading finds it.
                spanned = (line.rstrip() for line in lines[start : reader.line_num])
                list(csv.reader(spanned, reader.dialect, strict=True))
            if 0 < width < len(cells) and '"' not in lines[start]:
                cells = _with_a_whole_clue(lines[start], delimiter, width)
            row = Row(start + 1, [cell.strip() for cell in cells])
            if _is_comment(lines[start]):
                if len(row.filled) > 1 or re.match(r"#\w", row.cells[0]):
                    notes.leave_out(row.number, row.text, _A_COMMENT)
            elif any(row.cells):
                yield row
            start = reader.line_num
    except csv.Error as error:
        problem = "a double quote that is not closed, or a huge cell"
        raise WordListError(f"line {start + 1} has {problem}") from error


def comment_lines(text: str) -> list[tuple[int, str]]:
    """The comments with their line numbers, since "# Week 2" is a heading."""
    lines = enumerate(io.StringIO(text), start=1) if "#" in text else ()
    return [(number, line) for number, line in lines if _is_comment(line)]


def _width_up_to_the_clue(header: str, delimiter: str) -> int:
    """How many columns a header names, if the last holds clues. Otherwise 0."""
    names = header[:1000].split(delimiter)
    ends_in_clues = is_named_header(names) and role_of(names[-1]) is Role.CLUE
    return len(names) if ends_in_clues and delimiter in ",;" else 0


def _with_a_whole_clue(line: str, delimiter: str, width: int) -> list[str]:
    """The cells of a typed line, whose clue has commas but lacks its quotes."""
    *cells, clue = line.split(delimiter, width - 1)
    return [*cells, *re.split(f"{delimiter}(?! )", clue)]


def _is_comment(line: str) -> bool:
    """Whether a line is a fence or starts with #, and is no row such as "#,Word"."""
    is_marked = line.lstrip().startswith(("#", "```"))
    return is_marked and not re.match(r" *#(?: *[\t;,]|\w[^\t;,]*[\t;,].*\w)", line)


def _heads_a_table(lines: list[str], index: int, delimiter: str) -> bool:
    """Whether a line of names is a header, and not the words "answer, meaning"."""
    if any(delimiter in line and line[0].islower() for line in lines[:index]):
        return False
    names = [cell.strip(' "') for cell in lines[index].split(delimiter) if cell.strip()]
    roles = set(map(label_role, names))
    is_beyond_doubt = None not in roles and roles & {Role.WORD, Role.LANGUAGE}
    has_phrases = any(re.search(r"\w \w|\d", line) for line in lines[index + 1 :])
    return bool(is_beyond_doubt or has_phrases or names[-1][:1].isupper())


def _is_lined_up(lines: list[str]) -> bool:
    """Whether tabs were pressed until each clue stood under the one before."""
    runs = [re.findall("\t+", line.strip()) for line in lines]
    widths = {len(run[0]) for run in runs if run}
    return all(len(run) < 2 for run in runs) and len(widths) > 2


def _likeliest_delimiter(lines: list[str]) -> str:
    """The one that most lines use first. A comma before a space may be prose."""
    votes: Counter[str] = Counter()
    for line in re.sub(r'"[^"]*"', "quoted", "\n".join(lines)).splitlines():
        found = re.search(r"\t|[;,](?! )", line)
        separator = found[0] if found else first_separator(line)
        if separator:
            votes[separator] += 1
    usual = max(votes, key=votes.__getitem__, default="")
    has_csv_quotes = any(line.startswith('"') for line in lines)
    if not usual and (has_csv_quotes or any(map(names_words, lines[:3]))):
        return _delimiter_of_one_column(lines)
    if usual == ":" and any(map(_is_a_quoted_pair, lines)):
        return _delimiter_of_one_column(lines)
    return usual if usual in ("\t", ";", ",") else ""


def _is_a_quoted_pair(line: str) -> bool:
    """Whether a spreadsheet quoted a cell such as `moist: damp, wet` for its comma."""
    return is_quoted(line) and ": " in line and "," in line


def _delimiter_of_one_column(lines: list[str]) -> str:
    """One that cuts none of the lines, though "sportif, -ive" may lack its quotes."""
    has_a_bare_comma = any("," in line and not is_quoted(line) for line in lines)
    return "\t" if has_a_bare_comma else ","
