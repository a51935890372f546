from collections import Counter
from itertools import pairwise

from helpers import finish, memory

from snowman.entry import Entry
from snowman.rules import LEVELS
from snowman.sources.pool import Pool


def dealt(words, count, seed=None):
    pool = Pool(
        [Entry(word) for word in words], LEVELS["easy"], memory(in_use=False), seed
    )
    return "".join(pool.deal().game.secret for _ in range(count))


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


def sitting(words, rounds, name="", seed=None):
    """Win some rounds with a record, and give the words that came."""
    pool = Pool([Entry(word) for word in words], LEVELS["easy"], memory(name), seed)
    return "".join(finish(pool).game.secret for _ in range(rounds))


def test_no_word_comes_back_across_sittings_until_the_pool_is_used_up():
    words = "".join(sitting("abcde", rounds) for rounds in [1, 2, 1, 3, 3] * 4)
    assert all(sorted(words[n : n + 5]) == list("abcde") for n in range(0, 40, 5))
    assert all(first != second for first, second in pairwise(words))


def test_an_edited_list_keeps_its_history():
    played = sitting("abcde", 4)
    [unplayed] = set("abcde") - set(played)
    edited = "Z" + played[1:].upper() + unplayed
    assert sorted(sitting(edited, 2)) == ["Z", unplayed]


def test_a_seed_ignores_the_record():
    assert sitting("abcdefgh", 4, seed="friday") == "afce"
    assert sitting("abcdefgh", 4, seed="friday") == "afce"
