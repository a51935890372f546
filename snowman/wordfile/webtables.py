"""HTML tables, which Markdown allows, turned into Markdown's own."""

import re

_START = re.compile(r"(?i)<table\b[^<>]*>\s*<(?:tr|thead|tbody|caption|col)")
_TABLE = re.compile(rf"{_START.pattern}.*?(?:</table>|\Z)", re.DOTALL)
_ROW_START = re.compile(r"(?i)(?=<tr\b)")
_CELL_START = re.compile(r"(?i)<t[dh]\b[^<>]*>")
_STRUCTURE = re.compile(r"(?i)</?t(?:able|head|body|foot|r|d|h)\b[^<>]*>")


def has_web_table(lines: list[str]) -> bool:
    """Whether the lines have a table, and do not merely mention its tag."""
    return bool(_START.search("\n".join(lines)))


def with_plain_tables(lines: list[str]) -> list[str]:
    """The lines, with each HTML row as "|cat|It purrs" on the line where it began."""
    return _TABLE.sub(_plain_table, "\n".join(lines)).split("\n")


def _plain_table(table: re.Match[str]) -> str:
    return "".join(map(_plain_row, _ROW_START.split(table[0])))


def _plain_row(row: str) -> str:
    cells = (_STRUCTURE.sub("", cell) for cell in _CELL_START.split(row)[1:])
    text = "|".join(" ".join(cell.replace("|", r"\|").split()) for cell in cells)
    # Empty rows fill its other lines, so that the table stays in one piece.
    return f"|{text}\n" + "|\n" * (row.count("\n") - 1)
