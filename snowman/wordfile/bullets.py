"""The bullets and numbers that people put in front of their words."""

import re
from collections import Counter

from snowman.text import DASH

TIGHT_DASH = re.compile(rf"{DASH}\w")  # A bullet in "-cat", but not in "-ing words".

_BULLET = "|".join(
    [
        r"[•◦‣·∙▪▫●○■□◆►➢→✓✔☐]",
        r"[\uf000-\uf0ff]",  # Word's own bullets, once saved as text.
        rf"(?:{DASH}|[*+>])(?=\s|\w\w)",  # - cat    *cat
        rf"\(?\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d)|\t| {DASH} )",  # 1.    (2)    3 - cat
        r"[a-zA-Z]\)|\([a-zA-Z]\)(?![a-z])",  # a) and (b), but not (s)he
        r"\[(?:\d+|[ xX])\]",  # [1]    [x]
    ]
)
_BULLETS = re.compile(rf"(?:(?:{_BULLET})\s*){{1,3}}")

# "7 dwarfs" and "T. rex" are entries, unless the whole list counts in that style.
_COUNTING_STYLES = {
    ("1 ", "2 "): r"\d+ ",
    ("i.", "ii."): r"(?i)[ivxl]+\.\s",
    ("i)", "ii)"): r"(?i)[ivxl]+\)\s",
    ("(a)", "(b)"): r"(?i)\([a-z]\)",
    ("a.", "b."): r"(?i)[a-z]\.\s",
}
_MARKED = re.compile(r"[^\w\s¿¡]{1,3} \w")
_NUMBER_RUN_IN = re.compile(r"^\d+(?=[^\W\d]{3})")  # 1cat, but not 1st


def without_bullet(text: str) -> str:
    """The text without the bullet or number in front of it."""
    bullet = None if text[:2].isalpha() else _BULLETS.match(text)
    return text[bullet.end() :] if bullet else text


def has_bullet(text: str) -> bool:
    """Whether a bullet or a number stands in front of the text."""
    return without_bullet(text) != text


def doubtful_bullet(lines: list[str]) -> re.Pattern[str] | None:
    """A list's own bullet or numbering, if it is one that entries can resemble."""
    starts = [line.lower() for line in lines[:10]]
    for labels, pattern in _COUNTING_STYLES.items():
        if all(any(start.startswith(label) for start in starts) for label in labels):
            return re.compile(pattern)
    if own := _own_bullet(lines):
        return own
    # Word's hollow bullet is the letter o. Alone, that is a word with a clue.
    if sum(line.startswith("o\t") or has_bullet(line) for line in lines) > 1:
        return re.compile("o\t")
    return None


def _own_bullet(lines: list[str]) -> re.Pattern[str] | None:
    """A mark that nearly every line starts with, or numbers that touch the words."""
    nearly_all = max(2, 0.8 * len(lines))
    after_numbers = {
        _NUMBER_RUN_IN.sub("", line) for line in lines if _NUMBER_RUN_IN.match(line)
    }
    if len(after_numbers) > nearly_all:  # Ordinals would repeat their endings.
        return _NUMBER_RUN_IN
    marks = Counter(line.split(" ")[0] for line in lines if _MARKED.match(line))
    for mark, count in marks.items():
        if count > nearly_all and not has_bullet(f"{mark} "):
            return re.compile(f"{re.escape(mark)} ")
    return None
