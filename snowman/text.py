"""Making text safe to print, and fitting it to a screen."""

import re
import unicodedata

# Invisible, but part of the spelling in Persian and in the scripts of India.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_STRAY_JOINER = f"(?<![\u0600-\u0dff])[{JOINERS}]"


def without_invisibles(text: str) -> str:
    """The text with odd spaces made plain, and zero-width characters removed."""
    if text.isascii():
        return text
    replacements = {"Zs": " ", "Cf": ""}  # Unicode's "space" and "format" classes.
    for character in set(text):
        kind = unicodedata.category(character)
        if kind in replacements and character not in JOINERS:
            text = text.replace(character, replacements[kind])
    return re.sub(_STRAY_JOINER, "", text)


def is_printable(text: str) -> bool:
    """Whether a terminal will take all of the text as text."""
    return text.isprintable() or all(c.isprintable() or c in JOINERS for c in text)


def printable(text: str) -> str:
    """The text with "?" for anything that a terminal might take as a command."""
    if text.isprintable():
        return text
    return "".join(c if is_printable(c) else "?" for c in text)


def shortened(text: str, limit: int) -> str:
    """The text, with its middle cut out if it is longer than the limit."""
    half = limit // 2
    return text if len(text) <= limit else f"{text[:half]}...{text[-half:]}"


def counted(number: int, one: str, many: str) -> str:
    """A number with its noun: "1 guess", "2 guesses"."""
    return f"{number:,} {one if number == 1 else many}"


def columns(text: str) -> int:
    """How wide the text is on screen, where a Chinese character counts twice."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(
        2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in spacing
    )


def wrapped(
    pieces: list[str], width: int, gap: str = " ", indent: int = 0
) -> list[str]:
    """The pieces joined into lines of at most `width`. No piece is ever split."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        if columns(lines[-1] + gap + piece) <= width:
            lines[-1] += gap + piece
        else:
            lines.append(" " * min(indent, width - columns(piece)) + piece)
    return lines
