"""Which columns hold the words and which the clues."""

import re
from typing import NamedTuple

from snowman.letters import alphabets, folded_letters
from snowman.wordfile.cell_kinds import Content, are_readings, is_code, is_grammar
from snowman.wordfile.column_names import Role, names_a_counterpart
from snowman.wordfile.rows import Origin, has_letters, share, word_count
from snowman.wordfile.tables.columns import Columns
from snowman.wordfile.tables.header import names_lists

# What may be repeated across a page: N is a number, W a word and P a phrase.
_SHAPES = {Content.NUMBERS: "N", Content.WORDS: "W", Content.PHRASES: "P"}
_WORDS_SIDE_BY_SIDE = re.compile(r"(?:N[WP]){2,}|W{3,}")
_PAIRS_SIDE_BY_SIDE = re.compile(r"(?:N[WP][WP]){2,}|(?:WP){2,}")


class Choice(NamedTuple):
    """A column of words and the column of their clues, counted from 0."""

    word: int
    clue: int | None = None


def best_choices(columns: Columns) -> list[Choice]:
    """One choice, or one for each list where several stand side by side."""
    if columns.origin is Origin.PAIRS and not columns.names:
        return [Choice(0, 1)]
    if across := _words_across(columns):
        return [Choice(column) for column in across]
    word = _word_column(columns)
    choice = Choice(word, _clue_column(columns, word))
    lists = _lists_by_name(columns, choice) if columns.names else []
    if len(lists) < 2 and _may_name_lists(columns):
        lists = _lists_by_shape(columns)
    if len(lists) > 1 and columns.origin is not Origin.CARDS:
        return lists
    if choice.clue is not None and _has_clues_first(columns, word, choice.clue):
        return [Choice(choice.clue, word)]
    if choice.clue is None and not columns.names:
        return [Choice(word, max(columns.cells) + 1)]  # Clues may begin further down.
    return [choice]


def _words_across(columns: Columns) -> list[int]:
    """The columns of words, if each row is a week's list: "Week 1,cat,dog,hen"."""
    if not columns.has_a_row_a_week:
        return []
    named = columns.named(Role.WORD)
    if columns.of_lists:
        return [n for n in columns.of_lists if n in named or not named]
    others = [
        column
        for column in columns.cells
        if column > columns.of_weeks[0]
        and column not in columns.of_weeks
        and (column in named or not has_letters(columns.names.get(column, "")))
        and columns.contents[column] is not Content.NUMBERS
    ]
    if others and columns.contents[others[0]] is Content.PHRASES:
        del others[0]  # Each week's subtitle.
    cells = [cell for column in others for cell in columns.cells[column]]
    are_words = share(cells, lambda cell: " " not in cell and not is_code(cell)) > 0.8
    return others if are_words and len(others) > 2 else []


def _may_name_lists(columns: Columns) -> bool:
    """Whether the header, if any, could stand over several lists: "Pets,Toys"."""
    roles, names = set(columns.roles.values()), columns.names.values()
    are_topics = all(
        name.endswith("s") and not names_a_counterpart(name) for name in names
    )
    are_lists = are_topics and (roles <= {None, Role.SIDE} or roles == {Role.WORD})
    return not any(roles) or are_lists or len(names) == 1


def _has_clues_first(columns: Columns, word: int, clue: int) -> bool:
    """Whether questions stand before one-word answers, as for a crossword."""
    if columns.header or columns.contents[clue] is not Content.WORDS:
        return False
    firsts = columns.cells.get(word, [])
    are_questions = (
        share(firsts, lambda cell: cell.endswith("?") and word_count(cell) > 3) > 0.6
    )
    return are_questions and not any("?" in cell for cell in columns.cells[clue])


def _word_column(columns: Columns) -> int:
    if named := columns.named(Role.WORD):
        return named[0]
    sides = [
        column
        for column in columns.named(Role.SIDE)
        if columns.contents[column] is not Content.CODES
    ]
    if sides and columns.names[sides[0]].lower().startswith("answer"):
        return min(sides[:2], key=columns.mean_words)  # Unless the question is shorter.
    filled = columns.well_filled or [0]
    if [columns.contents.get(n) for n in filled] == [Content.CODES, Content.PHRASES]:
        first = columns.cells[filled[0]]
        if len(set(first)) == len(first) and all(map(is_grammar, first)):
            return filled[0]  # A lesson on the parts of speech.

    def drawbacks(column: int) -> tuple[bool, ...]:
        role = columns.roles.get(column)
        return (
            role in (Role.CLUE, Role.EXAMPLE),
            role is Role.EXTRA,
            role is Role.READING and len(filled) > 2,
            column not in columns.texts,
        )

    return min(filled, key=drawbacks)


