"""The scene above a board that is redrawn."""

from string import ascii_lowercase

import pytest
from helpers import played, round_of, run

from snowman.levels import LEVELS
from snowman.round import Round
from snowman.score import Story
from snowman.text import display_width, uncolored
from snowman.view import large_word, layout
from snowman.view.display import Display
from snowman.view.messages import turns
from snowman.view.turn import Turn
from snowman.vocabulary.entry import Entry


def drawn(current, width=80, height=24, story=None, symbols=True):
    display = Display(True, False, width, height, symbols)
    turn = Turn(current, story=story)
    rows = list(map(uncolored, layout.redrawn_turn(turn, display)))
    assert max(map(display_width, rows)) <= width
    assert len(rows) + layout.ROWS_FOR_THE_PROMPT <= height
    return rows


def beside_him(current, width=80, **more):
    """The text to the right of the large snowman, below the sun."""
    rows = [row[27:].rstrip() for row in drawn(current, width, **more)[4:11]]
    return list(filter(None, rows))


def test_the_word_is_large_above_the_misses_left_and_the_letters():
    assert beside_him(round_of(played("carrot", "azm"))) == [
        "       ▄▄▄",
        "      █▄▄▄█",
        "▄▄▄▄▄ █   █ ▄▄▄▄▄ ▄▄▄▄▄ ▄▄▄▄▄ ▄▄▄▄▄",
        "(*) (*) (*) (*) (*) ~~~ ~~~",
        ". b c d e f g h i j k l . n o p q r s t u v w x y .",
        "Missed: z m",
    ]


def test_no_two_large_letters_are_alike():
    rounds = [round_of(played(letter, letter)) for letter in ascii_lowercase]
    shapes = {
        tuple(large_word.rows(each, 80, Display(symbols=True))) for each in rounds
    }
    assert len(shapes) == 26


@pytest.mark.parametrize(
    ("word", "letters", "symbols", "tiles"),
    [
        ("carrot", "a", False, "|   | A |   |   |   |   |"),
        ("blackboards", "a", True, "│   │   │ A │   │   │   │   │ A │   │   │   │"),
        ("extraordinarily", "e", True, "│E│ │ │ │ │ │ │ │ │ │ │ │ │ │ │"),
        ("go on", "o", True, "│   │ O │  │ O │   │"),
        ("кот", "к", True, "│ К │   │   │"),
        ("maß", "ß", True, "│   │   │ ß │"),
    ],
)
def test_any_other_word_is_on_tiles(word, letters, symbols, tiles):
    assert tiles in beside_him(round_of(played(word, letters)), symbols=symbols)


def test_a_word_that_tiles_would_spoil_is_left_to_the_board():
    assert "│" not in "".join(drawn(round_of(played("שלום", "ש"))))


def test_the_last_miss_is_alarming_without_color_too():
    rows = beside_him(round_of(played("cat", "zyx", allowance=4)))
    assert "(!) ~~~ ~~~ ~~~  Last one!" in rows


@pytest.mark.parametrize("size", [(40, 24), (53, 15), (80, 24), (120, 40)])
@pytest.mark.parametrize("symbols", [True, False])
def test_every_scene_fits_and_keeps_the_board(size, symbols):
    story = Story()
    for _ in range(30):
        story.add(round_of(played("a", "a")).score)
    words = ["a" * length for length in range(1, 31)] + ["a la mode " * 5, "雪だるま"]
    for word in words:
        for letters in ("", "a", "zyxwvu"):
            current = round_of(played(f"{word}t", letters), theme="geography")
            rows = drawn(current, *size, story=story, symbols=symbols)
            assert f"Remaining Incorrect Guesses: {current.game.remaining}" in rows
            assert symbols or not word.isascii() or "".join(rows).isascii()


def test_the_sittings_snowmen_stay_in_view_with_their_crowns():
    story = Story(saved_before=50)
    for letters in ("a", "za", "a"):
        story.add(round_of(played("a", letters)).score)
    rows = drawn(round_of(played("cat"), theme="pets"), story=story)
    assert rows[1].endswith(r"Theme: pets     \^/ _n_ \^/")
    assert rows[2].endswith('3 in a row      (") (") (")')


def test_in_40_columns_the_rows_are_shorter():
    assert beside_him(round_of(played("carrot", "zymbd")), 40) == [
        "* * ~ ~ ~ ~ ~",
        *("a . c . e f g", "h i j k l . n", "o p q r s t u", "v w x . ."),
        *("Missed: z y m", "b d"),
    ]


def test_another_alphabet_and_starter_have_no_a_to_z():
    assert beside_him(round_of(played("кот", "кя")))[4:] == ["Missed: я"]
    starter = Round(Entry("cat"), LEVELS["starter"])
    assert beside_him(starter)[-1] == "Stuck? Type hint."


def test_a_pipe_has_the_snowman_alone():
    rows = layout.scrolled_turn(Turn(round_of(played("cat", "z"))), Display())
    assert not any(part in "".join(rows) for part in ("Missed", "(*)", "▄", "+--"))


@pytest.mark.parametrize(
    ("width", "missed"), [(80, "Missed: z misunderstanding"), (40, "misunderst...")]
)
def test_a_wrong_answer_is_among_the_misses(width, missed):
    game = played("responsibilities", "z")
    game.solve("misunderstanding")
    assert beside_him(round_of(game), width)[-1] == missed


def test_he_speaks_after_a_miss_and_only_then():
    current = round_of(played("cat", "z"))
    assert drawn(current)[0].strip() == f'"{turns.saying(current)}"' != '""'
    current.game.guess("c")
    assert drawn(current)[0] == ""


def test_a_seed_fixes_what_he_says_and_rounds_differ():
    def sayings():
        typed = ["q", "skip", "y"] * 10
        output = run("--seed=1", "--no-save", typed=typed, keyboard=True).stdout
        return [line for line in output.splitlines() if line.startswith("He says")]

    assert sayings() == sayings()
    assert len(set(sayings())) > 3
