"""No word or phrase is left out for its wording, if it has its neighbors' form."""

import random

import pytest

from snowman.language.facts import lines_of
from snowman.wordfile.formats import text_sheet
from snowman.wordfile.reading import playable_entries, read_sheet
from snowman.wordfile.weeks import weeks_in

DICTIONARY = lines_of("common")
LIKE_TITLES = """name, date, class, teacher, school, subject, score, note, tip,
remember, directions, homework, focus, rule, topic, title, pattern, sound, review,
challenge, bonus, nouns, verbs, word, words, vocabulary, spelling, example, total, week,
list, english, wednesday, safe and sound, sight words, famous last words,
silent letter,
spelling bee, spelling list, spelling rule, word list, root word, short a, long e,
red group, test on friday, read between the lines, use your words, look cover write,
please sit down, thank you, good luck, best wishes, happy ending, words with friends
"""
TRICKY = [" ".join(text.split()) for text in LIKE_TITLES.split(",")]
PLAIN = ["otter", "heron", "willow", "ripple", "paddle", "bridge", "salmon", "reed"]
SENTENCES = ["Please say {}.", "Write {} here.", "We like {}.", "Look at it twice."]
CASES = [str, str.capitalize, str.title, str.upper]
BULLETS = ["", "", "- ", "{number}. "]
# In a week, with or without a subtitle that does differ from its words.
HEADINGS = ["Week {}", "Lesson {}:", "## Week {}", "\nWeek {}", "Week {}\nAdding -ed"]


def some_lines(dice, words, has_sentences):
    """The words, a line each, all written in one way."""
    bullet, mark = dice.choice(BULLETS), dice.choice([": ", " - ", "\t"])
    lines = [bullet.format(number=n) + word for n, word in enumerate(words, start=1)]
    if not has_sentences:
        return lines
    sentences = (dice.choice(SENTENCES).format(word) for word in words)
    return [line + mark + text for line, text in zip(lines, sentences, strict=True)]


def some_list(dice, wanted, shape):
    """A list with the wanted text in any place, and all of its words."""
    words = dice.sample([word for word in PLAIN if word != wanted], dice.randint(5, 7))
    words.insert(dice.choice([0, 3, len(words), dice.randrange(len(words))]), wanted)
    words = list(map(dice.choice(CASES), words))
    has_sentences = shape == "sentences" or (shape == "weeks" and dice.random() < 0.3)
    lines = some_lines(dice, words, has_sentences)
    if shape == "weeks":
        heading = dice.choice(HEADINGS)
        lines.insert(3, heading.format(2).removesuffix("\nAdding -ed"))
        lines.insert(0, heading.format(1))
    return "\n".join(lines), words


@pytest.mark.parametrize("shape", ["plain", "sentences", "weeks"])
def test_any_word_or_phrase_in_its_neighbors_form_is_played(shape):
    dice = random.Random(shape)
    phrases = [" ".join(dice.sample(DICTIONARY, dice.randint(2, 3))) for _ in range(60)]
    for wanted in [*TRICKY * 6, *dice.sample(DICTIONARY, 100), *phrases]:
        text, words = some_list(dice, wanted, shape)
        reading = read_sheet(text_sheet(text, ".txt"), ())
        entries = playable_entries(reading.candidates, reading.notes)
        assert [entry.word for entry in entries] == words, text
        assert len(weeks_in([reading])) == (2 if shape == "weeks" else 0), text


@pytest.mark.parametrize("end", [":", ": ______", " ________"])
def test_a_colon_or_a_blank_that_every_line_has_sets_none_apart(read, end):
    words = ["School", "Friend", "Teacher", "People", "Name"]
    assert read("\n".join(word + end for word in words))[0] == words


def test_a_word_that_lacks_only_its_clue_is_played(read):
    assert (
        read("because:\nfriend: A pal\npeople: Folk\nisland: Land")[0][0] == "because"
    )


def test_a_line_is_measured_by_its_own_week(words_by_week):
    text = "Week 1\nredo\nrefill\nretell\nreuse\nWeek 2\nChange\nChallenge\nCharge"
    assert words_by_week(text)[2] == ["Change", "Challenge", "Charge"]


@pytest.mark.parametrize("name", ["Wednesday", "Puget Sound", "Silent Night"])
def test_a_name_where_another_week_has_its_subtitle_is_played(words_by_week, name):
    text = f"Week 1\nAdding -er\ntaller\nolder\nWeek 2\n{name}\nboat\nstar"
    assert words_by_week(text) == {1: ["taller", "older"], 2: [name, "boat", "star"]}


def test_a_hard_word_that_comes_back_each_week_is_no_label(words_by_week):
    text = "\n".join(
        f"Week {n}\nbecause: I ran {n} miles because I could.\n{word}: By the river"
        for n, word in enumerate(PLAIN, start=1)
    )
    assert words_by_week(text)[8][0].startswith("because\t")


@pytest.mark.parametrize(
    "top",
    ["Spelling Words:", "Spelling Words\n", "Year 3 Spellings"],
)
def test_a_title_over_capitalized_words_needs_one_more_sign(read, top):
    words = [word.capitalize() for word in PLAIN]
    assert read("\n".join([top, *words])) == (
        words,
        ["line 1: not played: it is a title"],
    )
    entries, notes = read("\n".join(["Spelling Words", *words]))
    assert (entries[0], notes) == (
        "Spelling Words",
        ["line 1: played, but it may be a title"],
    )
