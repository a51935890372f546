"""What the teacher is told about the columns that were chosen."""

from snowman.wordfile.column_names import Role
from snowman.wordfile.notes import SIDE_BY_SIDE, excerpt
from snowman.wordfile.rows import Candidate, Origin, Source
from snowman.wordfile.tables.column_choice import Choice
from snowman.wordfile.tables.columns import Columns, column_title
from snowman.wordfile.tables.header import may_be_header
from snowman.wordfile.week_names import week_name

_MOST_NAMED = 8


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


def source_of(choice: Choice, columns: Columns) -> Source:
    """The numbers and the headings of the columns in a choice."""
    word, clue = choice
    table, has_header = columns.body[0].number, columns.header is not None
    source = Source(table, has_header, str(word + 1), columns.heading(word))
    if clue is None or clue not in columns.cells:
        return source
    return source._replace(clue=str(clue + 1), clue_heading=columns.heading(clue))


def account(sources: list[Source]) -> str:
    """Which columns of a table are played, in a sentence that gives no word away."""
    named = sources[:_MOST_NAMED]
    words = [column_title(each.word, each.word_heading) for each in named]
    clues = [column_title(each.clue, each.clue_heading) for each in named if each.clue]
    noun = "column" if len(sources) == 1 else "columns"
    with_clues = f"clues from {noun} {', '.join(clues)}" if clues else "no clues"
    header = "" if sources[0].has_header else "; no header"
    return f"Words from {noun} {', '.join(words)}; {with_clues}{header}."


def account_of_a_week(candidates: list[Candidate]) -> str:
    """The same for the first table that some of a week's words are in, if any."""
    sources = list(dict.fromkeys(each.source for each in candidates if each.source))
    # Where weeks stand in bands, the top of a column names another week.
    in_the_first_table = [
        source._replace(word_heading="") if week_name(source.word_heading) else source
        for source in sources
        if source.table == sources[0].table
    ]
    return account(in_the_first_table) if sources else ""
