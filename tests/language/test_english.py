"""The facts about English words: which exist, which were meant, which sound alike."""

import pytest

from snowman.language.english import is_english_word
from snowman.language.sound_alikes import sound_alikes_of
from snowman.language.typos import likely_meant


@pytest.mark.parametrize(
    "word", ["smell", "Smell", "colour", "color", "PARIS", "don’t", "dog's", "dogs'"]
)
def test_english_words(word):
    assert is_english_word(word)


@pytest.mark.parametrize("word", ["smel", "fille", "", "ice cream"])
def test_what_is_no_english_word(word):
    assert not is_english_word(word)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("recieve", "receive"),
        ("Seperate", "separate"),
        ("untill", "until"),
        ("goverment", "government"),
        ("elefant", "elephant"),
        ("phinger", "finger"),
        ("fourty", "forty"),
        ("didnt", "didn't"),
        ("Febuary", "February"),
    ],
)
def test_the_word_that_was_meant(typed, meant):
    assert likely_meant(typed) == meant


@pytest.mark.parametrize(
    "word",
    [
        *["form", "colour", "organise", "plough", "foetus", "stomata", "Paris"],
        *["qzxwv", "tommorow", "élefant", "ice-cream", "cat5", ""],
    ],
)
def test_nothing_is_offered_for_a_real_word_or_a_far_one(word):
    assert likely_meant(word) is None


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("kernel", {"colonel"}),
        ("Their", {"there", "they're"}),
        ("read", {"red", "reed"}),
        ("red", {"read"}),
        ("father", {"farther"}),
        ("it’s", {"its"}),
        ("igloo", set()),
    ],
)
def test_sound_alikes(word, others):
    assert sound_alikes_of(word) == others
