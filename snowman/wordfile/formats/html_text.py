"""The HTML that flashcards and Markdown may hold, as the text that it shows."""

import html
import re

from snowman.wordfile.formats.decoding import cleaned

ANY_TAG = r"[a-z][\w:-]*"
_BREAKS = "br|hr|div|p|li|ul|ol|h[1-6]|details|summary|center|t[rdh]|blockquote|pre"
_USUAL_TAGS = "b|i|u|s|em|strong|span|font|a|sub|sup|code|small|mark|img|ruby"
_SIGN = re.compile(rf"</(?:{_USUAL_TAGS}|{_BREAKS})>|\S<br ?/?>|&nbsp;|\[sound:")
_UNSEEN = re.compile(r"<(rt|style|script)\b[^<]*</\1>|<!--.{0,500}?-->|\[sound:[^][]*]")

_TABLE_START = re.compile(r"(?i)<table\b[^<>]*>\s*<(?:tr|thead|tbody|caption|col)")
_TABLE = re.compile(rf"{_TABLE_START.pattern}.*?(?:</table>|\Z)", re.DOTALL)
_STRUCTURE = re.compile(r"(?i)</?t(?:able|head|body|foot|r|d|h)\b[^<>]*>")


def has_html(lines: list[str]) -> bool:
    """Whether the lines use HTML, and do not merely mention a tag."""
    return any(map(_SIGN.search, lines))


def without_html(text: str, tags: str = _USUAL_TAGS) -> str:
    """The text without tags and sounds. The "<someone>" in a typed clue may stay."""
    text = re.sub(rf"(?i)</?(?:{_BREAKS})\b[^<>]*>", " ", _UNSEEN.sub("", text))
    text = re.sub(rf"(?i)</?(?:{tags})(?:[\s/][^<>]*)?>", "", text)
    return cleaned(re.sub(r"&#?\w{1,10};", lambda code: html.unescape(code[0]), text))


def has_web_table(lines: list[str]) -> bool:
    """Whether the lines have a table, and do not merely mention its tag."""
    return bool(_TABLE_START.search("\n".join(lines)))


def with_plain_tables(lines: list[str]) -> list[str]:
    """The lines, with each HTML row as "|cat|It purrs" on the line where it began."""
    return _TABLE.sub(_plain_table, "\n".join(lines)).split("\n")


def _plain_table(table: re.Match[str]) -> str:
    return "".join(map(_plain_row, re.split(r"(?i)(?=<tr\b)", table[0])))


def _plain_row(row: str) -> str:
    cells = [_STRUCTURE.sub("", cell) for cell in re.split(r"(?i)(?=<t[dh]\b)", row)]
    text = "|".join(" ".join(cell.replace("|", r"\|").split()) for cell in cells[1:])
    # Empty rows fill its other lines, so that the table stays in one piece.
    return f"|{text}\n" + "|\n" * (row.count("\n") - 1)
