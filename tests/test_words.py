"""What can be checked mechanically about the bundled words."""

import re
from collections import Counter

import pytest
from difficulty import DICTIONARY
from helpers import ROOT

from snowman.rules import LEVELS
from snowman.sources import bank

FILES = sorted((ROOT / "words").glob("*/*"))
ENTRIES = {level: bank.bundled_words(level) for level in LEVELS}
EVERY_ENTRY = ENTRIES["easy"] + ENTRIES["hard"]


def stem(word):
    return re.sub(r"(?<=...)(ing|ion|ers?|or|ed|es|ly|[esy])$", "", word)


def leaks(word, clue):
    stems = map(stem, re.findall("[a-z]+", clue.lower()))
    return word in clue.lower() or stem(word) in stems


@pytest.mark.parametrize("path", FILES, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_a_theme_has_30_words_each_with_a_short_clue(path):
    lines = path.read_text(encoding="ascii").splitlines()
    assert len(lines) >= 30
    assert [
        line
        for line in lines
        if not re.fullmatch("[a-z]+: [A-Z][ -~]{6,68}[!-~]", line)
    ] == []


def test_the_bank_is_large():
    assert len(ENTRIES["easy"]) >= 800
    assert len(ENTRIES["hard"]) >= 1200


def test_every_theme_is_at_both_levels():
    themes = set(bank.theme_files("easy"))
    assert themes == set(bank.theme_files("hard"))
    assert themes >= {"animals", "food", "winter"}
    assert len(themes) >= 12


@pytest.mark.parametrize("part", [0, 1], ids=["word", "clue"])
def test_nothing_comes_twice_in_the_whole_bank(part):
    lines = [line for path in FILES for line in path.read_text().splitlines()]
    counts = Counter(line.split(": ", 1)[part] for line in lines)
    assert len(lines) == len(EVERY_ENTRY)
    assert [text for text, count in counts.items() if count > 1] == []


def test_a_leak_is_noticed():
    assert leaks("baker", "Someone who is baking")
    assert leaks("snow", "What a Snowman is made of")
    assert not leaks("baker", "Someone who makes bread")


def test_no_clue_gives_away_its_word_or_its_stem():
    assert [str(e) for e in EVERY_ENTRY if leaks(e.word, e.clue)] == []


@pytest.mark.skipif(not DICTIONARY.exists(), reason="needs Debian's wamerican")
def test_every_word_is_in_the_american_dictionary_in_lower_case():
    dictionary = set(DICTIONARY.read_text(encoding="utf-8").split())
    assert [e.word for e in EVERY_ENTRY if e.word not in dictionary] == []
