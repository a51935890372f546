import codecs
import gzip
import random
import sys
from pathlib import Path

import pytest
from office_files import zipped

from snowman.vocabulary.entry import Entry, WordListError
from snowman.wordfile import read_word_list


def read_lines(path):
    return [entry.word for entry in read_word_list(path).entries]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_encodings_and_line_endings(save, encoding, ending):
    words = ["Café", "don’t", "because", "friend"]
    path = save(ending.join([*words, ""]).encode(encoding))
    assert read_lines(path) == words


def test_cyrillic_in_utf_16_without_a_mark(save):
    assert read_lines(save("кот\nснег".encode("utf-16-le"))) == ["кот", "снег"]


def test_a_windows_line_pasted_into_utf_8_gets_the_note(save):
    path = save("café\nnaïve\n".encode() + "piñata".encode("cp1252"))
    word_list = read_word_list(path)
    garbled = word_list.entries[0].word
    assert f'If "{garbled}" on line 1 looks wrong' in word_list.encoding_note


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
def test_an_old_encoding_is_read_with_one_note(save, encoding, name, words):
    entries = ["taxi", *words.split()]
    path = save("\n".join(entries).encode(encoding))
    word_list = read_word_list(path)
    assert [entry.word for entry in word_list.entries] == entries
    assert (word_list.notes, word_list.note_count) == ([], 0)
    assert word_list.encoding_note.startswith(
        f'{path}: its encoding was guessed to be {name}. If "{entries[1]}" on line 2 '
        "looks wrong, save the file as UTF-8, or add --encoding NAME"
    )
    for named in (name, encoding):
        again = read_word_list(path, encoding=named)
        assert (again.entries, again.notes) == (word_list.entries, [])
        assert again.encoding_note == ""


def test_an_old_encoding_with_only_a_dash_needs_no_note(save):
    word_list = read_word_list(save("cat – It purrs".encode("cp1252")))
    assert word_list.entries == [Entry("cat", "It purrs")]
    assert word_list.encoding_note == ""


def test_a_short_list_from_windows_keeps_its_apostrophe(save):
    words = ["they’re", "necessary", "February", "castle", "mitten", "because"]
    words += ["island", "answer", "separate", "school", "believe", "friend", "garden"]
    assert read_lines(save("\r\n".join([*words, ""]).encode("cp1252"))) == words


@pytest.mark.parametrize(
    ("content", "encoding", "word"),
    [
        (b"a\xf1o", "Windows-1252", "año"),
        (b"a\xf1o", "windows-1250", "ańo"),
        (b"a\x96o", "mac-roman", "año"),
        (b"cat", "latin-1", "cat"),
        ("año".encode("utf-8-sig"), "UTF8", "año"),
        ("año\r\n".encode("utf-16"), "utf-16", "año"),
        ("학교".encode("cp949"), "cp949", "학교"),
    ],
)
def test_a_named_encoding_settles_the_doubt(save, content, encoding, word):
    word_list = read_word_list(save(content), encoding=encoding)
    assert (word_list.entries, word_list.encoding_note) == ([Entry(word)], "")


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (b"cat", "klingon", '"klingon" is not a known encoding; try utf-8'),
        (b"cat", "", "not a known encoding"),
        (b"cat", "\x1b[2J\0", r'"\?\[2J\?" is not a known encoding'),
        (b"cat", "base64", "not an encoding for text files"),
        (b"cat", "rot13", "not an encoding for text files"),
        (b"cat", "unicode_escape", "not an encoding for text files"),
        (b"a\xf1o", "utf-8", "does not fit this file: some of it is not text"),
        (b"a\xf1o\n", "utf-16", "does not fit this file"),
        ("año".encode("utf-16"), "cp1252", "does not fit this file"),
        ("año".encode(), "cp1252", "does not fit this file: it is saved as UTF-8"),
        (zipped({"word/document.xml": ""}), "utf-8", "only for text files"),
    ],
    ids=range(11),
)
def test_a_wrong_encoding_is_refused_with_the_cause(save, content, encoding, message):
    with pytest.raises(WordListError, match=message):
        read_word_list(save(content), encoding=encoding)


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
