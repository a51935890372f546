"""The top of a spreadsheet: its title, its header, and which column is which."""

from collections import Counter

# The number of the line where a row starts, and its cells.
Record = tuple[int, list[str]]

NO_COLUMN = -1

# The usual names of the two columns, the likeliest first.
_WORD_NAMES = [
    *("word", "term", "spelling word", "vocabulary word", "vocab word", "key term"),
    *("vocabulary", "vocab", "spelling", "phrase", "entry", "answer"),
]
_CLUE_NAMES = ["clue", "hint", "definition", "meaning", "description"]


def names_both_columns(cells: list[str]) -> bool:
    """Whether a row is a header beyond doubt, as "Word, Clue" is."""
    return NO_COLUMN not in (_column(cells, _WORD_NAMES), _column(cells, _CLUE_NAMES))


def find_header(top: list[Record]) -> Record | None:
    """The row that names the columns, if there is one."""
    for number, cells in top:
        if names_both_columns(cells):
            return number, cells
    # One name alone may be an entry, so it counts only straight after the titles.
    for number, cells in top[:-1]:
        first, *others = filter(None, cells)
        if _names_one_column(first, others):
            return number, cells
        if others or (first.isalpha() and not title_line(top)):
            break
    return None


def title_line(top: list[Record]) -> int:
    """The line of a title that stands alone in the first row, or 0."""
    if len(top) < 2:
        return 0
    (number, cells), (next_number, next_cells) = top[:2]
    first, *others = filter(None, cells)
    starts_table = (
        sum(map(bool, next_cells)) > 1 or _column(next_cells, _WORD_NAMES) != NO_COLUMN
    )
    set_apart = next_number > number + 1 and starts_table
    return number if not others and (first.endswith(":") or set_apart) else 0


def choose_columns(names: list[str], body: list[list[str]]) -> tuple[int, int]:
    """The word and clue columns: by their names, or else from the left."""
    word, clue = _column(names, _WORD_NAMES), _column(names, _CLUE_NAMES)
    filled = Counter(
        column
        for cells in body
        for column, cell in enumerate(cells)
        if has_letters(cell) and column != clue
    )
    if word == NO_COLUMN:
        most = max(filled.values(), default=0)
        well_filled = [column for column in filled if filled[column] > most / 2]
        word = min(well_filled, default=0)
    if not names:
        clue = min((column for column in filled if column > word), default=NO_COLUMN)
    return word, clue


def has_letters(cell: str) -> bool:
    """Whether a cell holds more than a number, a date or nothing."""
    return any(map(str.isalpha, cell))


def _names_one_column(first: str, others: list[str]) -> bool:
    """True of "Word, Level" and "French, Meaning", but not of "answer, a reply"."""
    cells = [first, *others]
    found = {_column(cells, _WORD_NAMES), _column(others, _CLUE_NAMES)}
    return found != {NO_COLUMN} and all(map(_is_label, cells))


def _is_label(cell: str) -> bool:
    words = cell.lower().split()
    if len(words) > 1 and words[0] in ("a", "an", "the", "to"):
        return False
    return len(words) <= (4 if cell[0].isupper() else 2)


def _column(cells: list[str], names: list[str]) -> int:
    """Where the likeliest of the names stands, in any case, singular or plural."""
    # "Word (English)" and "Word / phrase" go by their first part.
    starts = (cell.partition("(")[0].partition("/")[0] for cell in cells)
    found = [start.lower().strip(' ":*').removesuffix("s") for start in starts]
    return next((found.index(name) for name in names if name in found), NO_COLUMN)
