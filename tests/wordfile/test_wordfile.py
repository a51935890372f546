import contextlib
import csv
import io
import re
import sys

import pytest
from helpers import run
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from snowman.game import Game
from snowman.vocabulary.entry import (
    Entry,
    UnplayableError,
    WordListError,
    checked_clue,
    checked_word,
)
from snowman.wordfile import listing, read_word_list

# Each example overwrites the last one's file, so they may share a folder.
sharing_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_duplicates_count_once_whatever_their_case(read):
    assert read("Paris\nPARIS\ncafé\ncafe\u0301\ncafe\nMasse\nMaße") == (
        ["Paris", "café", "cafe", "Masse", "Maße"],
        [
            'line 2: "PARIS" is a duplicate, and counts once',
            'line 4: "café" is a duplicate, and counts once',
        ],
    )


def test_the_limits_on_an_entry_and_a_clue(read):
    text = f"{'a' * 60}\n{'b' * 61}\ncat: {'c' * 200}\ndog: {'d' * 201}"
    assert read(text) == (
        ["a" * 60, "cat\t" + "c" * 200, "dog"],
        [
            "line 2: not played: the word is longer than 60 characters",
            "line 4: played without its clue: the clue is longer than 200 characters",
        ],
    )


def test_many_notes_are_summarized_and_all_are_counted(save):
    word_list = read_word_list(save("cat\n" + "123\n" * 100))
    assert (len(word_list.notes), word_list.note_count) == (9, 100)
    assert word_list.notes[-1].endswith("and 92 more notes, up to line 101")


def test_a_plain_list_imports_no_library_for_other_formats(save):
    program = [sys.executable, "-X", "importtime", "-m", "snowman"]
    imports = run("--words", save("cat"), "--list", program=program).stderr
    assert "snowman.wordfile" in imports
    assert not re.search(r"openpyxl|markdown_it|xml\.etree", imports)


@pytest.mark.parametrize("code", ["\x1b[2J", "\x1b]0;title\x07", "\x9b2J", "\x08"])
def test_control_codes_are_never_passed_on(read, code):
    entries, notes = read(f"ca{code}t\ndog: a {code}pet")
    assert entries == ["dog"]
    assert [note.isprintable() for note in notes] == [True, True]


@pytest.mark.parametrize("text", ["", "# nothing\n\n", "123\n456", "Week 3:"])
def test_a_list_with_nothing_to_play_is_refused(read, text):
    with pytest.raises(WordListError, match=r"list\.txt: no words to play \(.+\)"):
        read(text)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(WordListError, match=r"gone\.txt: cannot be read: No such"):
        read_word_list(tmp_path / "gone.txt")
    with pytest.raises(WordListError, match="is a folder"):
        read_word_list(tmp_path)


list_pieces = st.sampled_from(
    [
        *'\n\r\t,;:"“”#-• 1.é\x1b|=',
        *("cat", "Word", "Clue", "sep=", "--", " - ", "\n\n", "|-|", "  ", "**"),
        *("<br>", "(n)", "Week 1", "#html:true", "#columns:a"),
    ]
)
any_file = st.binary() | st.lists(list_pieces).map(lambda p: "".join(p).encode())


@settings(sharing_a_folder, max_examples=250)
@given(
    any_file,
    st.sampled_from(["a.txt", "a.csv", "a.md"]),
    st.sampled_from([(), (), ("2", "1"), ("word",)]),
)
def test_any_bytes_give_safe_entries_or_a_refusal(read, content, name, columns):
    try:
        entries, _ = read(content, name, columns)
    except WordListError as error:
        assert re.search(rf"{name}: \S+", str(error))
    else:
        assert entries
        assert all(entry.replace("\t", " ").isprintable() for entry in entries)


@settings(max_examples=300)
@given(st.text(st.characters(categories=["L", "M", "N", "P", "Zs"]), max_size=8))
def test_any_accepted_entry_can_be_won_without_a_miss(text):
    try:
        word = checked_word(text)
    except UnplayableError:
        assume(False)
    by_letters, by_solving = Game(word, 1), Game(word, 1)
    for character in word:
        if not by_letters.over:
            by_letters.guess(character)
    by_solving.solve(word)
    assert by_letters.won
    assert by_solving.won


