import codecs
import gzip
import os
import random
from pathlib import Path

import pytest

from snowman.entry import WordListError
from snowman.wordfile.decoding import read_lines


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_encodings_and_line_endings(save, encoding, ending):
    path = save(f"Café{ending}don’t{ending}".encode(encoding))
    assert read_lines(path) == ["Café", "don’t"]


def test_cyrillic_in_utf_16_without_a_mark(save):
    assert read_lines(save("кот\nснег".encode("utf-16-le"))) == ["кот", "снег"]


def test_a_windows_line_pasted_into_utf_8(save):
    path = save("café\nnaïve\n".encode() + "piñata".encode("cp1252"))
    assert read_lines(path) == ["café", "naïve", "piñata"]


def test_odd_spaces_become_plain_and_invisible_ones_go(save):
    path = save("ice\u00a0cream\nsn\u200bow\u00adman\n\u202eﬁsh\n\x1a")
    assert read_lines(path) == ["ice cream", "snowman", "fish"]


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"PK\x03\x04...", "workbook"),
        (b"\xd0\xcf\x11\xe0...", "word-processor"),
        (rb"{\rtf1 cat}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (codecs.BOM_UTF8 + b"<?xml ?>", "XML"),
        (gzip.compress(b"cat\ndog\n", mtime=0), "binary"),
        (random.Random(0).randbytes(3000), "binary"),
        (bytes(100), "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_kinds_of_file_are_named_with_the_way_out(save, content, kind):
    with pytest.raises(WordListError, match=f"{kind}.* as CSV or plain text"):
        read_lines(save(content))


def test_a_file_may_be_20_mb_and_no_more(save):
    largest = b"x" * 20 * 2**20
    assert len(read_lines(save(largest))) == 1
    with pytest.raises(WordListError, match="limit is 20 MB"):
        read_lines(save(largest + b"x"))


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="needs /dev/zero")
def test_an_endless_file_is_refused():
    with pytest.raises(WordListError, match="too large"):
        read_lines(Path("/dev/zero"))
