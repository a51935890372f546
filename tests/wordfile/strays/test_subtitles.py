"""The subtitles and labels among a week's words, and the words that look like them."""

import pytest

LESSONS = """Lesson 5
Words with Long e
seed
leaf
Tricky Words
were
Lesson 6
Adding -ing
going
doing
Lesson 7
Review
tree
team
Challenge
squeeze"""
WORDS = ["seed", "leaf", "were", "going", "doing", "tree", "team", "squeeze"]


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_subtitles_and_labels_are_not_played(read, name, line_end):
    entries, [note] = read(LESSONS.replace("\n", line_end), name)
    assert entries == WORDS
    assert note.startswith("8 titles are not played")
    assert '"Review", "Challenge"' in note


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_with_no_capitals_to_go_by_a_label_is_played_with_a_note(read, case):
    entries, notes = read(case(LESSONS))
    labels = ["words with long e", "tricky words", "review", "challenge"]
    assert set(entries) == set(map(case, WORDS + labels))
    doubts = [f"line {n}: played, but it may be a title" for n in (2, 5, 12, 15)]
    assert notes[1:] == doubts


def test_a_capital_alone_does_not_make_the_first_word_a_subtitle(read):
    entries, notes = read("Week 1\nReview\nredo\nrefill\nWeek 2\nBonus\nfocus\nvirus")
    assert entries == ["Review", "redo", "refill", "Bonus", "focus", "virus"]
    assert notes[1:] == [f"line {n}: played, but it may be a title" for n in (2, 6)]


@pytest.mark.parametrize(
    "words",
    [
        ["review", "preview", "challenge", "bonus"],
        ["Review", "Preview", "Challenge", "Bonus"],
        ["ice cream", "cone", "Monday", "sundae"],
    ],
)
def test_words_that_are_like_subtitles_are_played(read, words):
    text = "Week 1\n{}\n{}\nWeek 2\n{}\n{}".format(*words)
    assert read(text)[0] == words


@pytest.mark.parametrize(
    "labels",
    [
        "Spelling Pattern: ar, or\n{}\nChallenge word:\n{}",
        "Phonics focus: bossy r\n{}\nChallenge word: {}",
        "Pattern: ar\n{}\nBonus:\n{}",
    ],
)
def test_label_lines_are_not_played(read, labels):
    entries, _ = read("Week 9\n" + labels.format("barn\nfork\nstar\ncorn", "orchard"))
    assert entries == ["barn", "fork", "star", "corn", "orchard"]


@pytest.mark.parametrize("case", [str, str.capitalize])
def test_a_glossary_of_such_terms_keeps_them_all(read, case):
    terms = ["spelling rule", "base word", "focus", "challenge word", "vowel"]
    lines = [f"{case(term)}\tmeaning{'s' * n}" for n, term in enumerate(terms)]
    assert read("\n".join(lines).replace("\t", ": ")) == (lines, [])


def test_the_hyphen_of_a_subtitle_is_no_bullet(read):
    text = "## Week 1\n\n-ful and -less words\n\n1. useful\n2. useless\n3. joyful"
    assert read(text, "list.md")[0] == ["useful", "useless", "joyful"]


def test_hyphens_are_bullets_where_most_lines_have_one(read):
    assert read("-noun\n-silent letter\n-verb")[0] == ["noun", "silent letter", "verb"]


def test_an_ending_in_a_subtitle_is_no_clue(read):
    text = "Lesson 1\nAdding -er\ntaller: More tall\nolder: More old\nfaster: Quicker"
    entries, _ = read(text)
    assert entries == ["taller\tMore tall", "older\tMore old", "faster\tQuicker"]