words = st.tuples(
    st.text("bcdefBCDEFéñø", min_size=3, max_size=6),
    st.sampled_from(["", "", " bed", "'ed", "-fed"]),
).map("".join)
clue_pieces = st.sampled_from([" a", " café", ", bad", "; fade", ": deaf"])
clues = st.lists(clue_pieces, max_size=3).map(lambda rest: "Dab" + "".join(rest))
lists = st.lists(st.tuples(words, clues), min_size=1, unique_by=lambda r: r[0].lower())
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
endings = st.sampled_from(["\n", "\r\n", "\r"])


@sharing_a_folder
@given(lists, encodings, endings, st.sampled_from(["\t", ": ", " - ", " – "]))
def test_a_list_saved_again_as_text_is_the_same(read, rows, encoding, end, separator):
    text = end.join(map(separator.join, rows))
    assert read(text.encode(encoding)) == (["\t".join(row) for row in rows], [])


@sharing_a_folder
@given(lists, encodings, endings, st.sampled_from(",;\t"), st.booleans())
def test_a_list_saved_again_as_a_sheet_is_the_same(
    read, rows, encoding, end, delimiter, header
):
    sheet = io.StringIO(newline="")
    writer = csv.writer(sheet, delimiter=delimiter, lineterminator=end)
    writer.writerows([("Word", "Clue")] * header + rows)
    entries, _ = read(sheet.getvalue().encode(encoding), "a.csv")
    assert entries == ["\t".join(row) for row in rows]


@pytest.mark.parametrize("word", ["cat", "Cat"])
def test_a_sheet_is_read_the_same_whatever_its_letter_case(read, word):
    assert read(f"{word}: small, furry", "a.csv")[0] == [f"{word}\tsmall, furry"]


def test_the_lines_of_some_more_notes_are_named(read):
    _, notes = read("cat\n" + "123\n" * 10)
    assert notes[-1] == "and 2 more notes, on line 10, 11"


labels = st.sampled_from(["o", "term", "meaning", "Word", "Clue", "French", "English"])
tricky = st.lists(list_pieces, max_size=4) | st.lists(labels, max_size=1)


@settings(sharing_a_folder, max_examples=150)
@given(st.lists(st.tuples(tricky, tricky), min_size=1, max_size=5))
def test_what_list_prints_reads_back_the_same(save, pieces):
    entries = {}
    for word, clue in pieces:
        with contextlib.suppress(UnplayableError):
            entry = Entry(checked_word("".join(word)), checked_clue("".join(clue)))
            entries[entry.key] = entry
    assume(entries)
    listed = list(entries.values())
    found = read_word_list(save(listing(listed))).entries
    assert list(map(str, found)) == list(map(str, listed))


@pytest.mark.parametrize(
    "last",
    [
        "oa\tboat, road",
        "#1 fan",
        "hop, skip",
        "Week 1",
        "run (v)",
        "term\tmeaning",
        "o\tor",
    ],
)
def test_the_end_of_a_long_list_reads_back_the_same(save, last):
    entries = [Entry(f"w{'a' * n}{'b' * m}") for n in range(25) for m in range(25)]
    entries.append(Entry(*last.split("\t")))
    assert read_word_list(save(listing(entries))).entries == entries


@pytest.mark.parametrize(
    "text",
    [
        "o\tor",
        "o\tor\ny\tand",
        "cat\tA pet\nterm\tmeaning\ndog\tIt barks",
        "cat\nterm\tmeaning\ndog",
        "ice cream\nNew Year's Eve\nyo-yo\nready, set, go",
    ],
)
def test_an_ordinary_list_is_printed_with_nothing_added(save, text):
    assert listing(read_word_list(save(text)).entries) == text


def test_a_list_that_would_be_misread_is_printed_under_a_mark(read):
    listed = listing([Entry("Word", "Clue"), Entry("#1 fan")])
    assert listed == "# Snowman list: read exactly as written\nWord\tClue\n#1 fan"
    assert read(listed) == (["Word\tClue", "#1 fan"], [])
