"""Glossaries that give a word on one line and its meaning below it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

from snowman.language.shorthand import is_shorthand
from snowman.wordfile.bullets import has_bullet, without_bullet
from snowman.wordfile.cell_kinds import differ_in_script, is_code
from snowman.wordfile.column_names import Role, is_label, label_role
from snowman.wordfile.notes import A_REMARK, Notes
from snowman.wordfile.rows import (
    SAMPLE,
    Origin,
    Page,
    Row,
    Table,
    has_letters,
    share,
    word_count,
)
from snowman.wordfile.separators import first_separator, is_one_word, split_clue
from snowman.wordfile.titles import is_heading, is_initial, is_order, is_sentence

_FEWEST_ENTRIES = 4
_LONGEST_LINE = 400  # Too long for a clue, so the rest cannot matter.
_USUAL_LINES_BELOW = 3  # With more, these are headings over lists.
_SMALL_WORDS = {"a", "an", "the", "and", "or", "of", "in", "on", "at", "to", "for"}
_SMALL_WORDS |= {"with", "from", "by", "is", "as", "de", "la", "le", "et", "und", "der"}


class Line(NamedTuple):
    """A line with letters in it, and whatever could mark it as a term."""

    number: int
    text: str
    place: int  # Among such lines, from 0.
    has_style: bool  # The one that is being tried, such as bold.
    has_bullet: bool
    is_indented: bool
    follows_a_gap: bool


Layout = Callable[[Line], bool]  # Whether a line is a term.

_PLAIN_LAYOUTS: list[Layout] = [
    lambda line: bool(_labelled(line.text, Role.WORD)),
    lambda line: not line.is_indented,
    lambda line: line.follows_a_gap,
    lambda line: line.place % 2 == 0,
    lambda line: line.place % 2 == 1,
]


def glossary_table(page: Page, notes: Notes) -> Table | None:
    """The terms and their meanings, if the page is such a glossary."""
    styles = dict.fromkeys(islice(page.styles.values(), SAMPLE))
    for style in [*styles, None]:
        top = list(islice(_lines(page, style), SAMPLE))
        for layout in [_has_style] if style else _PLAIN_LAYOUTS:
            if _is_glossary(list(_blocks(top, layout))):
                blocks = _blocks(_lines(page, style), layout)
                return Table(_rows(blocks, layout, notes), Origin.PAIRS)
    return None


def _has_style(line: Line) -> bool:
    return line.has_style


def _lines(page: Page, style: str | None) -> Iterator[Line]:
    """The lines with letters, but for comments and for headings of another style."""
    place, follows_a_gap = 0, True
    for number, raw_line in enumerate(page.lines, start=1):
        has_style = page.styles.get(number, "") == style
        text = raw_line[:_LONGEST_LINE].strip()
        text = text.lstrip("# ") if has_style else text
        is_text = has_letters(text) and not text.startswith("#")
        if is_text:
            marks = (has_style, has_bullet(text), raw_line[0].isspace(), follows_a_gap)
            yield Line(number, without_bullet(text), place, *marks)
            place += 1
        follows_a_gap = not is_text


def _blocks(lines: Iterable[Line], is_term: Layout) -> Iterator[list[Line]]:
    """Each term with the lines below it. The first block may be only titles."""
    block: list[Line] = []
    for line in lines:
        if is_term(line) and block:
            yield block
            block = []
        block.append(line)
    if block:
        yield block


def _is_glossary(blocks: list[list[Line]]) -> bool:
    full = [block for block in blocks if len(block) > 1]
    enough = max(_FEWEST_ENTRIES, 0.85 * len(full), len(blocks) / 2)
    labelled = [block for block in full if _labelled_meaning(block)]
    if sum(_may_be_term(_term(block)) for block in labelled) >= enough:
        return True
    if share(full, lambda block: is_shorthand(block[1].text)) > 0.5:
        return False  # "grey or gray" is longer than a word, but is no meaning.
    if sum(map(_is_definition, full)) < enough or share(full, _are_titles) > 0.5:
        return False
    return median(map(len, full)) <= 1 + _USUAL_LINES_BELOW


def _are_titles(block: list[Line]) -> bool:
    """Whether two lines are both names, with nothing to mark the first as a term."""
    first, second = block[:2]
    is_marked = first.has_style or second.is_indented or len(block) > 2
    is_title = all(not w[0].islower() or w in _SMALL_WORDS for w in second.text.split())
    is_named = first.text[0].isupper() and second.text[0].isupper()
    return is_title and is_named and not is_marked


def _is_definition(block: list[Line]) -> bool:
    term, meaning = _term(block), _meaning(block)
    if not meaning or not _may_be_term(term) or is_order(meaning):
        return False
    is_same_script = not differ_in_script(term, meaning)
    if is_same_script and not _is_longer(meaning, term):
        return False
    return not any(_is_an_entry(line, term) for line in block[1:3])


def _is_longer(meaning: str, term: str) -> bool:
    if " " not in meaning and not meaning.isascii():  # Chinese has no spaces.
        return len(meaning) > max(15, 3 * len(term))
    are_words = "," in meaning and share(meaning.split(","), is_one_word) > 0.6
    reads_as_a_clue = term.islower() and meaning[0].isupper() and not meaning.istitle()
    most_words = 2 if reads_as_a_clue else word_count(term) + 1
    return word_count(meaning) > most_words and not are_words


def _is_an_entry(line: Line, term: str) -> bool:
    """Whether a line shows that the term above it is only the heading of a list."""
    if line.has_bullet and not line.is_indented:
        return True
    head, clue = split_clue(line.text)
    if "\t" in line.text or (clue and word_count(head) < 3):
        return not (is_label(head) or head.startswith("("))  # "Example: ..." is none.
    is_short = word_count(line.text) < 3 and len(line.text) < 16
    return is_short and not (is_code(line.text) or differ_in_script(term, line.text))


def _may_be_term(text: str) -> bool:
    has_its_clue = first_separator(text) not in ("", ",") and not text.endswith(":")
    is_title = is_heading(text) or is_sentence(text) or is_initial(text)
    return word_count(text) < 6 and not (has_its_clue or is_title)


def _term(block: list[Line]) -> str:
    return _labelled(block[0].text, Role.WORD) or block[0].text


def _meaning(block: list[Line]) -> str:
    """The labelled one, or else the first line that is no mere pronunciation."""
    texts = (line.text for line in block[1:] if not is_code(line.text))
    return _labelled_meaning(block) or next(texts, "")


def _labelled_meaning(block: list[Line]) -> str:
    meanings = (_labelled(line.text, Role.CLUE) for line in block[1:])
    return next(filter(None, meanings), "")


def _labelled(text: str, role: Role) -> str:
    """What follows a label such as "Meaning:", if the text has one of that role."""
    label, rest = split_clue(text)
    return rest if rest and label_role(label) is role else ""


def _rows(blocks: Iterable[list[Line]], is_term: Layout, notes: Notes) -> Iterator[Row]:
    is_first = True
    for block in blocks:
        term = block[0]
        if not is_term(term):
            notes.leave_out_title(term.number, term.text)
            continue
        if is_first:
            notes.explain(
                term.number, "each word's clue is read from the line below it"
            )
            is_first = False
        word, clue = split_clue(_term(block))
        clue = clue or _meaning(block)
        for line in block[1:]:
            if not line.text.endswith(clue):
                notes.leave_out(line.number, line.text, A_REMARK)
        yield Row(term.number, [word, clue])
