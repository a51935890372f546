"""What the teacher is told about the columns that were chosen."""

from snowman.wordfile.column_names import Role
from snowman.wordfile.notes import SIDE_BY_SIDE, excerpt
from snowman.wordfile.rows import Origin
from snowman.wordfile.tables.column_choice import Choice
from snowman.wordfile.tables.columns import Columns
from snowman.wordfile.tables.header import may_be_header


def doubt(chosen: list[Choice], columns: Columns) -> str:
    """What the teacher should check, in a table that has no sure header to go by."""
    is_settled = columns.header and columns.header.is_sure
    is_vague = Role.SIDE in columns.roles.values() or len(columns.names) == 1
    if len(chosen) > 1 and is_vague:
        is_settled = False  # "Animals,Colors" or "Word,," could as well head one table.
    if is_settled or columns.origin in (Origin.PAIRS, Origin.CARDS):
        return ""
    if len(chosen) > 1:
        is_a_grid = columns.origin is Origin.ALIGNED and len(chosen) > 2
        if is_a_grid or all(columns.is_numbered(choice.word) for choice in chosen):
            return ""
        return SIDE_BY_SIDE
    if not columns.header and may_be_header(columns.body[0], columns.body[1:]):
        first = excerpt(columns.body[0].text)
        return f"{first} is played; if it names the columns, give them to --columns"
    [(word, clue)] = chosen
    if clue is None or clue not in columns.well_filled or word not in columns.cells:
        return ""
    if clue < word and not columns.header:
        return f"read with the clues first; if not, add --columns {clue + 1},{word + 1}"
    word_size, clue_size = (sum(map(len, columns.cells[n])) for n in (word, clue))
    has_phrases = columns.mean_words(word) >= 2 > columns.mean_words(clue)
    if len(columns.body) > 1 and has_phrases and word_size > 2 * clue_size:
        return f"if the clues come first, add --columns {clue + 1},{word + 1}"
    if any(n > max(word, clue) and n in columns.texts for n in columns.well_filled):
        used = f"{word + 1} and {clue + 1}"
        return f"only columns {used} are used; --columns picks others"
    return ""


def account(chosen: list[Choice], columns: Columns) -> str:
    """Which columns are played, in a sentence that gives no word away."""
    words = [columns.title(word) for word, _ in chosen[:8]]
    clues = [
        columns.title(n) for _, n in chosen[:8] if n is not None and n in columns.cells
    ]
    noun = "column" if len(chosen) == 1 else "columns"
    with_clues = f"clues from {noun} {', '.join(clues)}" if clues else "no clues"
    header = "" if columns.header else "; no header"
    return f"Words from {noun} {', '.join(words)}; {with_clues}{header}."
