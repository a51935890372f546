"""What is on the screen, as turn replaces turn."""

import re
import sys

import pytest
from helpers import ROOT, command, lines_starting, run, words_played

PROMPT = "Guess a letter"
WHOLE_PROMPT = "Guess a letter[^:]*: "
OPENING = [
    "Read 1 word from your list. Check with --list.",
    "Let's play Snowman! Guess the word before he melts. Stuck? Type help.",
]
AFTER_A_AND_Z = r""" "Just a little drip."
          _____            \ | /
         |     |          -- O --
       __|_____|__         / | \
        /  o o  \ ,               ▄▄▄
       (    >    )               █▄▄▄█
 \|/    \  \_/  /    \|/   ▄▄▄▄▄ █   █ ▄▄▄▄▄ ▄▄▄▄▄ ▄▄▄▄▄ ▄▄▄▄▄
   `---.#########.---'
      /     O ##  \        (*) (*) (*) (*) (*) (*) ~~~
     (      O ##   ) ,     . b c d e f g h i j k l m n o p q r s t u v w x y .
   ___\_____O_____/~~_     Missed: z

Remaining Incorrect Guesses: 6
Letters Guessed: a, z
Word: _ a _ _ _ _

There is no "z". The snowman melts a little.
Guess a letter (or clue, hint):""".splitlines()


@pytest.fixture
def carrot(start, save):
    path = save("carrot: An orange root")
    return lambda *arguments, **more: start(
        path, "--no-save", "--seed=1", *arguments, **more
    )


def play(terminal, *lines):
    """Type some lines, and wait for the next prompt."""
    terminal.answer(PROMPT, *lines)
    terminal.expect(WHOLE_PROMPT)


@pytest.mark.parametrize(
    "before",
    [
        [],
        ["help", "left"],
        ["x" * 47, "x" * 48, "x" * 49, "x" * 300],
        ["雪" * 30, "a\tb"],
    ],
    ids=["nothing", "help", "lines that wrap", "wide letters"],
)
def test_each_turn_replaces_the_one_before(carrot, before):
    terminal = carrot()
    play(terminal, *before, "a", "z")
    assert terminal.everything == OPENING + AFTER_A_AND_Z


def test_pasted_lines(carrot):
    terminal = carrot()
    terminal.expect(WHOLE_PROMPT)
    terminal.send("help\ra\ra\rz\r")
    terminal.expect_exact("melts a little")
    terminal.expect(WHOLE_PROMPT)
    assert terminal.everything == OPENING + AFTER_A_AND_Z


def test_a_resize(carrot):
    terminal = carrot(columns=72)
    play(terminal, "a")
    terminal.resize(24, 100)
    terminal.sendline("z")
    terminal.expect_exact("melts a little")
    terminal.expect(WHOLE_PROMPT)
    assert terminal.everything == OPENING + AFTER_A_AND_Z


@pytest.mark.parametrize("earlier", [0, 60])
def test_what_was_there_before_and_each_last_board_stay(start, save, earlier):
    script = f'seq {earlier}; exec "$0" "$@"'
    terminal = start(save("ab"), "-g2", program=["sh", "-c", script, command()])
    terminal.answer(PROMPT, "a", "help", "b")
    terminal.answer("Play again", "y")
    terminal.answer(PROMPT, "x", "z\ry")  # Typing ahead skips the finale.
    terminal.expect_exact("Play again")
    terminal.answer(PROMPT, "b", "quit")
    terminal.finish()
    rows = terminal.everything
    assert rows[: earlier + 2] == [*map(str, range(1, earlier + 1)), *OPENING]
    text = "\n".join(rows)
    assert lines_starting(text, "Word:") == ["Word: a b", "Word: a b", "Word: _ b"]
    assert (text.count("|     |"), text.count("Perfect!")) == (2, 1)
    assert len(lines_starting(text, "Your rounds are saved")) == 1


@pytest.mark.parametrize("columns", [40, 80])
def test_a_win_fits_from_the_picture_to_play_again(start, columns):
    terminal = start("--seed", "5", columns=columns)
    terminal.answer(PROMPT, "congratulations", "")
    terminal.expect_exact("for the menu): ")
    window = "\n".join(terminal.window)
    for part in ("o  o  o", '(")', "You win", "Clue:", "saved 1 snowman!"):
        assert part in window
    assert "saved in" not in window


def test_a_hard_win_fits_40_columns_with_its_par(start):
    [word] = words_played(run("-dhard", "--seed=5").stdout)
    terminal = start("-dhard", "--seed=5", columns=40)
    terminal.answer(PROMPT, word, "")
    terminal.expect_exact("for the menu): ")
    window = "\n".join(terminal.window)
    for part in ("Perfect!", "You win", "Par ", "saved 1 snowman!"):
        assert part in window


def test_after_ctrl_c_a_first_save_is_still_told(start, save):
    terminal = start(save("a"))
    terminal.answer(PROMPT, "a")
    terminal.expect_exact("(y/n): ")
    terminal.press("c")
    terminal.finish()
    assert "\nYour rounds are saved in" in terminal.output


