"""Making text safe to print, and fitting it to a screen."""

import math
import re
import unicodedata

BLANK = "___"  # What stands in a clue for its word.
DASH = r"[-\u2010-\u2015\u2212]"  # The hyphen, and all its longer relatives.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"

# Invisible, but part of the text: joiners in Persian, in the scripts of India and
# in emoji, and the tags that turn a black flag into Scotland's.
_EMOJI = "\u2190-\u2bff\ufe0f\U0001f000-\U0001faff"
_TAGS = "\U000e0020-\U000e007f"
_MEANT = f"((?<=[\u0600-\u0dff{_EMOJI}])[{JOINERS}]|(?<=\U0001f3f4)[{_TAGS}]+)"

# Unicode adds emoji and Chinese characters here, after any one Python was made.
_NEW_SIGNS = "\U0001f000-\U0003fffd"

# What a word processor makes of the keyboard's apostrophe, quotes and hyphen.
_KEYBOARD_FORMS = str.maketrans("’‘ʼʻ´`“”‐‑–—", "''''''\"\"----")


def keyboard_form(text: str) -> str:
    """The text without curly or full-width forms."""
    return unicodedata.normalize("NFKC", text.translate(_KEYBOARD_FORMS))


def normalized(typed: str) -> str:
    """A line as commands and choices are named: in its keyboard form, in lower case."""
    return keyboard_form(typed).lower()


def without_invisibles(text: str) -> str:
    """The text with odd spaces made plain, and zero-width characters removed."""
    if text.isascii():
        return text
    replacements = {"Zs": " ", "Cf": ""}  # Unicode's "space" and "format" classes.
    table = {ord(c): replacements.get(unicodedata.category(c), c) for c in set(text)}
    pieces = re.split(_MEANT, text)
    pieces[::2] = [piece.translate(table) for piece in pieces[::2]]
    return "".join(pieces)


def is_printable(text: str) -> bool:
    """Whether a terminal will take all of the text as text."""
    if text.isprintable():
        return True
    return re.sub(f"[{JOINERS}{_TAGS}{_NEW_SIGNS}]", "", text).isprintable()


def is_readable(text: str) -> bool:
    """Whether the text is printable, and none of it was lost in decoding."""
    return is_printable(text) and "\N{REPLACEMENT CHARACTER}" not in text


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


def uncolored(text: str) -> str:
    """The text without the game's own color codes."""
    return re.sub(r"\x1b\[\d+m", "", text) if "\x1b" in text else text


def display_width(text: str) -> int:
    """How wide the text is on screen, where a Chinese character counts twice."""
    text = uncolored(text)
    if _has_only_narrow_signs(text):
        return len(text)
    import wcwidth  # Slow to import, and the plain game never needs it.

    return wcwidth.width(text)


def display_height(text: str, width: int) -> int:
    """How many rows a terminal takes for a line. A wide character is never cut."""
    if _has_only_narrow_signs(text):
        return max(1, math.ceil(len(text) / width))
    import wcwidth

    rows, used = 1, 0
    for needed in map(wcwidth.width, wcwidth.iter_graphemes(text)):
        if used + needed > width:
            rows, used = rows + 1, 0
        used += needed
    return rows


def _has_only_narrow_signs(text: str) -> bool:
    """Whether it is all ASCII, and the lines and blocks that the game draws with."""
    return text.isascii() or all(c.isascii() or "─" <= c <= "▟" for c in set(text))


def wrapped_line(text: str, width: int) -> list[str]:
    """A line broken between words or, in scripts without spaces, between signs."""
    if text.isascii():
        return wrapped(text.split(" "), width)
    import wcwidth

    return wcwidth.wrap(text, width, break_on_hyphens=False)


def wrapped(
    pieces: list[str], width: int, gap: str = " ", indent: int = 0
) -> list[str]:
    """The pieces joined into lines of at most `width`. No piece is ever split."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        if display_width(lines[-1] + gap + piece) <= width:
            lines[-1] += gap + piece
        else:
            lines.append(" " * min(indent, width - display_width(piece)) + piece)
    return lines
