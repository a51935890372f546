from collections import Counter
from itertools import pairwise

import pytest
from helpers import run, words_played

from snowman.modes.classic import Deck
from snowman.vocabulary.entry import Entry


def drawn(words, count, seed=None):
    deck = Deck([Entry(word) for word in words], [], seed)
    return "".join(deck.draw().word for _ in range(count))


def assert_whole_passes(words, pool):
    passes = [words[n : n + len(pool)] for n in range(0, len(words), len(pool))]
    assert {"".join(sorted(each)) for each in passes} == {pool}
    assert all(first != second for first, second in pairwise(words))


def test_no_word_comes_twice_until_the_pool_has_no_more_rounds():
    assert_whole_passes(drawn("abcde", 500, "any"), "abcde")


def test_a_pool_of_one_repeats():
    assert drawn("a", 3) == "aaa"


def test_every_word_is_as_likely_to_come_first():
    firsts = Counter(drawn("abcd", 1, str(seed)) for seed in range(4000))
    assert all(900 < firsts[word] < 1100 for word in "abcd")


def test_a_seed_gives_the_same_order_in_every_python():
    assert drawn("abcdefgh", 16, "friday") == "afcehgbdegdafhbc"


def test_without_a_seed_the_order_varies():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    assert drawn(alphabet, 26) != drawn(alphabet, 26)


@pytest.fixture
def sitting(save):
    """Win some rounds with a record, and give the words that came."""

    def sitting(words, rounds, *arguments):
        typed = ["hint", "y"] * (rounds - 1) + ["hint"]
        result = run(save("\n".join(words)), "--player=Ana", *arguments, typed=typed)
        return "".join(words_played(result.stdout))

    return sitting


def test_no_word_comes_back_across_sittings_until_the_pool_has_no_more_rounds(sitting):
    words = "".join(sitting("abcde", rounds) for rounds in [1, 2, 1, 3, 3] * 4)
    assert_whole_passes(words, "abcde")


def test_an_edited_list_keeps_its_history(sitting):
    played = sitting("abcde", 4)
    [unplayed] = set("abcde") - set(played)
    edited = "Z" + played[1:].upper() + unplayed
    assert sorted(sitting(edited, 2)) == ["Z", unplayed]


def test_a_seed_ignores_the_record(sitting):
    assert sitting("abcdefgh", 4, "--seed=friday") == "afce"
    assert sitting("abcdefgh", 4, "--seed=friday") == "afce"
