"""The table of pars, and the skilled player who works them out."""

import random
import re

import par
import pytest

from snowman.game import Game
from snowman.vocabulary.bank import bundled_words
from snowman.vocabulary.entry import Entry


def choices(dictionary, secret, guessed=""):
    """Every letter that the player may try next."""
    game = Game(secret, par.NO_LIMIT)
    for letter in guessed:
        game.guess(letter)
    player, dice = par.Player(dictionary), random.Random(0)
    return {player.choose_letter(game, dice) for _ in range(200)}


def test_the_table_has_each_easy_and_hard_word_once_and_in_order():
    words = [entry.word for entry in bundled_words("easy") + bundled_words("hard")]
    lines = par.TABLE.read_text(encoding="ascii").splitlines()
    listed = [line.split()[0] for line in lines]
    assert listed == sorted(words), "run tools/par.py"
    assert [line for line in lines if not re.fullmatch("[a-z]+ [0-9]+", line)] == []


@pytest.mark.skipif(not par.DICTIONARY.exists(), reason="needs Debian's wamerican")
def test_a_sample_of_the_table_can_be_worked_out_again():
    player = par.Player(par.read_dictionary(par.DICTIONARY))
    table = par.read_table(par.TABLE)
    sample = ["busy", "cat", "hovercraft", "jazz", "puppy", "zebra"]
    pars = {word: par.par_of(par.play_rounds(player, word)) for word in sample}
    assert pars == {word: table[word] for word in sample}


def test_the_table_is_written_in_order_with_unix_line_ends(tmp_path):
    par.write_table(tmp_path / "par.txt", {"jazz": 11, "busy": 7})
    assert (tmp_path / "par.txt").read_bytes() == b"busy 7\njazz 11\n"


def test_names_accents_and_apostrophes_are_left_out_of_the_dictionary(tmp_path):
    (tmp_path / "words").write_text("Ana\ncafé\ncat\ncat's\n", encoding="utf-8")
    assert par.read_dictionary(tmp_path / "words") == ["cat"]


def test_the_player_tries_the_letter_that_most_words_of_the_length_have():
    assert choices(["cat", "ham", "pan", "moon", "noon", "soon"], "cat") == {"a"}


def test_a_double_letter_counts_once():
    assert choices(["egg", "bed", "hen"], "hen") == {"e"}


def test_the_player_varies_between_letters_that_are_nearly_as_good():
    assert choices(["cat", "hat", "mat", "pan"], "cat") == {"a", "t"}


def test_a_miss_rules_out_the_words_that_have_the_letter():
    assert choices(["cat", "hat", "mat", "pig"], "pig", guessed="a") == set("pig")


def test_a_hit_rules_out_the_words_that_have_the_letter_anywhere_else():
    assert choices(["dog", "gap", "egg"], "dog", guessed="g") == set("do")


def test_the_player_cannot_tell_secrets_that_show_the_same_board():
    dictionary = ["cat", "hat", "mat"]
    assert choices(dictionary, "cat", guessed="at") == set("chm")
    assert choices(dictionary, "mat", guessed="at") == set("chm")


def test_par_is_the_average_of_lucky_and_unlucky_rounds():
    player = par.Player(["bat", "cat", "hat", "mat", "rat"])
    misses = par.play_rounds(player, "cat")
    assert set(misses) == {0, 1, 2, 3, 4}
    assert par.par_of(misses) == 2


def test_a_word_that_the_player_does_not_know_is_still_played_to_its_end():
    # With nothing to go on, it tries the letters from a to z.
    assert set(par.play_rounds(par.Player([]), "zoo")) == {24}


def test_the_rounds_depend_on_the_seed_and_not_on_the_words_played_before():
    player = par.Player(["bat", "cat", "hat", "mat", "rat"])
    first = par.play_rounds(player, "cat")
    par.play_rounds(player, "hat")
    assert par.play_rounds(player, "cat") == first
    assert par.play_rounds(player, "cat", seed="another") != first


@pytest.fixture
def run_tool(tmp_path, monkeypatch):
    """Run the tool on a bank of two words, with a table of its own."""
    dictionary = tmp_path / "words"
    dictionary.write_text("bat\ncat\nhat\nmat\nrat\nzebra\n", encoding="utf-8")
    bank = {"easy": [Entry("zebra")], "hard": [Entry("cat")]}
    monkeypatch.setattr(par, "bundled_words", bank.get)
    monkeypatch.setattr(par, "TABLE", tmp_path / "par.txt")

    def run(*options):
        arguments = ["par.py", "--dictionary", str(dictionary), *options]
        monkeypatch.setattr("sys.argv", arguments)
        par.main()

    return run


def test_the_tool_writes_both_levels_to_one_table(run_tool):
    run_tool()
    assert par.read_table(par.TABLE) == {"cat": 2, "zebra": 0}


def test_comparing_reports_the_gaps_and_leaves_the_table_alone(run_tool, capsys):
    par.write_table(par.TABLE, {"cat": 5, "zebra": 0})
    run_tool("--compare", "another")
    assert "3 from the table: 1 words, 50.0%" in capsys.readouterr().out
    assert par.read_table(par.TABLE) == {"cat": 5, "zebra": 0}
