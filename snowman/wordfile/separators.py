"""What stands between a word and its clue, in a line and in a whole text."""

import re
from collections import Counter

from snowman.wordfile.bullets import DASH, without_bullet
from snowman.wordfile.rows import word_count

QUOTED = re.compile(r'"[^"]*(?:""[^"]*)*"|[“„][^“„”]*[“”]')

# These end a word in any line.
_END_OF_WORD = re.compile(
    "|".join(
        [
            r"(?<!\d):|:(?!\d)",  # A colon, but not the one in 10:30.
            rf" {DASH}{{1,2}}(?: |$)",  # A dash with spaces round it.
            r" (?:=>?|->|→|\|) |(?<=\w)= | =(?=\w)",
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
    "dash": rf"(?<=\w)(?:[\u2013\u2014]|--+|{DASH} )| {DASH}(?=\w)",
    "marks": r"(?://+|#+|~+)(?=\w)| (?://+|~+|-{3,}) ",  # As Quizlet allows.
    "part of speech": r" (?=(?:n|v|vt|vi|adj|adv|prep|conj|pron)\. ?\w)",
    "script": r"(?<=[a-z]) (?=[\u3040-\u9fff\uac00-\ud7af])",
}
PATTERNS = {name: re.compile(pattern) for name, pattern in _HABITS.items()}


def split_clue(text: str) -> tuple[str, str]:
    """What stands before and after the first separator outside quotes."""
    quoted = QUOTED.match(text)
    separator = _END_OF_WORD.search(text, quoted.end() if quoted else 0)
    if not separator:
        return text, ""
    clue = "" if "#" in separator[0] else text[separator.end() :]
    return text[: separator.start()].strip(), clue.strip()


def unquoted(text: str) -> str:
    """The text without the quotes round it, if it has them."""
    text = text.strip()
    if text.startswith(('"', "“", "„")) and QUOTED.fullmatch(text):
        return text[1:-1].replace('""', '"')
    return text


def is_one_word(text: str) -> bool:
    """Whether the text is a single word, or is held together by quotes."""
    return word_count(text) < 2 or text != unquoted(text)


def first_separator(line: str) -> str:
    """A tab if the line has one. Else the first of the habits, ":" or nothing."""
    if "\t" in line:
        return "\t"
    text = QUOTED.sub("quoted", without_bullet(line)[:1000])
    patterns = {**PATTERNS, ":": _END_OF_WORD}
    found = {name: pattern.search(text) for name, pattern in patterns.items()}
    starts = {name: match.start() for name, match in found.items() if match}
    # A comma before a space is mere punctuation, beside a mark that is no such thing.
    has_stronger = starts.keys() & {"|", "=", ":"} or re.search(r";\S", text)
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
    if used[usual] < max(2, len(lines) / 3):
        return ""
    below_the_titles = separators[separators.index(usual) :]
    return usual if below_the_titles.count(usual) > 0.6 * len(below_the_titles) else ""
