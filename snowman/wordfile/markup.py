"""Markdown and HTML, reduced to the text that a reader would see."""

import html
import re

from snowman.wordfile.decoding import cleaned
from snowman.wordfile.rows import Form, Page, Row
from snowman.wordfile.webtables import has_web_table, with_plain_tables

_TAGS = "b|i|u|s|em|strong|span|font|a|sub|sup|code|small|mark|img|ruby"
_BREAKS = "br|hr|div|p|li|ul|ol|h[1-6]|details|summary|center"
_SIGN_OF_HTML = re.compile(rf"</(?:{_TAGS}|{_BREAKS})>|\S<br ?/?>|&nbsp;|\[sound:")
_SIGN_OF_MARKDOWN = re.compile(r"^(?:```|~~~)|\*\*\w[^*]{0,60}\*\*|\]\(http")
# As in "**cat** a small pet". One more word may be the term's own: "**give** up".
_BOLD_TERM = re.compile(r"^(\S* ?\*\*[^*:]{1,60}\*\*) +(?=\w+ \w|`|\[[a-z.]{1,4}\] \w)")
_HEADING_MARK = re.compile(r"#+(?= )")
_BOLD_LINE = re.compile(r"(?:\S+ )?\*\*[^*]+\*\*")
_LINK_TEXT = r"\[[^\]]{0,200}\]"
_FURNITURE = re.compile(
    r"(?i)```|~~~|<h\d|\[toc\]$"
    rf"|{_LINK_TEXT}: \S+$"  # Where a link leads.
    rf"|[^\w[]{{0,9}}(?:\d+\. )?{_LINK_TEXT}\(#"  # A table of contents.
    rf"|(?=.{{0,9}}(?:[←→«»]|back\b|home\])).{{0,4}}{_LINK_TEXT}\([^)]*\.md\)$"
    r"|(?:id|heading|collapsed|tags|alias|card-[a-z-]+):: "  # Logseq's own data.
)
_TABLE_RULE = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *)*\|?")

# Each pattern's first group is what stays. The lengths keep a huge line quick.
_INLINE = [
    re.compile(r"!\[[^\]]{0,200}\]\([^)]{0,500}\)()"),  # A picture.
    re.compile(r"\[\[([^\]]{1,200})\]\]"),
    re.compile(r"\[([^\]]{1,200})\]\((?:[^()]|\([^()]{0,99}\)){0,500}\)"),  # A link.
    re.compile(r"`([^`]{1,200})`"),
    re.compile(r"(?<![\\*])\*\*(?=[^\s*]|\*\w)(.{1,500}?)\*\*(?!\*)"),
    re.compile(r"(?<![\w\\*])\*([^\s*](?:[^*]{0,500}[^\s*\\])?)\*(?![\w*])"),
    re.compile(r"(?<![\w\\])__?([^\s_](?:[^_]{0,500}[^\s_\\])?)__?(?!\w)"),
    re.compile(r"\\([^\w\s]|\d+\.)"),
]


def has_html(lines: list[str]) -> bool:
    """Whether the lines use HTML, and do not merely mention a tag."""
    return any(map(_SIGN_OF_HTML.search, lines))


def without_html(text: str) -> str:
    """A field without its tags, its sounds and Anki's gaps."""
    text = re.sub(r"<rt>[^<]*</rt>|<!--.{0,500}?-->|\[sound:[^\]]{0,200}\]", "", text)
    text = re.sub(rf"(?i)</?(?:{_TAGS})\b[^<>]*>", "", text)
    text = re.sub(rf"(?i)</?(?:{_BREAKS})\b[^<>]*>", " ", text)
    text = re.sub(r"\{\{c\d+::([^:{}]*)[^{}]{0,200}\}\}", r"\1", text)
    text = re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)
    return cleaned(text)


def is_markdown(suffix: str, top: list[str]) -> bool:
    """Whether the file's name says so, or its text has Markdown's marks."""
    return (
        suffix in (".md", ".markdown")
        or has_web_table(top)
        or any(_SIGN_OF_MARKDOWN.search(line) or _is_table_rule(line) for line in top)
    )


def read_markdown(lines: list[str]) -> Page:
    """The lines without their marks, and the rows of any tables."""
    lines = _without_hidden_parts(with_plain_tables(lines))
    table_rows, styles = {}, {}
    for number, line in enumerate(map(str.strip, lines), start=1):
        if heading := _HEADING_MARK.match(line):
            styles[number] = heading[0]
        elif _BOLD_LINE.fullmatch(line):
            styles[number] = "bold"
        above_rule = "|" in line and any(
            map(_is_table_rule, lines[number : number + 1])
        )
        if _is_table_rule(line):
            table_rows[number] = Row(number, ())
        elif (
            above_rule or line[:1] == "|" or ("|" in line and number - 1 in table_rows)
        ):
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|"))
            form = Form.HEADER if above_rule else Form.LISTED
            table_rows[number] = Row(number, [_shown(c).strip() for c in cells], form)
    return Page(list(map(_shown_line, lines)), table_rows, styles)


def _shown_line(line: str) -> str:
    indent = " " if line[:1].isspace() else ""
    return indent + _shown(_BOLD_TERM.sub(r"\1: ", line.strip())).strip()


def _without_hidden_parts(lines: list[str]) -> list[str]:
    """Blank lines in place of front matter, comments and a page's furniture."""
    shown, end = [], ""
    for number, line in enumerate(map(str.rstrip, lines)):
        text = line.lstrip()
        if end:
            end = "" if end in text else end
            line = ""
        elif number == 0 and text == "---" and _starts_with_settings(lines):
            line, end = "", "---"
        elif text.startswith("<!--") and "-->" not in text:
            line, end = "", "-->"
        elif _FURNITURE.match(text):
            line = ""
        shown.append(line)
    return shown


def _starts_with_settings(lines: list[str]) -> bool:
    settings = ("title:", "tags:", "layout:", "date:", "author:", "aliases:")
    is_closed = "---" in map(str.strip, lines[2:30])
    return is_closed and any(s.startswith(settings) for s in lines[1:5])


def _is_table_rule(line: str) -> bool:
    return "|" in line and bool(_TABLE_RULE.fullmatch(line.strip()))


def _shown(text: str) -> str:
    if re.search(r"[\[`*_\\]", text):
        for pattern in _INLINE:
            text = pattern.sub(r"\1", text)
    return without_html(text) if "<" in text or "&" in text else text
