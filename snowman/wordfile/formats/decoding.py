"""Bytes turned into clean text."""

import re

from snowman.text import printable, shortened, without_invisibles
from snowman.vocabulary.entry import WordListError
from snowman.wordfile.formats.limits import LARGEST
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import has_letters

# The fewer there are to choose from, the better a short list is guessed.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le
    utf-32-be cp1252 mac_roman cp1250 cp1251 cp1253 cp1254 cp932"""

# Text pasted from a PDF has ligatures, and Word turns "-->" into a Wingdings arrow.
_STAND_INS = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_STAND_INS |= {"\uf0e0": " → ", "\uf0e8": " → ", "\uf0f3": " ↔ "}
_STAND_INS |= {"\uf0df": " ← ", "\uf0e7": " ← "}


def decoded(data: bytes, notes: Notes) -> str:
    """The text of a file, with a note if its encoding is a guess."""
    import chardet  # Slow to import, and workbooks and documents do without it.

    found = chardet.detect(
        data, include_encodings=_ENCODINGS.split(), max_bytes=LARGEST
    )
    encoding = found["encoding"] or "utf-8"  # One control code can leave it no answer.
    text = data.decode(encoding, errors="replace")
    if "\0" in text:
        raise WordListError("this is a binary file; save the list as CSV or plain text")
    if not encoding.lower().startswith("utf") and not text.isascii():
        _note_the_guess(text, encoding, notes)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return cleaned(text).removesuffix("\x1a")  # Old Windows programs end with Ctrl-Z.


def cleaned(text: str) -> str:
    """The text without invisible characters, and with stand-ins replaced."""
    if text.isascii():
        return text
    for stand_in, meaning in _STAND_INS.items():
        text = text.replace(stand_in, meaning)
    return without_invisibles(text)


def _note_the_guess(text: str, encoding: str, notes: Notes) -> None:
    for number, line in enumerate(text.splitlines(), start=1):
        for word in re.split(r'[\t ,;:"]', line):
            if has_letters(word) and not word.isascii():
                check = f'if "{printable(shortened(word, 40))}" looks wrong'
                notes.add(number, f"read as {encoding}; {check}, save as UTF-8")
                return
