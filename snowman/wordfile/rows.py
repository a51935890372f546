"""What the stages hand on: sheets, pages, tables of rows, and then candidates."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from snowman.wordfile.notes import Note, Notes

Item = TypeVar("Item")

# A list's habits are judged from this many rows, so a long one can be streamed.
SAMPLE = 300
MOST_COLUMNS = 200  # A row with more filled cells is a list of words.
BOLD = "bold"  # The style of a line that is all in bold.


class Form(Enum):
    """How a row was written."""

    LINE = auto()  # A bare line of text.
    LISTED = auto()  # After a bullet or a number, or in a table.
    HEADER = auto()  # The file itself says that it names the columns.
    EXACT = auto()  # In quotes: it is played just as it stands.


class Origin(Enum):
    """What set a table's cells apart, which says how much is left to decide."""

    PAIRS = auto()  # The likes of "word: clue", where the word always comes first.
    TEXT = auto()  # Tabs, bars or commas in a text file: perhaps a table.
    ALIGNED = auto()  # Runs of spaces, as on a worksheet.
    SHEET = auto()  # Surely a table.
    CARDS = auto()  # Flashcards: one to a row, and seldom with a header.


class Row(NamedTuple):
    """The cells of one line."""

    number: int
    cells: Sequence[str]
    form: Form = Form.LISTED
    is_highlighted: bool = False  # In bold, say, or frozen at the top of a sheet.
    quoted: Sequence[str] = ()  # The cells that the teacher typed in double quotes.
    doubts: Sequence[Note] = ()  # On cells. Each is told only if its column is played.

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        """The whole row, as a note quotes it."""
        return ", ".join(self.filled)

    @property
    def paired_lines(self) -> int:
        """How many lines each cell has, if there are several cells and they agree."""
        counts = [cell.count("\n") + 1 for cell in self.cells if has_letters(cell)]
        return counts[0] if len(counts) > 1 and len(set(counts)) == 1 else 0

    def cell(self, column: int | None) -> str:
        """The text in a column, or "" if the row has no such column."""
        if column is None or not 0 <= column < len(self.cells):
            return ""
        return self.cells[column]


class Table(NamedTuple):
    """Rows that share their columns."""

    rows: Iterable[Row]
    origin: Origin


class Page(NamedTuple):
    """Lines of text, some of which may be rows of real tables."""

    lines: list[str]
    table_rows: dict[int, Row]  # By line number.
    styles: dict[int, str]  # Of the lines in bold, and of each level of heading.
    terms_with_asides: set[str]  # Bold words with a bracket before their clue.


class Sheet(NamedTuple):
    """One of the lists in a file. Only a workbook has more than one."""

    name: str
    content: Page | Iterable[Table]
    notes: Notes
    encoding_note: str = ""
    comments: Sequence[tuple[int, str]] = ()  # A CSV file's # lines, by number.


class Source(NamedTuple):
    """Which columns of a table a word and its clue were taken from."""

    table: int  # The number of its first row.
    has_header: bool
    word: str  # The column's number, counted from 1.
    word_heading: str
    clue: str = ""
    clue_heading: str = ""


class Candidate(NamedTuple):
    """A word and its clue as they stand in the file, not yet checked."""

    number: int
    word: str
    clue: str
    form: Form
    is_highlighted: bool
    is_quoted: bool
    column: int | None  # Counted from 0. A typed word and its clue stand in none.
    source: Source | None  # With none, there was no choice of columns.


def share(items: Sequence[Item], test: Callable[[Item], object]) -> float:
    """How many of the items pass the test, from 0 to 1."""
    return sum(bool(test(item)) for item in items) / len(items) if items else 0


def has_letters(text: str) -> bool:
    """Whether a cell holds more than a number, a date or nothing."""
    return any(map(str.isalpha, text))


def word_count(text: str) -> int:
    """How many words a text has, going by its spaces."""
    return len(text.split())
