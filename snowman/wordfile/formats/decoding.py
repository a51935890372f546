"""Bytes turned into clean text."""

import codecs
import re

from snowman.text import without_invisibles
from snowman.vocabulary.entry import WordListError
from snowman.wordfile.formats.limits import LARGEST
from snowman.wordfile.notes import excerpt
from snowman.wordfile.rows import has_letters

# The fewer there are to choose from, the better a short list is guessed.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le
    utf-32-be cp1252 mac_roman cp1250 cp1251 cp1253 cp1254 cp932"""
# chardet is trained on prose, and guesses better when spaces part the words.
_AS_PROSE = bytes.maketrans(b"\r\n\t,;", b"     ")

# Python counts these among its text encodings, but no file is saved in them.
_ONLY_FOR_PROGRAMS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape")
_TRY = "try utf-8, windows-1252 or mac-roman"

# Text pasted from a PDF has ligatures, and Word turns "-->" into a Wingdings arrow.
_STAND_INS = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_STAND_INS |= {"\uf0e0": " → ", "\uf0e8": " → ", "\uf0f3": " ↔ "}
_STAND_INS |= {"\uf0df": " ← ", "\uf0e7": " ← "}


def decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text of a file, and a note for the teacher if its encoding is a guess."""
    if encoding is None:
        text, note = _in_guessed_encoding(data)
    else:
        text, note = _in_named_encoding(data, encoding), ""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Old Windows programs end a file with Ctrl-Z.
    return cleaned(text).removesuffix("\x1a"), note


def cleaned(text: str) -> str:
    """The text without invisible characters, and with stand-ins replaced."""
    if text.isascii():
        return text
    for stand_in, meaning in _STAND_INS.items():
        text = text.replace(stand_in, meaning)
    return without_invisibles(text)


def _in_guessed_encoding(data: bytes) -> tuple[str, str]:
    import chardet  # Slow to import, and workbooks and documents do without it.

    sample = data.translate(_AS_PROSE)
    found = chardet.detect(
        sample, include_encodings=_ENCODINGS.split(), max_bytes=LARGEST
    )
    encoding = found["encoding"] or "utf-8"  # One control code can leave it no answer.
    text = data.decode(encoding, errors="replace")
    if "\0" in text:
        raise WordListError("this is a binary file; save the list as CSV or plain text")
    is_sure = encoding.lower().startswith("utf") or text.isascii()
    return text, "" if is_sure else _note_on_the_guess(text, encoding)


def _note_on_the_guess(text: str, encoding: str) -> str:
    """A word to check and the remedies, or "" if no word depends on the guess."""
    other = "mac-roman" if encoding == "Windows-1252" else "windows-1252"
    for number, line in enumerate(text.splitlines(), start=1):
        for word in re.split(r'[\t ,;:"]', line):
            if has_letters(word) and not word.isascii():
                return (
                    f"its encoding was guessed to be {encoding}. If {excerpt(word)} on "
                    f"line {number} looks wrong, save the file as UTF-8, or add "
                    f"--encoding NAME, such as --encoding {other}"
                )
    return ""


def _in_named_encoding(data: bytes, encoding: str) -> str:
    """The text, or a WordListError that says why --encoding cannot be right."""
    option = f"--encoding {excerpt(encoding)}"
    try:
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError) as error:
        raise WordListError(f"{option} is not a known encoding; {_TRY}") from error
    not_for_text = f"{option} is not an encoding for text files; {_TRY}"
    if name in _ONLY_FOR_PROGRAMS:
        raise WordListError(not_for_text)
    misfit = f"{option} does not fit this file"
    remedy = "name another, or leave the option out"
    try:
        text = data.decode(name)
    except LookupError as error:  # The likes of base64.
        raise WordListError(not_for_text) from error
    except UnicodeError as error:
        cause = "some of it is not text in that encoding"
        raise WordListError(f"{misfit}: {cause}; {remedy}") from error
    if "\0" in text or (b"\n" in data and "\n" not in text):
        raise WordListError(f"{misfit}: its lines come out garbled; {remedy}")
    # Old encodings accept nearly any bytes, and would turn "café" into "cafÃ©".
    if not name.startswith("utf") and _is_utf_8(data):
        raise WordListError(f"{misfit}: it is saved as UTF-8; leave the option out")
    return text


def _is_utf_8(data: bytes) -> bool:
    """Whether the bytes go beyond ASCII, and do so only as UTF-8 does."""
    return not data.isascii() and data.decode(errors="ignore").encode() == data
