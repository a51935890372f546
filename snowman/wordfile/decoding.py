"""A file as people save it, turned into clean lines of text."""

import codecs
from pathlib import Path

from snowman.entry import WordListError
from snowman.text import without_invisibles

LARGEST_MB = 20
_LARGEST = LARGEST_MB * 1024 * 1024

# Other kinds of file, known by their first bytes.
_DOCUMENTS = {
    b"PK\x03\x04": "a workbook, a word-processor document or a zip file",
    b"\xd0\xcf\x11\xe0": "a workbook or a word-processor document",
    b"{\\rtf": "an RTF document",
    b"%PDF-": "a PDF",
    b"<?xml": "an XML document",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}

# UTF-32 comes first, because one of its marks begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

_SAMPLE = 4096
# Control codes that text hardly ever holds, unlike Tab, Return or even Escape.
_BINARY_CODES = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])

# Text pasted from a PDF has these in place of the letters.
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}


def read_lines(path: Path) -> list[str]:
    """The lines of a text file, whatever its encoding and line endings."""
    data = _read_bytes(path)
    for signature, kind in _DOCUMENTS.items():
        if data.removeprefix(codecs.BOM_UTF8).startswith(signature):
            raise WordListError(f"this is {kind}; save it as CSV or plain text")
    text = _decoded(data)
    if _is_binary(text):
        raise WordListError("this is a binary file; save the list as CSV or plain text")
    for ligature, letters in _LIGATURES.items():
        text = text.replace(ligature, letters)
    # Old Windows programs end a file with Ctrl-Z.
    return without_invisibles(text).removesuffix("\x1a").splitlines()


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise WordListError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)  # No more, as the file may be endless.
    except OSError as error:
        raise WordListError(f"cannot be read: {error.strerror}") from error
    if len(data) > _LARGEST:
        raise WordListError(f"the file is too large; the limit is {LARGEST_MB} MB")
    return data


def _decoded(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    readable = data.decode("utf-8", errors="ignore")
    good = len(readable) - len(readable.encode("ascii", errors="ignore"))
    bad = len(data) - len(readable.encode("utf-8"))
    if good < bad and not data.startswith(codecs.BOM_UTF8):
        return data.decode("cp1252", errors="replace")
    # Mostly UTF-8, with lines pasted in from an older file.
    return "".join(map(_decoded_line, data.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if the data is in one of them."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    if b"\0" in sample:
        # With no mark, UTF-16 shows by every second byte being tiny: 0 for
        # English letters, 3 for Greek and 4 for Cyrillic.
        tiny_first = sum(byte < 9 for byte in sample[0::2])
        tiny_second = sum(byte < 9 for byte in sample[1::2])
        if max(tiny_first, tiny_second) > 0.7 * len(sample) / 2:
            return "utf-16-be" if tiny_first > tiny_second else "utf-16-le"
    return None


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE].encode()
    odd_codes = len(sample) - len(sample.translate(None, delete=_BINARY_CODES))
    return "\0" in text or odd_codes > 3 + len(sample) / 25
