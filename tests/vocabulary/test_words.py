"""What can be checked mechanically about the bundled words."""

import math
import re
from collections import Counter

import pytest
from difficulty import DICTIONARY
from helpers import ROOT

from snowman.levels import LEVELS
from snowman.vocabulary import bank

FILES = sorted(path for level in LEVELS for path in (ROOT / "words" / level).glob("*"))
ENTRIES = {level: bank.bundled_words(level) for level in LEVELS}
EVERY_ENTRY = [entry for entries in ENTRIES.values() for entry in entries]

LETTER_HINT = re.compile(
    "rhymes with|ends like|(same|first|last) letter|spelled with|in a word (that|from)"
)
SET_PHRASE_AS_A_KIND = re.compile(
    r"\bthe [\w -]+ kind($|,| on| that)|comes in .+ kinds"
)
UNQUOTED_SPEECH = re.compile(r"\b([Ss]ay|says|[Ss]aying|shouts|calls out) [A-Z]")


def stem(word):
    return re.sub(r"(?<=...)(ing|ion|ers?|or|ed|es|ly|[esy])$", "", word)


def leaks(word, clue):
    stems = map(stem, re.findall("[a-z]+", clue.lower()))
    return word in clue.lower() or stem(word) in stems


def prints_half_of(word, clue):
    # Three letters in a row are too often shared by chance.
    size = max(math.ceil(len(word) / 2), 4)
    pieces = (word[start : start + size] for start in range(len(word) - size + 1))
    return any(piece in clue.lower() for piece in pieces)


@pytest.mark.parametrize("path", FILES, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_a_theme_has_enough_words_in_the_one_strict_format(path):
    lines = path.read_text(encoding="ascii").splitlines()
    assert len(lines) >= (20 if path.parent.name == "starter" else 30)
    assert [
        line
        for line in lines
        if not re.fullmatch("[a-z]+: [A-Z][ -~]{6,68}[!-~]", line)
    ] == []


def test_the_bank_is_large():
    assert len(ENTRIES["starter"]) >= 200
    assert len(ENTRIES["easy"]) >= 800
    assert len(ENTRIES["hard"]) >= 1200


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_every_released_theme_is_still_there(level):
    released = "animals body clothes fantasy food general home jobs music nature"
    released += " school science sports travel winter"
    assert set(released.split()) <= set(bank.theme_files(level))


def repeats(texts):
    return [text for text, count in Counter(texts).items() if count > 1]


@pytest.mark.parametrize("level", ["starter", "easy"])
def test_no_word_comes_twice_though_starter_and_easy_may_share(level):
    assert repeats(entry.word for entry in ENTRIES[level] + ENTRIES["hard"]) == []


def test_no_clue_comes_twice():
    assert repeats(entry.clue for entry in EVERY_ENTRY) == []


def test_starter_words_and_clues_are_short():
    lengths = Counter(len(entry.word) for entry in ENTRIES["starter"])
    assert set(lengths) == {3, 4, 5}
    assert lengths[5] < lengths.total() / 4
    assert [e.clue for e in ENTRIES["starter"] if len(e.clue.split()) > 8] == []


def test_a_leak_is_noticed():
    assert leaks("baker", "Someone who is baking")
    assert leaks("snow", "What a Snowman is made of")
    assert not leaks("baker", "Someone who makes bread")


def test_no_clue_gives_away_its_word_or_its_stem():
    assert [str(e) for e in EVERY_ENTRY if leaks(e.word, e.clue)] == []


def test_half_of_a_word_is_noticed():
    assert prints_half_of("baggage", "Luggage")
    assert prints_half_of("tablespoon", "Three teaspoons")
    assert not prints_half_of("cake", "Make a wish")


def test_no_clue_prints_half_of_its_word():
    assert [str(e) for e in EVERY_ENTRY if prints_half_of(e.word, e.clue)] == []


@pytest.mark.parametrize(
    ("fault", "example"),
    [
        (LETTER_HINT, "Put it on; it ends like cat"),
        (SET_PHRASE_AS_A_KIND, "A source of danger, such as the fire kind"),
        (UNQUOTED_SPEECH, "Fells trees and shouts Timber"),
    ],
    ids=["letter hint", "the ... kind", "unquoted speech"],
)
def test_no_clue_has_a_known_fault_of_wording(fault, example):
    assert fault.search(example)
    assert [e.clue for e in EVERY_ENTRY if fault.search(e.clue)] == []


def test_quotation_marks_come_in_pairs():
    assert [e.clue for e in EVERY_ENTRY if e.clue.count('"') % 2] == []


@pytest.mark.parametrize(
    "basics",
    [
        "red orange yellow green blue purple pink brown black white gray",
        "zero one two three four five six seven eight nine ten eleven twelve",
        "head eye ear nose mouth tooth arm hand finger thumb leg knee foot toe",
        "mom dad sister brother son daughter aunt uncle grandma grandpa",
        "baby child girl boy woman man",
    ],
    ids=["colors", "numbers", "body", "family", "people"],
)
def test_a_child_meets_the_basics(basics):
    words = {entry.word for entry in ENTRIES["starter"] + ENTRIES["easy"]}
    assert set(basics.split()) - words == set()


@pytest.mark.skipif(not DICTIONARY.exists(), reason="needs Debian's wamerican")
def test_every_word_is_in_the_american_dictionary_in_lower_case():
    dictionary = set(DICTIONARY.read_text(encoding="utf-8").split())
    assert [e.word for e in EVERY_ENTRY if e.word not in dictionary] == []
