"""What stands between a word and its clue, in a line and in a whole text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

from snowman.language.shorthand import COMMA_AND_ENDING, without_endings
from snowman.text import DASH
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.rows import share, word_count

QUOTED = re.compile(r'"[^"]*(?:""[^"]*)*"|[“„][^“„”]*[“”]')

_LONGEST_PHRASE = 6  # Words, in a phrase that stands among single ones.
_IN_BRACKETS = re.compile(r"(?<=\()[^()]{1,200}(?=\))|(?<=\[)[^][]{1,200}(?=\])")
_LATIN = r"a-zA-Z\u00c0-\u024f"
_SYLLABLES = r"\u3040-\u9fff\uac00-\ud7af"  # Chinese, Japanese and Korean.
_NOT_LATIN = rf"\u0370-\u1cff{_SYLLABLES}"

# These end a word in any line.
_END_OF_WORD = re.compile(
    "|".join(
        [
            r"::|(?<!\d):|:(?!\d)|\uff1a",  # A colon, but not the one in 10:30.
            rf" {DASH}{{1,2}}(?: |$)",  # A dash with spaces round it.
            r" (?:=>?|<?--?>|<=?>|[→←↔⇒]|\|) |(?<=\w)= | =(?=\w)",
            r" #(?: |$)",  # A comment.
        ]
    )
)

# These could be part of an entry, so they count only where most lines have them.
_HABITS = {
    ",": ",",
    ";": ";",
    "|": r" ?\|",
    "=": "(?<! )=|=(?![ >])",
    "spaces": '(?<=[^ ,;:]) {2,}(?=\\w|["“(])',
    "dash": rf"(?<=[\w)])(?:[\u2013\u2014]|--+|{DASH} )| {DASH}(?=\w)",
    "marks": r"(?://+|#+|~+)(?=\w)| (?://+|~+|-{3,}) ",  # As Quizlet allows.
    "sounds": r"(?<=[\w)]) +/[^/ ][^/]{0,60}/ +(?=\w)",  # pen /pen/ a tool
    # "snow снег", but not "T恤" or "β-carotene".
    "script": rf"(?<=[{_LATIN}).?!\]]) +(?=[{_NOT_LATIN}])"
    rf"|(?<=\S/) +(?=[{_NOT_LATIN}])"  # After a pronunciation.
    rf"|(?<=[{_LATIN}.]{{2}})[/-]?(?=[{_NOT_LATIN}])"
    rf"|(?:(?<=[{_NOT_LATIN}]{{2}})[ /-]|(?<=[{_SYLLABLES}]) )(?=[{_LATIN}])",
}
_LOOSE = ("dash", "=", "spaces", "script")


@cache
def pattern_of(separator: str) -> re.Pattern[str]:
    """Where a separator stands. That of "script" is slow to make, and seldom needed."""
    return _END_OF_WORD if separator == ":" else re.compile(_HABITS[separator])


def _possible_in(text: str, separators: Iterable[str]) -> list[str]:
    return [name for name in separators if name != "script" or not text.isascii()]


def masked(text: str) -> str:
    """The text with x where nothing separates: in brackets, and before an ending."""
    if "(" in text or "[" in text:
        text = _IN_BRACKETS.sub(_crossed_out, text)
    return COMMA_AND_ENDING.sub(_crossed_out, text) if ", " in text else text


def _crossed_out(match: re.Match[str]) -> str:
    return "x" * len(match[0])


def split_clue(text: str) -> tuple[str, str]:
    """What stands before and after the first separator outside quotes."""
    quoted = QUOTED.match(text)
    separator = _END_OF_WORD.search(masked(text), quoted.end() if quoted else 0)
    if not separator:
        return text, ""
    clue = "" if "#" in separator[0] else text[separator.end() :]
    return text[: separator.start()].strip(), clue.strip()


def split_loosely(text: str) -> tuple[str, str]:
    """The word and clue of a line that lacks the tidy separator of its neighbors."""
    outside_brackets = masked(text)
    patterns = map(pattern_of, _possible_in(text, _LOOSE))
    found = (pattern.search(outside_brackets) for pattern in patterns)
    separator = min(filter(None, found), key=re.Match.start, default=None)
    if not separator or not separator.start() or QUOTED.match(text):
        return text, ""
    word, clue = text[: separator.start()].strip(), text[separator.end() :].strip()
    # Two names joined by a dash are one entry, and so is "pre- and post-war".
    is_tight_dash = separator.re is pattern_of("dash") and " " not in separator[0]
    is_weak = is_tight_dash or separator.re is pattern_of("spaces")
    is_one_name = is_weak and clue.isascii() and word_count(clue) == 1
    return (text, "") if is_one_name or clue.startswith("and ") else (word, clue)


def cut_at(pattern: re.Pattern[str], text: str, most_cuts: int | None) -> list[str]:
    """The text cut at a separator, wherever that is outside brackets."""
    cells, start = [], 0
    for separator in islice(pattern.finditer(masked(text)), most_cuts):
        cells.append(text[start : separator.start()])
        start = separator.end()
    return [*cells, text[start:]]


def unquoted(text: str) -> str:
    """The text without the quotes round it, if it has them."""
    text = text.strip()
    if text.startswith(('"', "“", "„")) and QUOTED.fullmatch(text):
        return text[1:-1].replace('""', '"')
    return text


def is_quoted(text: str) -> bool:
    """Whether the whole text stands in double quotes, straight or curly."""
    return text.strip() != unquoted(text)


def is_one_word(text: str) -> bool:
    """Whether the text is a single word, perhaps with endings, or is in quotes."""
    return word_count(without_endings(text)) < 2 or is_quoted(text)


def are_mostly_words(items: Sequence[str]) -> bool:
    """Whether a line's items are too many and short for a word and clue, or prose."""
    return len(items) > 4 and are_short(items) and share(items, is_one_word) > 0.6


