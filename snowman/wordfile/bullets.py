"""The bullets and numbers that people put in front of their words."""

import re

DASH = r"[-\u2010-\u2015\u2212]"  # The hyphen, and all its longer relatives.

# Patterns are left uncompiled, as most lists never need them.
_MARKER = "|".join(
    [
        r"[•◦‣·∙▪▫●○■□◆►➢→✓✔☐]",
        r"[\uf000-\uf0ff]|o\t",  # Word's own bullets, once saved as text.
        rf"(?:{DASH}|[*+>])(?=\s|\w\w)",  # - cat    *cat
        rf"\(?\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d)|\t| {DASH} )",  # 1.    (2)    3 - cat
        r"\(?[a-zA-Z]\)",  # a)    (b)
        r"\[(?:\d+|[ xX])\]",  # [1]    [x]
    ]
)
_MARKERS = rf"(?:(?:{_MARKER})\s*){{1,3}}"

# "7 dwarfs" and "T. rex" are entries, unless the whole list counts in that style.
_COUNTING_STYLES = {
    ("1 ", "2 "): r"\d+ ",
    ("i.", "ii."): r"(?i)[ivxl]+\.\s",
    ("i)", "ii)"): r"(?i)[ivxl]+\)\s",
    ("a.", "b."): r"(?i)[a-z]\.\s",
}


def without_marker(text: str) -> str:
    """The text without the bullet or number in front of it."""
    marker = None if text[:2].isalpha() else re.match(_MARKERS, text)
    return text[marker.end() :] if marker else text


def counting_style(lines: list[str]) -> str | None:
    """The pattern of a list's numbering, if it is one that entries can resemble."""
    starts = [line.lstrip().lower() for line in lines[:10]]
    for labels, pattern in _COUNTING_STYLES.items():
        if all(any(start.startswith(label) for start in starts) for label in labels):
            return pattern
    return None
