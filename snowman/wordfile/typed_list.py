"""Lists typed as plain text: an entry a line, perhaps with a clue."""

import re
from collections.abc import Iterator

from snowman.entry import Row, WordListError
from snowman.wordfile.bullets import DASH, counting_style, without_marker
from snowman.wordfile.notes import Notes

_QUOTED = r'"[^"]*(?:""[^"]*)*"|[“„][^“„”]*[“”]'
_END_OF_WORD = "|".join(
    [
        r"(?<!\d):|:(?!\d)",  # A colon, but not the one in 10:30.
        rf" {DASH}{{1,2}}(?: |$)",  # A dash with spaces round it.
        r" #(?: |$)",  # A comment.
    ]
)
_UNDERLINE = rf"(?:{DASH}|[=_~*]){{2}}[-=_~*\u2010-\u2015 ]*"

_AMBIGUOUS = (
    "line {} has a comma or semicolon that could mean several things. Put each "
    "entry on its own line, a clue after a colon (apple: a red fruit), or a "
    'phrase in double quotes ("ready, set, go")'
)


def plain_rows(lines: list[str], notes: Notes) -> Iterator[Row]:
    """The words and clues of a plain list."""
    counting = counting_style(lines)
    for number, line in _entry_lines(lines, notes):
        if counting and (marker := re.match(counting, line)):
            line = line[marker.end() :].lstrip()
        word, _, clue = line.partition(": ")
        if word.replace("'", "").isalpha() and "\t" not in clue:
            yield number, word, _unquoted(clue)  # Most lines need no more work.
            continue
        for part in _side_by_side(line):
            yield from _rows_in(number, without_marker(part).strip(), notes)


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
        underlined = may_be_title and _is_underlined(lines, number)
        if underlined:
            underline_number = number + 1
        if underlined or (may_be_title and line.endswith(":")):
            notes.add(number, "not played: it is a title")
        else:
            yield number, line


def _is_underlined(lines: list[str], number: int) -> bool:
    below = lines[number].strip() if number < len(lines) else ""
    return not below[:1].isalpha() and bool(re.fullmatch(_UNDERLINE, below))


def _side_by_side(line: str) -> list[str]:
    """The parts of a line, where a numbered list is set in several columns."""
    if "\t" in line and re.match(r"\d+[.)]", line):
        return re.split(r"\t(?=\d+[.)]\s)", line)
    return [line]


def _rows_in(number: int, text: str, notes: Notes) -> Iterator[Row]:
    """A word with its clue, or several words."""
    if "\t" in text:
        word, clue, *others = filter(None, map(str.strip, text.split("\t")))
        if others:
            notes.add(number, "the text after the clue is left out")
        words = [re.sub(rf"(?::| {DASH})$", "", word)]
    else:
        head, clue = _split_clue(text)
        words = _split_words(number, head, has_clue=bool(clue))
    for word in words:
        yield number, _unquoted(word), _unquoted(clue)


def _split_clue(text: str) -> tuple[str, str]:
    """What stands before and after the first separator outside quotes."""
    quoted = re.match(_QUOTED, text)
    separator = re.compile(_END_OF_WORD).search(text, quoted.end() if quoted else 0)
    if not separator:
        return text, ""
    is_comment = "#" in separator.group()
    return text[: separator.start()], "" if is_comment else text[separator.end() :]


def _split_words(number: int, text: str, *, has_clue: bool) -> list[str]:
    """One entry, or several that are each a single word or in quotes."""
    # A semicolon inside an escape code separates nothing.
    if ("," not in text and ";" not in text) or not text.isprintable():
        return [text]
    found = re.findall(rf"(?:{_QUOTED}|[^,;])+", text)
    items = [without_marker(item.strip()) for item in found if item.strip()]
    has_phrase = any(" " in item and item == _unquoted(item) for item in items)
    if len(items) > 1 and (has_phrase or has_clue):
        raise WordListError(_AMBIGUOUS.format(number))
    return items or [text]  # A line of bare commas gets its note like any other.


def _unquoted(text: str) -> str:
    text = text.strip()
    if text.startswith(('"', "“", "„")) and re.fullmatch(_QUOTED, text):
        return text[1:-1].replace('""', '"')
    return text