def are_short(items: Sequence[str]) -> bool:
    """Whether each item is a word, or a phrase that could stand among words."""
    return all(word_count(item) <= _LONGEST_PHRASE for item in items)


def first_separator(line: str) -> str:
    """A tab if the line has one. Else the first of the style, ":" or nothing."""
    if "\t" in line:
        return "\t"
    text = masked(QUOTED.sub("quoted", without_bullet(line)[:1000]))
    names = _possible_in(text, [*_HABITS, ":"])
    found = {name: pattern_of(name).search(text) for name in names}
    starts = {name: match.start() for name, match in found.items() if match}
    has_a_mark = starts.keys() & {"|", "=", ":"}
    if has_a_mark:
        starts.pop("script", None)
        starts.pop("sounds", None)
    # A comma before a space is mere punctuation, beside a mark that is no such thing.
    has_stronger = has_a_mark or re.search(r";\S", text)
    if has_stronger and text.find(",") == text.find(", "):
        starts.pop(",", None)
    return min(starts, key=starts.__getitem__, default="")


def usual_separator(lines: list[str]) -> str:
    """The separator that most lines use, titles and the like aside, if there is one."""
    separators = [first_separator(line) for line in lines]
    used = Counter(filter(None, separators))
    usual = max(used, key=used.__getitem__, default="")
    if len(lines) == 1:
        return usual if usual in ("=", "|", ";", "spaces") else ""
    if used[usual] >= max(2, len(lines) / 3):
        below_the_titles = separators[separators.index(usual) :]
        if below_the_titles.count(usual) > 0.6 * len(below_the_titles):
            return usual
    # Someone's own notes may have a clue on most lines, but set apart in many ways.
    is_mixed = sum(used[name] for name in (":", *_LOOSE)) > max(3, len(lines) / 2)
    return ":" if is_mixed else ""
