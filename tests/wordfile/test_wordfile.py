import csv
import io
import re

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from snowman.entry import UnplayableError, WordListError, checked_word
from snowman.game import Game
from snowman.wordfile import read_word_list

# Each example overwrites the last one's file, so they may share a folder.
sharing_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_duplicates_count_once_whatever_their_case(read):
    assert read("Paris\nPARIS\ncafé\ncafe\u0301\ncafe") == (
        ["Paris", "café", "cafe"],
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


def test_many_notes_are_summarized(read):
    _, notes = read("cat\n" + "123\n" * 100)
    assert len(notes) == 9
    assert notes[-1] == "and 92 more notes, up to line 101"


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
    [*'\n\r\t,;:"“”#-• 1.é\x1b', "cat", "Word", "Clue", "sep=", "--", " - ", "\n\n"]
)
any_file = st.binary() | st.lists(list_pieces).map(lambda p: "".join(p).encode())


@settings(sharing_a_folder, max_examples=500)
@given(any_file, st.sampled_from(["a.txt", "a.csv"]))
def test_any_bytes_give_safe_entries_or_a_refusal(read, content, name):
    try:
        entries, _ = read(content, name)
    except WordListError as error:
        assert re.search(rf"{name}: \w+", str(error))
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


words = st.from_regex(r"[b-fB-Féñø]{3,6}([ '-][b-f]{2,4})?", fullmatch=True)
clues = st.from_regex(r"[B-F][a-fé]{1,5}([,;:]? [a-f]{1,5}){0,3}", fullmatch=True)
lists = st.lists(st.tuples(words, clues), min_size=1, unique_by=lambda r: r[0].lower())
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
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
    assert read(f"{word}: small, furry", "a.csv")[0] == [f"{word}: small\tfurry"]
