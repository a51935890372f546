"""Lines that hold many words, and the lines that only seem to."""

import pytest

from snowman.vocabulary.entry import WordListError
from snowman.wordfile import read_word_list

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


def test_sentences_in_small_letters_are_not_cut_into_words(read):
    long = "she took her bike to the shop and came home with a bag of apples"
    entries, [note] = read(f"{long}\nthe cat sat down\nwe can swim")
    assert entries == ["the cat sat down", "we can swim"]
    assert note.startswith("line 1: not played")


def test_a_short_phrase_below_runs_of_words_stays_whole(read):
    assert read(f"{LONG}\nin the reeds")[0] == [*LONG.split(), "in the reeds"]


@pytest.mark.parametrize(
    "words",
    [
        "the of and a to in is you that it he was for on are as with his they",
        "a and away big blue can come down find for funny go help here in is it jump",
    ],
)
def test_a_beginners_first_words_are_no_sentence(read, words):
    assert read(words)[0] == words.split()


@pytest.mark.parametrize("comma", [", ", ",", "; "])
def test_a_line_of_many_phrases_is_read_as_the_other_weeks_are(words_by_week, comma):
    weeks = {
        1: LONG.split(),
        2: ["wet feet", "mud", "a bend in the river", "tall reeds"],
    }
    text = "\n".join(f"## Week {n}\n{comma.join(words)}" for n, words in weeks.items())
    assert words_by_week(text, "list.md") == weeks


def test_an_unclear_line_stops_only_its_own_week(save):
    path = save("Week 1\notter\nheron\nWeek 2\nreed\napple, a red fruit")
    assert list(map(str, read_word_list(path, week=1).entries)) == ["otter", "heron"]
    for week in (2, None):
        with pytest.raises(WordListError, match=r"line 6 .* could mean several things"):
            read_word_list(path, week=week)


@pytest.mark.parametrize("meanings", [("水獭", "钢笔"), ("une loutre", "un stylo")])
@pytest.mark.parametrize("line", ["{} {} {}", "- {} {} {}", "{} {} (n): {}"])
def test_a_pronunciation_stands_between_a_word_and_its_meaning(read, line, meanings):
    rows = list(
        zip(["sea otter", "pen"], ["/siː ˈɒtə/", "/pen/"], meanings, strict=True)
    )
    text = "\n".join(line.format(*row) for row in rows)
    assert read(text) == ([f"{word}\t{meaning}" for word, _, meaning in rows], [])


def test_a_week_of_one_word_is_read_like_the_other_weeks(read):
    weeks = "Week 1: cat, dog\nWeek 2: sun, run\nWeek 3: necessary"
    assert read(weeks)[0] == ["cat", "dog", "sun", "run", "necessary"]
    with_subtitle = "Week 1: cat, dog\nWeek 2: homophones\nsun\nson"
    assert read(with_subtitle)[0] == ["cat", "dog", "sun", "son"]
