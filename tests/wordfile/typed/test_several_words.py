"""Lines that hold many words, and the lines that only seem to."""

import pytest

LONG = "otter beaver salmon heron willow current ripple bridge paddle island"
ENTRIES = ["otter", "heron", "a bend in the river", "willow", "ripple", "wet feet"]


@pytest.mark.parametrize("case", [str, str.upper, str.title, str.capitalize])
@pytest.mark.parametrize("last_line", ["", "\nreed pond frog"])
def test_a_line_too_long_for_one_entry_is_read_as_words(read, case, last_line):
    entries, notes = read(case(LONG + last_line))
    assert entries == case(LONG + last_line).split()
    assert notes[0] == "line 1: read as 10 words"


def test_such_a_line_after_the_name_of_its_week(words_by_week):
    assert words_by_week(f"Week 2: {LONG}") == {2: LONG.split()}


@pytest.mark.parametrize(
    "prose",
    [
        "Children should go over these spellings every evening before bedtime",
        "People who live in glass houses should never throw stones about",
    ],
)
def test_prose_with_no_full_stop_is_not_read_as_words(read, prose):
    entries, [note] = read(f"{prose}\nbreak a leg")
    assert entries == ["break a leg"]
    assert note.startswith("line 1: not played")


def test_a_phrase_stays_whole_where_long_lines_are_rare(read):
    entries, _ = read(f"{LONG}\nwater lily\nreed\npond")
    assert entries == [*LONG.split(), "water lily", "reed", "pond"]


@pytest.mark.parametrize("comma", [", ", ",", "; "])
def test_a_few_phrases_in_a_line_of_words(read, comma):
    more = ["reed", "pond", "frog", "newt", "out of its depth", "mud"]
    text = f"## Week 1\n{comma.join(ENTRIES)}\n## Week 2\n{comma.join(more)}"
    entries, notes = read(text, "list.md")
    assert entries == ENTRIES + more
    assert notes[0] == "line 2: read as 6 entries"


def test_a_table_with_one_column_of_phrases_is_still_a_table(read):
    entries, _ = read("lit,bed,un grand lit,Bett\neau,water,de bonne eau,Wasser")
    assert entries == ["lit\tbed", "eau\twater"]


def test_numbered_words_in_rows_that_are_numbered_too(read):
    text = "1  1.  otter  2.  heron •  3.  reed\n2  4.  pond •  5.  frog  6.  newt"
    assert read(text) == (["otter", "heron", "reed", "pond", "frog", "newt"], [])
