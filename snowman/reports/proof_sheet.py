"""--list at a terminal: a teacher's list in its own order, with all that was done."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from snowman.text import counted, display_width, printable, wrapped_line
from snowman.view.display import Color, Display, with_blanks_spoken
from snowman.vocabulary.entry import Entry, word_key
from snowman.wordfile import Note, NoteKind, Part, Word, WordList

_LEFT_OUT, _CHECK, _PLAYED = "x", "?", " "
_COLORS = {_LEFT_OUT: Color.LOSS, _CHECK: Color.BOARD, _PLAYED: Color.NONE}
_LONGEST_RUN = 4  # Of notes that say the same. A longer one is folded.
_WIDEST_WORD = 20
_NARROWEST_CLUE = 24
_HOW_TO_MEND = (
    "To keep a line, write it like the others or put its word in double quotes. To "
    "leave one out, delete it or, in a typed list, start it with #."
)


class Teaching(NamedTuple):
    """What a lesson makes of a list's entries."""

    words: Sequence[Entry] = ()  # Each has the entry that it came from, as listed.
    remarks: Mapping[str, Sequence[str]] = {}  # By the entry, as listed.
    notes: Sequence[str] = ()  # On all of the list.
    learned: Collection[str] = ()  # The keys of the words that need no more work.


def proof_sheet(word_list: WordList, teaching: Teaching, display: Display) -> list[str]:
    """The rows of the sheet: the words and notes of each week, and then the counts."""
    findings = word_list.findings
    parts = _as_taught(findings.parts(), teaching)
    words = [item for part in parts for item in part.items if isinstance(item, Word)]
    layout = _Layout(words, teaching.learned, display)
    general = [word_list.encoding_note, *map(str, findings.general_notes)]
    general = [note for note in [*general, *teaching.notes] if note]
    blocks = [
        display.all_rows([word_list.account])
        + [row for note in general for row in layout.note(_CHECK, note)],
        *(list(layout.part(part)) for part in parts),
    ]
    signs = Counter(_sign(item) for part in parts for item in part.items)
    signs[_CHECK] += len(general)
    keys = [word.entry.key for word in words]
    counts = _counts(keys, len(findings.sections), signs, teaching.learned)
    blocks.append(display.all_rows([counts, _HOW_TO_MEND]))
    return [row for block in blocks if block for row in ["", *block]][1:]


def _as_taught(parts: list[Part], teaching: Teaching) -> list[Part]:
    """The parts, with each entry as the words that a lesson teaches for it."""
    remarks = {word_key(word): each for word, each in teaching.remarks.items()}
    taught: dict[str, list[Entry]] = {}
    for word in teaching.words:
        taught.setdefault(word_key(word.listed_as), []).append(word)

    def items_for(item: Word | Note) -> Iterator[Word | Note]:
        if isinstance(item, Note):
            yield item
            return
        listed = item.entry
        doubts = (*item.doubts, *remarks.get(listed.key, ()))
        for entry in taught.get(listed.key, [listed]):
            yield Word(item.line, listed._replace(word=entry.word), doubts)
            doubts = ()

    return [
        Part(part.heading, [each for item in part.items for each in items_for(item)])
        for part in parts
    ]


def _sign(item: Word | Note) -> str:
    if isinstance(item, Word):
        return _CHECK if item.doubts else _PLAYED
    is_left_out = item.kind.is_left_out or item.kind is NoteKind.DUPLICATE
    return _LEFT_OUT if is_left_out else _CHECK


def _counts(
    keys: list[str], weeks: int, signs: Counter[str], learned: Collection[str]
) -> str:
    """How many words there are, and how much was left out or doubted."""
    words = counted(len(set(keys)), "word", "words")
    sentences = [f"{words} in {weeks:,} weeks." if weeks > 1 else f"{words}."]
    if repeats := len(keys) - len(set(keys)):
        sentences.append(f"{counted(repeats, 'repeat is', 'repeats are')} not counted.")
    if learned:
        sentences.append(f"{len(set(keys).difference(learned)):,} still to learn.")
    for sign, fate in [(_LEFT_OUT, "left out"), (_CHECK, "to check")]:
        count = signs[sign]
        sentences.append(f"{count:,} {fate} ({sign})." if count else f"None {fate}.")
    return " ".join(sentences)


class _Layout:
    """Sets words and notes in columns: a sign, a number, the word and its clue."""

    def __init__(
        self, words: list[Word], learned: Collection[str], display: Display
    ) -> None:
        self._display = display
        self._learned = learned
        self._digits = len(str(len(words)))
        widths = (display_width(each.entry.word) for each in words if each.entry.clue)
        self._word_width = max((w for w in widths if w <= _WIDEST_WORD), default=0)
        self._indent = self._digits + 4

    def part(self, part: Part) -> Iterator[str]:
        """A part's heading and count, and its items with any long run folded."""
        if part.heading:
            size = sum(isinstance(item, Word) for item in part.items)
            heading = f"{part.heading}: {counted(size, 'word', 'words')}"
            for row in self._display.rows(heading):
                yield self._display.paint(row, Color.HEADING)
        number = 0
        for _, group in groupby(part.items, key=_what_is_said):
            run = list(group)
            is_folded = len(run) > _LONGEST_RUN
            for place, item in enumerate(run):
                if isinstance(item, Word):
                    number += 1
                    yield from self._word(number, item)
                    if place == 0 or not is_folded:
                        yield from self._doubts(item, len(run) - 1 if is_folded else 0)
                elif place < 2 or not is_folded:
                    yield from self.note(_sign(item), str(item))
            if is_folded and isinstance(last := run[-1], Note):
                more = f"and {len(run) - 2:,} more like these, up to line {last.line}"
                yield from self.note(_sign(last), more)

    def note(self, sign: str, text: str) -> list[str]:
        """The rows of a note that is on no one word."""
        rows = self._hanging(sign.ljust(self._indent), text, self._indent)
        return [self._display.paint(row, _COLORS[sign]) for row in rows]

    def _doubts(self, word: Word, also_on: int) -> Iterator[str]:
        same = f" (the same for the next {also_on:,})" if also_on else ""
        indent = self._indent + 2
        for doubt in word.doubts:
            for row in self._hanging(
                " " * indent, f"line {word.line}: {doubt}{same}", indent
            ):
                yield self._display.paint(row, _COLORS[_CHECK])

    def _word(self, number: int, word: Word) -> list[str]:
        entry, sign = word.entry, _sign(word)
        start = f"{self._display.paint(sign, _COLORS[sign])} {number:{self._digits}}. "
        learned = " (learned)" if entry.key in self._learned else ""
        if not entry.clue:
            return self._hanging(start, entry.word + learned, self._indent + 2)
        clue = entry.clue + learned
        column = self._indent + self._word_width + 2
        padding = self._word_width - display_width(entry.word)
        is_narrow = self._display.room - column < _NARROWEST_CLUE
        if self._display.plain or is_narrow or padding < 0:
            text = f"{entry.word}: {clue}"
            return self._hanging(start, text, self._indent + 2)
        start += entry.word + " " * (padding + 2)
        return self._hanging(start, clue, column)

    def _hanging(self, start: str, text: str, indent: int) -> list[str]:
        """Some text after the start of a row, and wrapped under an indent."""
        text = printable(with_blanks_spoken(text) if self._display.plain else text)
        first, *rest = wrapped_line(text, max(self._display.room - indent, 10))
        return [start + first, *(" " * indent + row for row in rest)]


def _what_is_said(item: Word | Note) -> object:
    """What the items of a run have in common."""
    return item.doubts if isinstance(item, Word) else item.remark
