import codecs
import gzip
import random
import sys
from pathlib import Path

import pytest

from snowman.vocabulary.entry import WordListError
from snowman.wordfile import read_word_list


def read_lines(path):
    return [entry.word for entry in read_word_list(path).entries]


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


def test_a_windows_line_pasted_into_utf_8_gets_the_note(read):
    _, notes = read("café\nnaïve\n".encode() + "piñata".encode("cp1252"))
    assert notes[0].endswith('if "cafÃ©" looks wrong, save as UTF-8')


@pytest.mark.parametrize("word", ["cat", "café"])
def test_one_stray_control_code_costs_one_word(read, word):
    assert read(f"{word}\nd\x02og\nhen") == (
        [word, "hen"],
        ["line 2: not played: the word has a control or unreadable character"],
    )


def test_a_first_accent_may_come_very_late(read):
    assert read("# nothing yet\n" * 20_000 + "café") == (["café"], [])


def test_a_list_may_begin_as_a_picture_does(read):
    assert read("BMW\nCitroën") == (["BMW", "Citroën"], [])


def test_odd_spaces_become_plain_and_invisible_ones_go(save):
    path = save("ice\u00a0cream\nsn\u200bow\u00adman\n\u202eﬁsh\n\x1a")
    assert read_lines(path) == ["ice cream", "snowman", "fish"]


def test_a_persian_non_joiner_is_part_of_the_spelling(read):
    assert read("می\u200cروم, خانه\nca\u200ct") == (["می\u200cروم", "خانه", "cat"], [])


@pytest.mark.parametrize(
    ("encoding", "name", "words"),
    [
        ("cp1252", "Windows-1252", "niño canción mañana árbol"),
        ("mac_roman", "MacRoman", "école fenêtre garçon élève château"),
        ("cp1250", "Windows-1250", "żółty książka źródło gęś łódka"),
        ("cp1251", "Windows-1251", "собака кошка лошадь корова"),
        ("cp1253", "Windows-1253", "σκύλος γάτα άλογο θάλασσα"),
        ("cp1254", "Windows-1254", "öğrenci öğretmen arkadaş kırmızı yaşında çalışmak"),
        ("cp932", "CP932", "さくら 学校 ともだち 先生"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_an_old_encoding_is_read_with_one_note(read, encoding, name, words):
    entries = ["taxi", *words.split()]
    note = f'line 2: read as {name}; if "{entries[1]}" looks wrong, save as UTF-8'
    assert read("\n".join(entries).encode(encoding)) == (entries, [note])


def test_an_old_encoding_with_only_a_dash_needs_no_note(read):
    assert read("cat – It purrs".encode("cp1252")) == (["cat\tIt purrs"], [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\xd0\xcf\x11\xe0...", r"old \.xls workbook or \.doc document; save it as"),
        (
            b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
            "password; save",
        ),
        (rb"{\rtf1 cat}", "RTF document; save it as"),
        (b"%PDF-1.7", "PDF; copy its words"),
        (codecs.BOM_UTF8 + b"<?xml ?>", "XML document; save it as"),
        (b'{\n  "words": ["cat"]}', "JSON.*; copy its words"),
        ('[{"word": "cat"}]'.encode("utf-16"), "JSON.*; copy its words"),
        (b"<!DOCTYPE html>\n<p>cat</p>", "web page; copy its words"),
        (b"<tr><td>cat</td></tr>", "part of an HTML table; copy its words"),
        (gzip.compress(b"cat\ndog\n", mtime=0), "binary file; save"),
        (random.Random(0).randbytes(3000), "binary file; save"),
        (bytes(100), "binary file; save"),
    ],
    ids=lambda value: value[:4] if isinstance(value, str) else "",
)
def test_other_kinds_of_file_are_named_with_the_way_out(save, content, message):
    with pytest.raises(WordListError, match=message):
        read_lines(save(content))


def test_a_file_may_be_20_mb_and_no_more(save):
    largest = (b"cat\n" + (b"#" * 2**20 + b"\n") * 20)[: 20 * 2**20]
    assert read_lines(save(largest)) == ["cat"]
    with pytest.raises(WordListError, match="limit is 20 MB"):
        read_lines(save(largest + b"x"))


def test_a_line_may_be_two_million_characters_and_no_more(save):
    assert read_lines(save("cat\n" + "#" * 2_000_000)) == ["cat"]
    with pytest.raises(
        WordListError, match="line 2 is too long; the limit is 2,000,000"
    ):
        read_lines(save("cat\n" + "a," * 1_000_001))


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/zero")
def test_an_endless_file_is_refused():
    with pytest.raises(WordListError, match="too large"):
        read_lines(Path("/dev/zero"))
