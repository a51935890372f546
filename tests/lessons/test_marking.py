import pytest
from hypothesis import given
from hypothesis import strategies as st

from snowman.language import slips
from snowman.language.alternatives import Alternatives
from snowman.lessons import marking
from snowman.vocabulary.entry import Capitals, Entry


@pytest.mark.parametrize(
    ("entry", "right", "wrong"),
    [
        ("colour/color", ["colour", "Color", "colour/color"], ["colr", "colourcolor"]),
        ("petit(e)", ["petit", "petite", "petit(e)"], ["e", "peti"]),
        ("to take (a photo)", ["to take", "to take a photo"], ["a photo", "take"]),
        ("to like, to love", ["to like", "to love", "to like, to love"], ["to"]),
        ("he/she is", ["he is", "she is"], ["is", "he"]),
        ("Yes, please!", ["yes please"], ["yes", "please"]),
        ("it's", ["IT’S", "it´s", "ｉｔ＇ｓ"], ["its", "it s"]),
        ("its", ["Its"], ["it's"]),
        ("dogs'", ["dogs’"], ["dogs", "dog's"]),
        ("a lot", ["a-lot", "A lot"], ["alot", "al ot"]),
        ("Straße", ["strasse"], ["strase"]),
        ("H2O", ["h2o"], ["ho", "h3o"]),
    ],
)
def test_what_practice_accepts(entry, right, wrong):
    entry = Entry(entry, forms=Alternatives([Entry(entry)]).answers(Entry(entry)))
    assert [
        typed for typed in right + wrong if marking.is_answer(typed, entry)
    ] == right


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        ("February", ["February", "FEBRUARY"], ["february", "Febuary"]),
        ("Tuesday", ["tUESDAY", "TuesDay"], ["tuesDay", "tUSEDAY"]),
        ("New York", ["nEW yORK"], ["New york"]),
        ("café", ["café", "cafe\u0301", "CAFÉ"], ["cafe", "cafè"]),
        ("don’t", ["don't", "don’t"], ["dont", "do'nt"]),
        ("well-known", ["well-known"], ["well known", "wellknown"]),
        ("because", ["because.", "because!", "because…"], ["because,", "be.cause"]),
        ("Good morning!", ["Good morning", "Good morning."], ["Goodmorning!"]),
        ("cœur", ["coeur", "cœur", "COEUR"], ["cour"]),
        ("Straße", ["Straße"], ["Strasse"]),
        ("οδός", ["ΟΔΌΣ"], ["οδόσ"]),
    ],
)
def test_what_spelling_accepts(word, right, wrong):
    tries = right + wrong
    assert [
        t for t in tries if marking.is_exact(t, word, needs_capitals=Capitals.ALL)
    ] == right


@pytest.mark.parametrize(
    ("typed", "is_near"),
    [
        *[(typed, True) for typed in ["quit", "quiet", "quote", "quitte", "uite"]],
        *[(typed, False) for typed in ["qui", "exit", "tiuqe", "quotes", ""]],
    ],
)
def test_one_letter_away(typed, is_near):
    assert slips.is_near(typed, "quite") == slips.is_near("quite", typed) == is_near


@given(*[st.text("abé'", min_size=1, max_size=6)] * 2)
def test_only_the_word_itself_is_exact(typed, word):
    assert marking.is_exact(typed, word, needs_capitals=Capitals.ALL) == (typed == word)
