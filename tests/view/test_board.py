import re

import pytest
from helpers import played, round_of

from snowman.levels import LEVELS
from snowman.round import Round
from snowman.view import art, board
from snowman.view.display import Display
from snowman.view.drawings import LARGE
from snowman.view.turn import Turn
from snowman.vocabulary.entry import Entry

YELLOW, BLUE, BOLD, RESET = "\x1b[33m", "\x1b[94m", "\x1b[1m", "\x1b[0m"


def draw(game, theme="", color=False, plain=False, width=80):
    display = Display(color, plain, width)
    picture = [] if plain else art.picture(round_of(game), LARGE, display)
    return picture + Turn(round_of(game, theme)).board_rows(display, in_place=False)


def test_a_new_board():
    assert draw(played("carrot"), "food")[-4:] == [
        "Theme: food",
        "Remaining Incorrect Guesses: 7",
        "Letters Guessed: None",
        "Word: _ _ _ _ _ _",
    ]


def test_the_board_is_yellow_and_only_the_word_is_bold():
    assert draw(played("carrot", "ard"), color=True)[-3:] == [
        f"{YELLOW}Remaining Incorrect Guesses: 6{RESET}",
        f"{BLUE}Letters Guessed: a, r, d{RESET}",
        f"{BOLD}{YELLOW}Word: _ a r r _ _{RESET}",
    ]


@pytest.mark.parametrize("letters", ["", "b", "bdef", "bdefghi", "cat"])
def test_color_adds_nothing_but_color_and_is_never_white_or_black(letters):
    game = played("cat", letters)
    colored = "\n".join(draw(game, color=True))
    assert re.sub(r"\x1b\[\d+m", "", colored).split("\n") == draw(game)
    assert not {"30", "37", "90", "97"} & set(re.findall(r"\[(\d+)m", colored))


def test_the_gap_between_words_is_wide():
    assert draw(played("ice cream", "c"))[-1] == "Word: _ c _   c _ _ _ _"


def test_a_long_phrase_wraps_between_words():
    assert draw(played("the quick brown foxes jump", "o"), width=40)[-2:] == [
        "Word: _ _ _   _ _ _ _ _   _ _ o _ _",
        "      _ o _ _ _   _ _ _ _",
    ]


def test_a_word_too_long_for_a_row_says_that_it_goes_on():
    assert draw(played("a" * 20), width=40)[-2:] == [
        "Word: " + "_ " * 15 + "...",
        "      _ _ _ _ _",
    ]


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("letters", ["", "bcdefghijklmnopqrstuvwxy", "a"])
def test_the_largest_board_fits(width, letters):
    lines = draw(played("a" * 60, letters, allowance=25), "general", width=width)
    assert max(map(len, lines)) <= width
    assert len(lines) <= 21  # Leaves room for the reply, a gap and the prompt.


def test_the_plain_board_reads_aloud():
    assert draw(played("x-ray's 2", "a"), plain=True, width=None) == [
        "The word has 5 letters.",
        "Remaining Incorrect Guesses: 7",
        "Letters Guessed: a",
        "Word: blank, hyphen, blank, a, blank, apostrophe, blank, space, 2",
    ]


def test_a_theme_stays_above_a_clue_that_is_in_view():
    current = Round(Entry("a", "The first", "school"), LEVELS["starter"])
    assert Turn(current).board_rows(Display(plain=True), in_place=False)[:3] == [
        "Theme: school",
        "Clue: The first",
        "The word has 1 letter.",
    ]


def test_a_word_that_just_fits_is_one_row():
    assert draw(played("a" * 17), width=39)[-1] == "Word:" + " _" * 17


def test_a_long_word_after_a_short_one_keeps_them_both():
    assert "".join(draw(played("b " + "a" * 20), width=40)[-3:]).count("_") == 21


@pytest.mark.parametrize(("letters", "new"), [("ar", "rr"), ("ra", "a"), ("arz", "")])
def test_the_letters_just_found_stand_out(letters, new):
    [row] = board.redrawn_word(round_of(played("carrot", letters)), Display(color=True))
    assert "".join(piece[0] for piece in row.split("\x1b[7m")[1:]) == new
