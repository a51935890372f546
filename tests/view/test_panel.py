import pytest
from helpers import played, round_of

from snowman.levels import LEVELS
from snowman.round import Round
from snowman.text import uncolored
from snowman.view import layout
from snowman.view.display import Display
from snowman.view.turn import Turn
from snowman.vocabulary.entry import Entry


def panel(current, width=80, height=24, left=27):
    rows = layout.redrawn_turn(Turn(current), Display(True, False, width, height))
    rows = list(map(uncolored, rows))
    assert max(map(len, rows)) <= width
    return [
        row[left:] for row in (rows[5:11] if height == 24 else rows[1:5]) if row[left:]
    ]


@pytest.mark.parametrize("width", [52, 60, 80])
def test_untried_letters_keep_their_places(width):
    assert panel(round_of(played("carrot", "azm")), width) == [
        ". b c d e f g h i j k l .",
        "n o p q r s t u v w x y .",
        "Missed: z m",
    ]


def test_in_40_columns_the_rows_are_shorter():
    assert panel(round_of(played("carrot", "zymbd")), 40) == [
        *("a . c . e f g", "h i j k l . n", "o p q r s t u", "v w x . ."),
        *("Missed: z y m", "b d"),
    ]


def test_the_small_snowman_has_them_too():
    rows = panel(round_of(played("carrot", "z")), width=53, height=15, left=25)
    assert rows[1:] == ["n o p q r s t u v w x y .", "Missed: z"]


def test_another_alphabet_has_the_misses_alone():
    assert panel(round_of(played("кот", "кя"))) == ["Missed: я"]


def test_the_alphabet_gives_way_without_room_at_starter_or_in_a_pipe():
    many_misses = round_of(played("a", "bcdefghijklmn", allowance=25))
    assert panel(many_misses, 40) == ["Missed: b c d", "e f g h i j k", "l m n"]
    assert panel(round_of(played("cat")), 39) == []
    assert panel(Round(Entry("cat"), LEVELS["starter"])) == []
    assert "Missed" not in "".join(layout.scrolled_turn(Turn(many_misses), Display()))


@pytest.mark.parametrize(
    ("width", "missed"), [(80, "Missed: z misunderstanding"), (40, "misunderst...")]
)
def test_a_wrong_answer_is_among_the_misses(width, missed):
    game = played("responsibilities", "z")
    game.solve("misunderstanding")
    assert panel(round_of(game), width)[-1] == missed
