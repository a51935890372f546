import pytest
from helpers import lines_starting, run, saved, words_played

from snowman.levels import LEVELS
from snowman.view import menu
from snowman.view.display import Display
from snowman.vocabulary import bank


@pytest.fixture
def play(small_bank):
    small_bank(
        {
            "starter/pets": "cat",
            "easy/pets": "hamster",
            "easy/trees": "birch maple",
            "hard/trees": "yew",
        }
    )

    def play(typed, *arguments, keyboard=True):
        result = run(*arguments, typed=typed, keyboard=keyboard)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    return play


def test_it_shows_levels_and_themes_with_the_present_ones_marked(play):
    output = play(["menu"], "-t", "trees", "--plain")
    shown = output[output.index("Levels") : output.index("More ways")]
    assert [" ".join(row.split()[:3]) for row in shown.splitlines() if row] == [
        *("Levels", "1 starter age", "2 easy (now)", "3 hard grown-ups"),
        *("Themes", "4 any theme", "5 pets", "6 trees (now)"),
    ]


@pytest.mark.parametrize(
    ("choice", "word", "guesses"),
    [("1", "cat", 6), ("STARTER", "cat", 6), ("hard", "yew", 4), ("５", "hamster", 7)],
)
def test_a_number_or_a_name_starts_a_round_at_once(play, choice, word, guesses):
    output = play(["menu", choice], "-t", "pets")
    assert words_played(output) == [word]
    assert lines_starting(output, "Remaining")[-1].endswith(f": {guesses}")


def test_a_theme_stays_until_a_level_lacks_it(play):
    typed = ["menu", "hard", "menu", "starter", "menu", "pets", "menu", "any theme"]
    assert lines_starting(play(typed, "-t", "trees"), "Now") == [
        "Now playing: hard, trees.",
        "Now playing: starter, any theme.",
        "Now playing: starter, pets.",
        "Now playing: starter, any theme.",
    ]


def test_anything_unknown_asks_again_and_enter_goes_back(play):
    output = play(["a", "z", "menu", "0", "7", "cars", "", "solve hamster"], "-tpets")
    assert output.count("Type a number or a name from the menu.") == 3
    assert "You win in 3 guesses!" in output


def test_a_round_that_is_left_is_not_counted_and_the_tally_goes_on(play):
    typed = ["solve hamster", "m", "", "menu", "hard", "z", "menu", "3", "solve yew"]
    output = play(typed, "-t", "pets")
    assert len(lines_starting(output, "Play again? (y/n, or m for the menu)")) == 3
    assert (
        lines_starting(output, "You have")[-1]
        == "You have saved 2 snowmen! 2 in a row!"
    )
    assert saved("level, word") == [("easy", "hamster"), ("hard", "yew")]


@pytest.mark.parametrize("seed", range(6))
def test_a_word_does_not_come_back_by_way_of_the_menu(play, seed):
    typed = ["skip", "m", "any", "skip", "y", "skip"]
    words = words_played(play(typed, "-t", "trees", "--seed", seed))
    assert sorted(words) == ["birch", "hamster", "maple"]


@pytest.mark.parametrize("leaving", [[], ["quit"]])
def test_the_game_may_end_at_the_menu(play, leaving):
    output = play(["menu", *leaving], "-t", "pets")
    assert output.endswith(': \nThe word was "hamster".\nThanks for playing!\n')


def test_where_there_is_none_it_gets_one_line(play, save):
    for output in [
        play(["menu", "solve hamster", "m"], "-tpets", keyboard=False),
        play(["menu", "solve cat", "m"], save("cat")),
    ]:
        assert output.count(": \nThere is no menu in this game.\n") == 2
        assert "You win in 1 guess!" in output
        assert "for the menu" not in output


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("width", [40, 80])
def test_the_real_menu_fits_the_window(level, width):
    themes = [menu.ANY_THEME, *bank.theme_files(level)]
    rows = menu.rows(themes, {level, "general"}, Display(width=width))
    assert len(rows) <= 21  # A row of advice and the prompt come under it.
    assert max(map(len, rows)) <= width
    assert all(theme in "".join(rows) for theme in themes)


def test_the_foot_names_the_other_ways_to_play():
    output = run(typed=["menu"], keyboard=True).stdout
    assert "--daily, --two-player or --spell." in output.split("Choose")[0]
