import copy
import doctest
import string

import pytest
from helpers import played
from hypothesis import given
from hypothesis import strategies as st

import snowman.game
from snowman.game import Game, Outcome, RoundOverError


def shown(game):
    return "".join(place or "_" for place in game.mask)


def test_the_example_in_the_docstring_is_true():
    results = doctest.testmod(snowman.game)
    assert results.attempted and not results.failed


def test_carrot_after_a_r_and_d():
    game = played("carrot", "ard")
    assert (shown(game), game.guessed, game.remaining) == ("_arr__", tuple("ard"), 6)


@pytest.mark.parametrize("text", ["3", "apple", "ab", "", " ", "-", "\x1b", "\u0301"])
def test_anything_but_one_letter_is_free(text):
    game = played("carrot")
    assert game.guess(text) is Outcome.NOT_A_LETTER
    assert (game.guessed, game.remaining) == ((), 7)


def test_a_repeated_letter_is_free_in_any_case():
    game = played("carrot", "ad")
    assert game.guess(" A ") is game.guess("D") is Outcome.REPEATED
    assert (game.guess_count, game.remaining) == (2, 6)


@pytest.mark.parametrize(
    ("secret", "order"), [("amazon", "mzona"), ("books", "bkso"), ("Élève", "lve")]
)
def test_hints_go_rarest_first_then_earliest(secret, order):
    game = played(secret)
    assert "".join(game.hint() for _ in order) == order
    assert (game.won, game.remaining, game.guess_count) == (True, 7, 0)


def test_a_hinted_letter_counts_as_played():
    game = played("books", "b")
    assert game.hint() == "k"
    assert game.guessed == ("b", "k")
    assert game.guess("k") is Outcome.REPEATED


def test_only_a_new_wrong_answer_costs_a_guess():
    game = played("carrot")
    assert game.solve("parrot") is Outcome.MISS
    assert game.solve("PARROT") is Outcome.REPEATED
    assert game.solve("car") is game.solve("") is Outcome.WRONG_LENGTH
    assert (game.remaining, game.guess_count) == (6, 1)
    assert game.solve("Carrot") is Outcome.HIT
    assert (game.won, shown(game), game.guess_count) == (True, "carrot", 2)


def test_the_last_miss_loses():
    game = played("carrot", "xyz", allowance=4)
    assert not game.over
    game.solve("parrot")
    assert (game.lost, game.won, game.remaining) == (True, False, 0)


@pytest.mark.parametrize(("clue", "used"), [("A root", True), ("", False)])
def test_a_clue_counts_as_help_only_if_there_is_one(clue, used):
    game = played("carrot", clue=clue)
    assert (game.ask_clue(), game.clue_used, game.remaining) == (clue, used, 7)


@pytest.mark.parametrize(
    ("secret", "letters", "board"),
    [
        ("don't x-ray 2", "", "___'_ _-___ 2"),
        ("Éclairé", "e", "É_____é"),
        ("Eclaire", "É", "E_____e"),
        ("cafe\u0301", "e", "___é"),
        ("Straße", "s", "S_____"),
        ("Straße", "ẞ", "____ß_"),
        ("Øl", "ø", "Ø_"),
        ("Øl", "o", "Ø_"),
        ("Σοφός", "σ", "Σ___ς"),
        ("Ёлка", "е", "Ё___"),
        ("İzmir", "i", "İ__i_"),
        ("Hawaiʻi", "", "_____ʻ_"),
    ],
)
def test_only_letters_hide_and_each_keeps_one_place(secret, letters, board):
    assert shown(played(secret, letters)) == board


@pytest.mark.parametrize(
    ("secret", "answer"),
    [
        ("ice cream", "ICECREAM"),
        ("don't", "dont!"),
        ("café", "cafe"),
        ("cafe", "café"),
        ("Straße", "STRASSE"),
        ("σοφός", "ΣΟΦΟΣ"),
    ],
)
def test_solve_ignores_case_accents_spaces_and_punctuation(secret, answer):
    assert played(secret).solve(answer) is Outcome.HIT


@pytest.mark.parametrize(("secret", "wrong"), [("cat", "кот"), ("кот", "cat")])
def test_the_wrong_keyboard_layout_is_free(secret, wrong):
    game = played(secret)
    assert game.guess(wrong[0]) is game.solve(wrong) is Outcome.OTHER_ALPHABET
    assert (game.guessed, game.remaining) == ((), 7)


@pytest.mark.parametrize(("secret", "allowance"), [("123", 7), ("", 7), ("cat", 0)])
def test_a_round_that_cannot_be_played_is_refused(secret, allowance):
    with pytest.raises(ValueError, match="at least"):
        Game(secret, allowance)


