from collections import Counter
from itertools import pairwise

import pytest

from snowman.entry import Entry, WordListError
from snowman.sources import bank
from snowman.sources.pool import Pool


def dealt(words, count, seed=None):
    pool = Pool([Entry(word) for word in words], seed)
    return "".join(pool.deal().word for _ in range(count))


def test_no_word_comes_twice_until_the_pool_is_used_up():
    words = dealt("abcde", 500, "any")
    assert all(sorted(words[n : n + 5]) == list("abcde") for n in range(0, 500, 5))
    assert all(first != second for first, second in pairwise(words))


def test_a_pool_of_one_repeats():
    assert dealt("a", 3) == "aaa"


def test_every_word_is_as_likely_to_come_first():
    firsts = Counter(dealt("abcd", 1, str(seed)) for seed in range(4000))
    assert all(900 < firsts[word] < 1100 for word in "abcd")


def test_a_seed_gives_the_same_order_in_every_python():
    assert dealt("abcdefgh", 16, "friday") == "afcehgbdegdafhbc"


def test_without_a_seed_the_order_varies():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    assert dealt(alphabet, 26) != dealt(alphabet, 26)


def test_a_theme_narrows_the_pool():
    entries = bank.bundled_words("easy", "animals")
    assert {entry.theme for entry in entries} == {"animals"}
    assert "penguin" in [entry.word for entry in entries]


def test_adding_a_theme_is_adding_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(bank, "FOLDER", tmp_path)
    (tmp_path / "easy").mkdir()
    (tmp_path / "easy" / "boats.txt").write_text("raft: Logs tied together\n")
    [entry] = bank.bundled_words("easy")
    assert (entry.word, entry.theme) == ("raft", "boats")
    with pytest.raises(WordListError, match="no hard words"):
        bank.bundled_words("hard")
