"""A file as people save it, turned into clean lines of text."""

import codecs
import re
from pathlib import Path

from snowman.entry import WordListError
from snowman.text import without_invisibles
from snowman.wordfile.notes import Notes

LARGEST_MB = 20
LARGEST = LARGEST_MB * 1024 * 1024
LONGEST_LINE = 2_000_000  # Room for a whole dictionary.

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

# What text looks like when it is read in the wrong one of the old encodings.
_GARBLED = re.compile(
    "|".join(
        [
            "\N{REPLACEMENT CHARACTER}",
            "[a-zß-ÿ][À-ÖØ-ÞŠŽŒŸ]|[À-ÖØ-ÞŠŽŸ]{2}[a-z]",  # A capital within a word.
            "[a-zA-Z][ƒˆ˜†‡‰§¤¥¨¯±¶¸¹³¾∂∑∏∫√≈∆˘˙˚˝˛ˇ¬][a-z]|[ƒˆ˜‡‰∂∏˘˙˝˛ˇ]",
            "[À-ÿ]{4}",
        ]
    )
)
# Possible, but less likely than the other encoding's reading of the same byte.
_UNLIKELY = {
    "cp1252": re.compile(
        "[ŽŸÐ]|[A-Za-z][Šš]|Š[a-z]|[aeiou]–[aeiou]|—n\\b|[dro]’[ao]\\b|[a-z]§"
    ),
    "mac_roman": re.compile(
        " [ñóÖ] |[^aeiou]ñ|í(?:t|ll|re|ve)\\b|[a-z][·‚„]|\\bì|î(?!\\w)"
    ),
}


def text_lines(data: bytes, notes: Notes) -> list[str]:
    """The lines of a text file, whatever its encoding and line endings."""
    text = _decoded(data, notes)
    if _is_binary(text):
        raise WordListError("this is a binary file; save the list as CSV or plain text")
    # Old Windows programs end a file with Ctrl-Z.
    lines = cleaned(text).removesuffix("\x1a").splitlines()
    check_line_lengths(lines)
    return lines


def check_line_lengths(lines: list[str]) -> None:
    """Refuse a line that would take too long to pull apart."""
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            raise WordListError(
                f"line {number} is too long; the limit is {LONGEST_LINE:,} characters"
            )


def cleaned(text: str) -> str:
    """The text without invisible characters, and with a PDF's ligatures undone."""
    if text.isascii():
        return text
    for ligature, letters in _LIGATURES.items():
        text = text.replace(ligature, letters)
    return without_invisibles(text)


def read_bytes(path: Path) -> bytes:
    """The whole of a file that is not too large."""
    try:
        if path.is_dir():
            raise WordListError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)  # No more, as the file may be endless.
    except OSError as error:
        raise WordListError(f"cannot be read: {error.strerror}") from error
    if len(data) > LARGEST:
        raise WordListError(f"the file is too large; the limit is {LARGEST_MB} MB")
    return data


def _decoded(data: bytes, notes: Notes) -> str:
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
        return _in_an_old_encoding(data, notes)
    # Mostly UTF-8, with lines pasted in from an older file.
    return "".join(map(_decoded_line, data.splitlines(keepends=True)))


def _in_an_old_encoding(data: bytes, notes: Notes) -> str:
    """The text as Windows or as an old Mac wrote it, whichever reads better."""

    def oddness(encoding: str) -> int:
        sample = data[: 25 * _SAMPLE].decode(encoding, errors="replace")
        return 2 * len(_GARBLED.findall(sample)) + len(
            _UNLIKELY[encoding].findall(sample)
        )

    text = data.decode(min(_UNLIKELY, key=oddness), errors="replace")
    if garbled := _GARBLED.search(text):
        number = len(text[: garbled.end()].splitlines())
        notes.add(number, "some letters look garbled; save the list as UTF-8")
    return text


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