secrets = st.text("abcdeÉéß -'", max_size=8).map(lambda text: text + "e")
typing = st.sampled_from(string.ascii_letters) | st.text("abeéя3 ", max_size=4)
moves = st.lists(st.tuples(st.sampled_from(["guess", "solve", "hint"]), typing))


@given(secrets, st.integers(1, 8), moves)
def test_the_count_falls_only_on_a_new_miss(secret, allowance, moves):
    game = Game(secret, allowance)
    tried = set()
    for move, text in moves:
        if game.over:
            break
        remaining, mask = game.remaining, game.mask
        outcome = game.hint() if move == "hint" else getattr(game, move)(text)
        missed = outcome is Outcome.MISS
        assert game.remaining == remaining - missed
        if missed:
            assert game.mask == mask
            assert (move, text.lower()) not in tried
        tried.add((move, text.lower()))
        assert not (game.won and game.lost)


@given(secrets, st.text(string.ascii_lowercase, max_size=6))
def test_a_hint_always_shows_something_new(secret, letters):
    game = Game(secret, 7)
    for letter in letters:
        if not game.over:
            game.guess(letter)
    while not game.over:
        hidden = game.mask.count(None)
        game.hint()
        assert game.mask.count(None) < hidden
    assert shown(game) == secret


@given(secrets, st.permutations(string.ascii_lowercase + "ß"), typing)
def test_a_finished_round_takes_no_more_moves(secret, letters, text):
    game = Game(secret, 20)
    while not game.over:
        game.guess(letters.pop())
    before = (game.mask, game.guessed, game.remaining)
    for move in (game.hint, game.ask_clue):
        with pytest.raises(RoundOverError):
            move()
    for move in (game.guess, game.solve):
        with pytest.raises(RoundOverError):
            move(text)
    assert (game.mask, game.guessed, game.remaining) == before


def test_the_moves_keep_their_order():
    game = played("carrot", "a", clue="A root")
    game.ask_clue()
    game.solve("Parrot")
    game.hint()
    game.ask_clue()
    game.guess("Z")
    assert game.moves == (
        ("letter", "a"),
        ("clue", ""),
        ("answer", "parrot"),
        ("hint", "c"),
        ("letter", "z"),
    )


def test_an_allowance_with_a_fraction_can_be_lost():
    assert not played("cat", "xy", allowance=2.5).over
    game = played("cat", "xyz", allowance=2.5)
    assert (game.lost, game.remaining) == (True, 0)


def test_a_copy_is_a_game_of_its_own():
    game = played("cat", "a")
    copy.copy(game).solve("cot")
    assert game.remaining == 7
    assert game.solve("cot") is Outcome.MISS


def test_a_new_secret_is_the_one_in_play():
    game = played("cat", "o")
    game.secret = "frog"
    assert (shown(game), game.length, game.remaining) == ("__o_", 4, 7)
    assert game.solve("frog") is Outcome.HIT


@pytest.mark.parametrize(
    ("secret", "letters", "board"),
    [
        ("cœur", "o", "_œ__"),
        ("cœur", "eoœ", "_œ__"),
        ("Œuvre", "œ", "Œ____"),
        ("ĳs", "ji", "ĳ_"),
        ("שלום", "מ", "___ם"),
        ("מים", "ם", "מ_ם"),
        ("می\u200cروم", "ی", "_ی\u200c___"),
    ],
)
def test_a_letter_is_found_in_each_of_its_forms(secret, letters, board):
    game = played(secret, letters)
    assert (shown(game), game.remaining) == (board, 7)


@pytest.mark.parametrize(
    ("secret", "letter"), [("Fuß", "s"), ("æble", "a"), ("猫", "ね")]
)
def test_a_letter_that_is_not_in_the_word_is_a_miss(secret, letter):
    assert played(secret).guess(letter) is Outcome.MISS


@pytest.mark.parametrize(
    ("secret", "other"), [("दिल", "दाल"), ("ปู", "ปี"), ("かぎ", "かき")]
)
def test_a_vowel_sign_makes_another_word(secret, other):
    game = played(secret)
    assert (game.solve(other), game.solve(secret)) == (Outcome.MISS, Outcome.HIT)


@pytest.mark.parametrize(
    ("secret", "answer"), [("שָׁלוֹם", "שלום"), ("می\u200cروم", "میروم"), ("ĳs", "ijs")]
)
def test_marks_that_writers_leave_off_do_not_matter(secret, answer):
    assert played(secret).solve(answer) is Outcome.HIT


def test_a_game_has_no_clue_unless_it_is_given_one():
    assert Game("cat", 7).ask_clue() == ""
