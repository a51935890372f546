import pytest

from snowman.entry import WordListError


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog",
        "# Pets\n\n  cat  \n\n\tdog # the loud one\n",
        "1. cat\n2) dog",
        "1.cat\n(2) dog",
        "1 cat\n2 dog",
        "1\tcat\n2\tdog",
        "1 - cat\n2 - dog",
        "1. cat\t2. dog",
        "a. cat\nb. dog",
        "i. cat\nii. dog",
        "- cat\n* dog",
        "•cat\n\uf0b7\tdog",
        "- [ ] cat\n- [x] dog",
        "cat, dog",
        "cat;dog;",
        "cat,\ndog,",
        '"cat", “dog”',
    ],
)
def test_ways_to_write_cat_and_dog(read, text):
    assert read(text) == (["cat", "dog"], [])


@pytest.mark.parametrize("separator", ["\t", ": ", ":", " : ", " - ", " – ", " -- "])
@pytest.mark.parametrize("word", ["owl", "barn owl", "x-ray"])
def test_ways_to_give_a_clue(read, word, separator):
    clue = "Small, wise; and - yes: quiet"
    assert read(f"{word}{separator}{clue}") == ([f"{word}\t{clue}"], [])


@pytest.mark.parametrize(
    "entry", ["7 dwarfs", "T. rex", "R2-D2", "C#", "at 10:30", "3.5 stars", "McCoy's"]
)
def test_an_entry_keeps_its_spelling(read, entry):
    assert read(f"{entry}\ncat") == ([entry, "cat"], [])


def test_quotes_keep_a_phrase_together(read):
    entries, _ = read('"ready, set, go": A start\n"ice cream", cake')
    assert entries == ["ready, set, go\tA start", "ice cream", "cake"]


def test_one_line_of_words_is_no_header(read):
    assert read("meaning, answer, because") == (["meaning", "answer", "because"], [])


@pytest.mark.parametrize(
    "line", ["apple, a red fruit", "ice cream, cake", "cat, dog: pets", "a b; c"]
)
def test_any_other_comma_is_ambiguous(read, line):
    with pytest.raises(WordListError, match=r"line 2 .*own line.*colon.*quotes"):
        read(f"cat\n{line}")


@pytest.mark.parametrize("title", ["Week 3:", "Week 3\n======", "Pets, mostly\n---"])
def test_a_title_is_not_played(read, title):
    assert read(f"{title}\ncat") == (["cat"], ["line 1: not played: it is a title"])


def test_a_later_title_needs_a_gap_above_it(read):
    assert read("cat\nguinea pig:\n\nBonus words:\ndog") == (
        ["cat", "guinea pig", "dog"],
        ["line 4: not played: it is a title"],
    )


def test_a_third_column_gets_a_note(read):
    assert read("cat\tA pet\tnoun") == (
        ["cat\tA pet"],
        ["line 1: only columns 1 and 2 are used; --columns picks others"],
    )


def test_a_line_of_bare_commas_gets_a_note(read):
    assert read("cat\n,;")[1] == ["line 2: not played: the word has no letters"]


def test_a_semicolon_in_an_escape_code_separates_nothing(read):
    entries, [note] = read("cat\n\x1b[1;31mred")
    assert entries == ["cat"]
    assert note.startswith("line 2: not played: the word has a control")


@pytest.mark.parametrize(
    "joiner",
    [" = ", "=", " | ", "|", ";", "; ", "    ", "—", "= ", "//", " // ", "---"],
)
def test_pairs(read, joiner):
    text = f"el perro{joiner}the dog\ncorrer{joiner}to run, to race"
    assert read(text) == (["el perro\tthe dog", "correr\tto run, to race"], [])


@pytest.mark.parametrize(
    "text",
    [
        "1. cat    3. dog\n2. hen    4. pig\n5. fox    6. cow",
        "1. cat 2. dog 3. hen\n4. pig 5. fox 6. cow",
        "1 cat\t4 dog\n2 hen\t5 pig\n3 fox\t6 cow",
        "cat    dog    hen\npig    fox    cow",
        "List A    List B\ncat    dog\nhen    pig\nfox    cow",
    ],
)
def test_lists_side_by_side_are_all_played(read, text):
    assert read(text) == (["cat", "dog", "hen", "pig", "fox", "cow"], [])


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("their (belonging to them)", "their\tbelonging to them"),
        ("rhythm *", "rhythm"),
        ("run (v): to move", "run\tto move"),
        ("Mann (m) (nom) = l’homme", "Mann\tl’homme"),
        ("view /vjuː/", "view"),
        ("island ________", "island"),
        ("3 answer", "answer"),
    ],
)
def test_what_stands_round_a_word_is_not_part_of_it(read, line, entry):
    assert read(f"1. cat\n2. dog\n{line}")[0] == ["cat", "dog", entry]


@pytest.mark.parametrize(
    ("text", "entries", "note"),
    [
        ("perro,dog\ngato,cat", "perro dog gato cat", "1: each line is read as two"),
        ("cat   dog\nhen   pig", "cat dog hen pig", "1: read as lists side by side"),
        ("1. cat\n2. gray, grey\n3. dog", "cat gray grey dog", "2: read as 2 words"),
        ("1. cat\n2. elk, red deer\n3. dog", "cat elk dog", "2: only the part before"),
    ],
)
def test_a_guess_gets_a_note(read, text, entries, note):
    played, [first_note] = read(text)
    assert played == entries.split()
    assert first_note.startswith(f"line {note}")


def test_words_after_the_name_of_their_group(read):
    entries, _ = read("Short a: cat, hat\nWeek 2: hen, pet\nVerbs: run, hop")
    assert entries == ["cat", "hat", "hen", "pet", "run", "hop"]
