"""Lists typed as plain text: an entry a line, perhaps with a clue."""

import re
from collections.abc import Iterator

from snowman.entry import Row, WordListError
from snowman.notes import Notes

# These patterns are left uncompiled, as most lists never need them.
_DASH = r"[-\u2010-\u2015\u2212]"
# Word's own bullets are \uf0xx, and a letter o before a tab.
_BULLET = rf"[•◦‣·∙▪▫●○■□◆►➢→✓✔☐\uf000-\uf0ff]|(?:{_DASH}|[*+>])(?=\s|\w\w)|o\t"
_NUMBER = rf"\(?\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d)|\t| {_DASH} )|\[\d+\]|\(?[a-zA-Z]\)"
_MARKERS = rf"(?:(?:{_BULLET}|{_NUMBER}|\[[ xX]\])\s*){{1,3}}"

# "7 dwarfs" and "T. rex" are entries, unless the list counts in that style.
_COUNTING_STYLES = {
    ("1 ", "2 "): r"\d+ ",
    ("i.", "ii."): r"(?i)[ivxl]+\.\s",
    ("i)", "ii)"): r"(?i)[ivxl]+\)\s",
    ("a.", "b."): r"(?i)[a-z]\.\s",
}

_QUOTED = r'"[^"]*(?:""[^"]*)*"|[“„][^“”]*[“”]'
# A colon inside a time such as 10:30 starts no clue.
_SEPARATOR = rf"(?<!\d):|:(?!\d)| {_DASH}{{1,2}}(?: |$)| #(?: |$)"
_UNDERLINE = rf"(?:{_DASH}|[=_~*]){{2}}[-=_~*\u2010-\u2015 ]*"

_AMBIGUOUS = (
    "line {} has a comma or semicolon that could mean several things. Put each "
    "entry on its own line, a clue after a colon (apple: a red fruit), or a "
    'phrase in double quotes ("ready, set, go")'
)


def plain_rows(lines: list[str], notes: Notes) -> Iterator[Row]:
    """The words and clues of a plain list."""
    counting = _counting_style(lines)
    for number, line in _entry_lines(lines, notes):
        if counting and (marker := re.match(counting, line)):
            line = line[marker.end() :].lstrip()
        word, _, clue = line.partition(": ")
        if word.replace("'", "").isalpha() and "\t" not in clue:
            yield number, word, _unquoted(clue)  # Most lines need no more work.
        else:
            yield from _parse_line(number, line, notes)


def without_marker(text: str) -> str:
    """The text without the bullet or number in front of it."""
    marker = None if text[:2].isalpha() else re.match(_MARKERS, text)
    return text[marker.end() :] if marker else text


def _entry_lines(lines: list[str], notes: Notes) -> Iterator[tuple[int, str]]:
    """Each line with its number, but no blank lines, comments or titles."""
    first, after_gap, underline_number = True, False, 0
    for number, raw_line in enumerate(lines, start=1):
        line = raw_line.strip()
        if not line:
            after_gap = True
            continue
        if line.startswith("#") or number == underline_number:
            continue
        # Further down, only the likes of "Bonus words:" after a gap is a title.
        may_be_title = first or (after_gap and " " in line)
        first = after_gap = False
        if may_be_title and _is_underlined(lines, number):
            underline_number = number + 1
            notes.add(number, "not played: it is a title")
        elif may_be_title and line.endswith(":"):
            notes.add(number, "not played: it is a title")
        else:
            yield number, line


def _is_underlined(lines: list[str], number: int) -> bool:
    below = lines[number].strip() if number < len(lines) else ""
    return not below[:1].isalpha() and bool(re.fullmatch(_UNDERLINE, below))


def _counting_style(lines: list[str]) -> str | None:
    """The pattern of the list's numbering, if it is one that entries resemble."""
    starts = [line.lstrip().lower() for line in lines[:10]]
    for labels, pattern in _COUNTING_STYLES.items():
        if all(any(start.startswith(label) for start in starts) for label in labels):
            return pattern
    return None


def _parse_line(number: int, line: str, notes: Notes) -> Iterator[Row]:
    if "\t" in line and re.match(r"\d+[.)]", line):
        # Numbered entries may stand side by side, in columns.
        parts = re.split(r"\t(?=\d+[.)]\s)", line)
    else:
        parts = [line]
    for part in parts:
        text = without_marker(part).strip()
        if "\t" in text:
            word, *clues = filter(None, map(str.strip, text.split("\t")))
            if len(clues) > 1:
                notes.add(number, "the text after the clue is left out")
            word = re.sub(rf"(?::| {_DASH})$", "", word)
            yield number, _unquoted(word), _unquoted(clues[0])
        else:
            head, clue = _split_clue(text)
            for word in _split_words(number, head, has_clue=bool(clue)):
                yield number, word, _unquoted(clue)


def _split_clue(text: str) -> tuple[str, str]:
    """What stands before and after the first separator outside quotes."""
    quoted = re.match(_QUOTED, text)
    separator = re.compile(_SEPARATOR).search(text, quoted.end() if quoted else 0)
    if not separator:
        return text, ""
    is_comment = "#" in separator.group()
    return text[: separator.start()], "" if is_comment else text[separator.end() :]


def _split_words(number: int, text: str, *, has_clue: bool) -> list[str]:
    """One entry, or several that are each a single word or in quotes."""
    # A semicolon inside an escape code separates nothing.
    if ("," not in text and ";" not in text) or not text.isprintable():
        return [_unquoted(text)]
    found = re.findall(rf"(?:{_QUOTED}|[^,;])+", text)
    items = [without_marker(item.strip()) for item in found if item.strip()]
    has_phrase = any(" " in item and item == _unquoted(item) for item in items)
    if len(items) > 1 and (has_phrase or has_clue):
        raise WordListError(_AMBIGUOUS.format(number))
    return [_unquoted(item) for item in items]


def _unquoted(text: str) -> str:
    text = text.strip()
    if text.startswith(('"', "“", "„")) and re.fullmatch(_QUOTED, text):
        return text[1:-1].replace('""', '"')
    return text