def _clue_column(columns: Columns, word: int) -> int | None:
    others = [n for n in columns.cells if not columns.is_copy(n, word)]
    if named := [column for column in columns.named(Role.CLUE) if column in others]:
        return named[0]
    word_is_a_side = columns.roles.get(word) in (Role.SIDE, Role.WORD)
    is_typed_pair = columns.origin is Origin.TEXT and list(columns.cells) == [0, 1]

    def is_fit(column: int) -> bool:
        content = columns.contents[column]
        if columns.names:
            is_named = column in columns.names and _may_name_clues(columns, column)
            return is_named and content not in (Content.NUMBERS, Content.CODES)
        if content is Content.NUMBERS:
            return column > word and is_typed_pair  # As in "seven<TAB>7".
        is_unlike_the_word = content is not columns.contents.get(word)
        return column > word and not (content is Content.CODES and is_unlike_the_word)

    def drawbacks(column: int) -> tuple[bool, ...]:
        role = columns.roles.get(column)
        return (
            are_readings(columns.cells[column], columns.cells.get(word, [])),
            not (role is Role.LANGUAGE and column > word),
            not (role is Role.SIDE and word_is_a_side and column > word),
            column not in columns.texts,
            column not in columns.well_filled,
            role is Role.EXAMPLE,
            column < word,
        )

    return min(filter(is_fit, others), key=drawbacks, default=None)


def _may_name_clues(columns: Columns, column: int) -> bool:
    role = columns.roles[column]
    is_one_of_a_series = role is None and columns.names[column][-1].isdigit()  # option2
    return role not in (Role.EXTRA, Role.READING) and not is_one_of_a_series


def _lists_by_name(columns: Columns, first: Choice) -> list[Choice]:
    """Under "Week 1,Week 2", or under "Word,Clue,Word,Clue"."""
    if names_lists(list(columns.names.values())):
        return _lists_under_headings(columns)
    first_name = columns.names.get(first.word, "")
    if not (columns.roles.get(first.word) or first_name[-1:].isdigit()):
        return []
    stems = {n: name.lower().rstrip("0123456789 ") for n, name in columns.names.items()}
    words = [
        n for n in columns.texts if n in stems and stems[n] == stems.get(first.word)
    ]
    if first.clue is None or first.clue in words:
        return [Choice(column) for column in words]
    return [Choice(column, column + first.clue - first.word) for column in words]


def _lists_under_headings(columns: Columns) -> list[Choice]:
    """Each column of text. Phrases with no heading are the clues of the one before."""
    clues = [
        column
        for column in columns.texts
        if column not in columns.names
        and column - 1 in columns.names
        and columns.contents[column] is Content.PHRASES
    ]
    return [
        Choice(column, column + 1 if column + 1 in clues else None)
        for column in columns.texts
        if column not in clues
    ]


def _lists_by_shape(columns: Columns) -> list[Choice]:
    texts = columns.texts
    word_lists = [Choice(column) for column in texts]
    # A title that strays into a column between them makes no difference.
    numbered = [Choice(column) for column in texts if columns.has_bullets(column)]
    if all(columns.has_bullets(n) for n in texts if n in columns.well_filled):
        return numbered
    # A list has no repeats, in itself or from its neighbor, but a table's column may.
    has_repeats = any(
        len(set(columns.cells[n])) < 0.9 * len(columns.cells[n]) for n in texts
    )
    # As in "cut, cut, cut" among the forms of verbs.
    words = (
        [row.cell(n).lower() for n in texts if row.cell(n)] for row in columns.body
    )
    echoes = sum(len(set(cells)) < len(cells) for cells in words)
    has_a_copy = any(columns.is_copy(n, texts[0]) for n in texts[1:])
    if has_repeats or has_a_copy or echoes > min(1, len(columns.body) - 1):
        return []
    shape = "".join(_SHAPES.get(content, "?") for content in columns.contents.values())
    cells = [cell for column in texts for cell in columns.cells[column]]
    if len(columns.names) == 1 and share(cells, lambda cell: " " not in cell) > 0.8:
        shape = shape.replace("P", "W")  # A grid may have a phrase or two in it.
    if _PAIRS_SIDE_BY_SIDE.fullmatch(shape):
        return [Choice(*pair) for pair in zip(texts[::2], texts[1::2], strict=True)]
    is_aligned_pair = shape == "WW" and columns.origin is Origin.ALIGNED
    # Words in several scripts are translations of each other.
    initials = [folded_letters(columns.cells[column][-1][:60])[:1] for column in texts]
    has_one_script = len(alphabets([letter for one in initials for letter in one])) == 1
    if has_one_script and (is_aligned_pair or _WORDS_SIDE_BY_SIDE.fullmatch(shape)):
        return word_lists
    return []
