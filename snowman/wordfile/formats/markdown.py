"""Markdown, reduced to the lines and tables that a reader would see."""

import re
from collections.abc import Callable

from snowman.wordfile.asides import has_aside
from snowman.wordfile.bullets import has_bullet, without_bullet
from snowman.wordfile.formats import html_text
from snowman.wordfile.rows import BOLD, Form, Page, Row, word_count
from snowman.wordfile.separators import split_clue

_SIGN_OF_MARKDOWN = re.compile(r"^(?:```|~~~)|\*\*\w[^*]{0,60}\*\*|\]\(http")
# As in "**cat** a small pet". One more word may be the term's own: "**give** up".
_BOLD_TERM = re.compile(r"^(\S* ?\*\*[^*:]{1,60}\*\*) +(?=\w+ \w|`|\[[a-z.]{1,4}\] \w)")
_HEADING_MARK = re.compile(r"#+(?= )")
_IN_BOLD = re.compile(r"\*\*[^*]+\*\*|__[^_]+__")
_BOLD_LINE = re.compile(rf"(?:\S+ )?(?:{_IN_BOLD.pattern})")
_LINK_TEXT = r"\[[^\]]{0,200}\]"
_FURNITURE = re.compile(
    r"(?i)```|~~~|<h\d|\[toc\]$"
    rf"|{_LINK_TEXT}: \S+$"  # Where a link leads.
    rf"|[^\w[]{{0,9}}(?:\d+\. )?{_LINK_TEXT}\(#"  # A table of contents.
    rf"|(?=.{{0,9}}(?:[←→«»]|back\b|home\])).{{0,4}}{_LINK_TEXT}\([^)]*\.md\)$"
    r"|(?:id|heading|collapsed|tags|alias|card-[a-z-]+):: "  # Logseq's own data.
)
_TABLE_RULE = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *)*\|?")
# Not Markdown by the letter, but editors take them: **cat:**pet, [[cat]], [a](b c), \1.
_LOOSE_MARKS = re.compile(
    r"(?<!<code>)(?:\*\*(\S[^*]{0,500})\*\*|\[\[([^][]+)\]\]|\[([^][]+)\]\([^()]*\))"
    r"|^\\(?=\d)"
)


def is_markdown(suffix: str, top: list[str]) -> bool:
    """Whether the file's name says so, or its text has Markdown's marks."""
    return (
        suffix in (".md", ".markdown")
        or html_text.has_web_table(top)
        or any(_SIGN_OF_MARKDOWN.search(line) or _is_table_rule(line) for line in top)
    )


def read_markdown(lines: list[str]) -> Page:
    """The lines without their marks, and the rows of any tables."""
    from markdown_it import MarkdownIt  # Slow to import, and few lists need it.

    render = MarkdownIt().renderInline
    lines = _unwrapped(_without_hidden_parts(html_text.with_plain_tables(lines)))
    page = Page([], {}, {}, set())
    for number, raw_line in enumerate(lines, start=1):
        line = raw_line.strip()
        if heading := _HEADING_MARK.match(line):
            page.styles[number] = heading[0]
        elif _BOLD_LINE.fullmatch(line):
            page.styles[number] = BOLD
        elif (term := _IN_BOLD.search(line)) and has_aside(line, term[0]):
            page.terms_with_asides.add(without_bullet(_shown(term[0], render)))
        is_header = "|" in line and any(map(_is_table_rule, lines[number : number + 1]))
        continues_a_table = "|" in line and number - 1 in page.table_rows
        if is_header or continues_a_table or line.startswith("|"):
            form = Form.HEADER if is_header else Form.LISTED
            page.table_rows[number] = Row(number, _cells(line, render), form)
            page.lines.append("")
        else:
            indent = " " if raw_line[:1].isspace() else ""
            page.lines.append(indent + _shown(_BOLD_TERM.sub(r"\1: ", line), render))
    return page


def _cells(line: str, render: Callable[[str], str]) -> list[str]:
    if _is_table_rule(line):
        return []
    cells = re.split(r"(?<!\\)\|", line.removeprefix("|"))
    with_breaks = (re.sub(r"<br ?/?>", "\n", cell) for cell in cells)
    return [_shown(cell.replace(r"\|", "|"), render) for cell in with_breaks]


def _unwrapped(lines: list[str]) -> list[str]:
    """The lines, with the rest of each wrapped bullet moved up to where it began."""
    joined: list[str] = []
    start = 0
    for line in lines:
        if joined and _continues(joined[start], line):
            joined[start] += " " + line.lstrip()
            joined.append("")
        else:
            start = len(joined)
            joined.append(line)
    return joined


def _continues(item: str, line: str) -> bool:
    """Whether a line is the rest of a bullet, and can be no entry or meaning."""
    text = line.strip()
    is_open = has_bullet(item.lstrip()) and len(item) < 1000 and item[-2:] != "  "
    if not is_open or not text or text[0] in "#|" or has_bullet(text):
        return False
    if split_clue(text)[1]:
        return False
    is_indented, is_lower_case = line[0].isspace(), text[0].islower()
    if split_clue(item.lstrip())[1]:
        return is_indented or (is_lower_case and " " in text)
    return is_indented and is_lower_case and word_count(item) > 3


def _without_hidden_parts(lines: list[str]) -> list[str]:
    """Blank lines in place of front matter, comments and a page's furniture."""
    shown, end = [], ""
    for number, line in enumerate(lines):
        text = line.strip()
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


def _shown(text: str, render: Callable[[str], str]) -> str:
    if re.search(r"[\[`*_\\<&]", text) and len(text) < 5000:  # Huge text is too slow.
        text = html_text.without_html(_LOOSE_MARKS.sub(r"\1\2\3", render(text)))
    return text.strip()