def test_the_finale_is_played_out(carrot):
    terminal = carrot()
    terminal.answer(PROMPT, "z", "solve carrot")
    terminal.expect_exact("You win")
    assert terminal.before.count("Hooray!") > 5
    assert "\n".join(terminal.everything).count("Hooray!") == 1


def test_after_ctrl_z_the_board_comes_back_under_the_shells_lines(shell, save):
    shell.answer("$ ", f"game {save('carrot: An orange root')} --seed=1")
    play(shell, "a")
    shell.press("z")
    shell.answer("$ ", "echo keep me", "fg")
    play(shell, "z")
    assert shell.window[-len(AFTER_A_AND_Z) :] == AFTER_A_AND_Z
    assert {"keep me", "$ fg"} <= set(shell.window)


def test_a_clue_that_was_asked_for_stays_in_view_and_shows_once(carrot):
    terminal = carrot()
    play(terminal, "clue")
    assert terminal.window.count("Clue: An orange root") == 1
    terminal.sendline("a")
    terminal.expect(WHOLE_PROMPT)
    assert terminal.window.count("Clue: An orange root") == 1


@pytest.mark.parametrize("color", ["always", "never"])
@pytest.mark.parametrize("level", ["starter", "easy"])
def test_on_a_projector_the_picture_gives_way(carrot, color, level):
    terminal = carrot("-d", level, "--color", color, rows=15, columns=53)
    play(terminal, "a", "solve parrot")
    window = "\n".join(terminal.window)
    for part in ("( o.o )", "Word: _ a _ _ _ _", "melts a", "Guess a letter"):
        assert part in window


def test_help_fits_a_projector(carrot):
    terminal = carrot(rows=15, columns=53)
    play(terminal, "help")
    assert {"Word: _ _ _ _ _ _", "Type a letter to guess it, or:"} <= set(
        terminal.window
    )


@pytest.mark.parametrize(
    ("arguments", "more"),
    [
        (["--plain"], {}),
        (["--color=never"], {}),
        ([], {"rows": 6}),
        ([], {"TERM": "dumb", "FORCE_COLOR": "1"}),
        ([], {"program": ["sh", "-c", 'cat | "$0" "$@"', command()]}),
    ],
)
def test_elsewhere_the_output_scrolls(carrot, arguments, more):
    terminal = carrot(*arguments, **more)
    play(terminal, "a", "z")
    assert not re.search(r"\x1b\[\d*[A-K]", terminal.output)
    assert terminal.output.count("Word: ") == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs pseudo-terminals")
def test_the_readmes_picture_is_of_todays_game():
    import picture

    svg = picture.PATH.read_text(encoding="utf-8")
    assert picture.stamp(picture.recorded_round()) in svg, "run tools/picture.py"
    assert len(svg.encode()) < 300_000
    assert re.search(r"!\[.{40,}\]\(docs/round.svg\)", (ROOT / "README.md").read_text())


def test_a_clue_shows_as_it_is_typed_and_is_then_erased(start):
    terminal = start("--two-player")
    terminal.answer("Secret word: ", "walrus")
    terminal.answer("again: ", "walrus")
    terminal.expect_exact("none): ")
    terminal.send("Tusks")
    terminal.expect_exact("Tusks")
    terminal.sendline()
    terminal.expect(WHOLE_PROMPT)
    assert "Tusks" not in "".join(terminal.everything)


def test_an_error_is_broken_between_words(start):
    terminal = start("-d", "medium", columns=40)
    terminal.finish()
    assert " ".join(terminal.window).split() == run("-d", "medium").stderr.split()
    assert len(terminal.window) > 1


def test_ctrl_z_during_the_finale_leaves_the_shells_lines(shell, save):
    shell.answer("$ ", f"game {save('carrot')}")
    shell.answer(PROMPT, "solve carrot")
    shell.expect_exact("Perfect!")
    shell.press("z")
    shell.answer("$ ", "echo keep me", "fg")
    shell.expect_exact("Play again")
    assert {"keep me", "$ fg"} <= set(shell.everything)


def test_help_in_a_small_window_leaves_nothing_behind(start):
    terminal = start("-d", "starter", rows=15, columns=53)
    play(terminal, "help", "hint")
    assert len(lines_starting("\n".join(terminal.everything), "Theme:")) == 1


@pytest.mark.parametrize("columns", [40, 41, 80])
def test_wide_characters_leave_no_snowman_behind(start, save, columns):
    path = save("cat: a" + "雪" * 119)
    terminal = start(path, "-dstarter", "--no-save", columns=columns, rows=40)
    play(terminal, "c", "x" + "雪" * (columns - 14), "a", "left")
    text = "\n".join(terminal.everything)
    assert (text.count("__|_____|__"), text.count(" _____\n")) == (1, 1)
    assert text.count("雪") == 119
    assert "Read 1 word" in text
