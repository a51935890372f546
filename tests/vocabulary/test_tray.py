import re
import string

import pytest
from helpers import lines_starting, run, spawn

from snowman.game import Outcome
from snowman.letters import alphabets, folded_letters
from snowman.levels import LEVELS
from snowman.round import Round
from snowman.vocabulary.bank import bundled_words
from snowman.vocabulary.entry import Entry


def starter(word, seed="any"):
    return Round(Entry(word), LEVELS["starter"], seed).game


def test_every_starter_word_gets_seven_extras_with_two_vowels_in_order():
    for entry in bundled_words("starter"):
        tray = starter(entry.word).tray
        extras = set(tray) - set(entry.word)
        assert list(tray) == sorted({*entry.word, *extras})
        assert len(extras) == 7
        assert len(extras & set("aeiou")) >= 2


def test_any_other_letter_can_be_an_extra():
    trays = [starter("hen", str(seed)).tray for seed in range(100)]
    assert set().union(*trays) == set(string.ascii_lowercase)


@pytest.mark.parametrize(
    "word",
    ["Café", "кот", "Γάτα", "שלום", "قطة", "ねこ", "बिल्ली", "แมว", "고양이", "猫"],
)
def test_the_extras_are_of_the_words_alphabet_and_can_be_played(word):
    letters = folded_letters(word)
    extras = sorted(set(starter(word).tray) - set(letters))
    assert len(extras) == 7
    assert alphabets(extras) == alphabets(letters)
    assert {starter(word).guess(extra) for extra in extras} == {Outcome.MISS}


@pytest.mark.parametrize("word", [string.ascii_lowercase, string.ascii_lowercase[3:]])
def test_a_word_that_leaves_few_letters_over(word):
    assert "".join(starter(word).tray) == string.ascii_lowercase


def test_a_ligature_is_offered_as_its_plain_letters():
    tray = set(starter("cœur").tray)
    assert set("coeur") < tray < set(string.ascii_lowercase)


def test_a_letter_that_was_never_offered_is_free():
    game = starter("hen")
    absent = min(set(string.ascii_lowercase) - set(game.tray))
    assert game.guess(absent) is Outcome.NOT_OFFERED
    assert (game.remaining, game.moves) == (6, ())


@pytest.mark.parametrize(
    "option", [["--daily"], ["--seed=1"], ["--seed=1", "--practice", "-tfood"]]
)
def test_everyone_gets_the_same_tray(option):
    first, second = (
        spawn("-d", "starter", *option, PYTHONHASHSEED=n).stdout for n in "12"
    )
    assert lines_starting(first, "Choose from: ")
    assert first == second


def test_two_players_get_a_tray_and_the_clue():
    output = run("-d", "starter", "--two-player", typed=["кот", "кот", "Мяу"]).stdout
    assert lines_starting(output, "Clue:") == ["Clue: Мяу"]
    assert re.search("(?m)^Choose from:( [а-я]){10}$", output)


def test_a_theme_that_starter_lacks_names_those_it_has():
    result = run("-d", "starter", "-t", "science")
    assert result.returncode == 2
    assert "no starter theme 'science'; choose from actions, animals," in result.stderr


def test_every_starter_reply_is_short(save):
    typed = ["help", "3", "я", "clue", "solve", "solve x", "h", "h", "hint", "e", "n"]
    output = run(save("hen"), "-dstarter", "--plain", typed=typed).stdout
    replies = re.findall(r"Guess a letter.*\n(.*)", output)
    assert len(replies) == len(typed)
    assert [reply for reply in replies if len(reply.split()) > 8] == []


def test_without_a_seed_the_tray_varies():
    assert len({starter("hen", None).tray for _ in range(20)}) > 1


def test_a_word_in_two_alphabets_gets_extras_from_both():
    extras = set().union(*(starter("bд", str(seed)).tray for seed in range(100)))
    assert set("aeiouzаеиоуш") < extras


def test_in_other_scripts_the_extras_come_from_either_side_of_a_letter():
    extras = set().union(*(starter("ね", str(seed)).tray for seed in range(100)))
    assert min(extras) < "ね" < max(extras)
    assert all(abs(ord(extra) - ord("ね")) < 25 for extra in extras)
