"""Keys, signals and secrets, in a real pseudo-terminal."""

import importlib.util
import re
import signal
import sys

import pytest
from helpers import command, run

from snowman.record.location import record_path

PROMPT = "hint): "
LEFT, UP, BACKSPACE = "\x1b[D", "\x1b[A", "\x7f"
WITHOUT_READLINE = [
    sys.executable,
    "-c",
    "import sys; sys.modules['readline'] = None; "
    "from snowman.cli import main; sys.exit(main())",
]
# Each way to a prompt: the arguments, and what is typed at the prompts before it.
PROMPTS = {
    PROMPT: ([], {}),
    "Secret word: ": (["--two-player"], {}),
    "again: ": (["--two-player"], {"word: ": "a"}),
    "none): ": (["--two-player"], {"word: ": "a", "again: ": "a"}),
    "Play again": (["--plain", "--no-save"], {PROMPT: "skip"}),
    "Choose, ": ([], {PROMPT: "menu"}),
    "Who is spelling": (["--spell", "-tfood"], {}),
}

needs_readline = pytest.mark.skipif(
    not importlib.util.find_spec("readline"), reason="needs readline"
)


def waiting_at(prompt, start, program):
    arguments, earlier = PROMPTS[prompt]
    terminal = start(*arguments, program=program)
    for earlier_prompt, line in earlier.items():
        terminal.answer(earlier_prompt, line)
    terminal.expect_exact(prompt)
    return terminal


with_and_without_readline = pytest.mark.parametrize(
    "program", [None, WITHOUT_READLINE], ids=["readline", "no readline"]
)
at_every_prompt = pytest.mark.parametrize(
    ("prompt", "program"),
    [*((prompt, None) for prompt in PROMPTS), (PROMPT, WITHOUT_READLINE)],
)


@with_and_without_readline
def test_a_win_and_a_loss(start, save, program):
    terminal = start("-w", save("café"), "-g", "2", program=program)
    terminal.answer(PROMPT, "c", "É", "hint", "f")
    terminal.expect_exact("\x1b[32mYou win in 3 guesses, with 1 hint")
    terminal.answer("Play again", "")
    terminal.answer(PROMPT, "x", "z\rn")  # Typing ahead skips the finale.
    terminal.expect_exact("\x1b[31mYou lose")
    terminal.finish()
    assert terminal.exitstatus == 0


@at_every_prompt
def test_ctrl_d_ends_politely(start, prompt, program):
    terminal = waiting_at(prompt, start, program)
    terminal.sendeof()
    terminal.finish()
    assert terminal.exitstatus == 0
    assert "Thanks for playing" in terminal.before
    assert ("The word was" in terminal.before) == (prompt in (PROMPT, "Choose, "))


@at_every_prompt
def test_ctrl_c_ends_as_sigint_does(start, prompt, program):
    terminal = waiting_at(prompt, start, program)
    terminal.press("c")
    terminal.finish()
    assert terminal.signalstatus == signal.SIGINT


@needs_readline
def test_arrow_keys_and_backspace_edit_the_line(start, save):
    terminal = start("-w", save("cat"))
    terminal.answer(PROMPT, f"solve ctx{BACKSPACE}{LEFT}a")
    assert terminal.expect_exact(["You win", PROMPT]) == 0


@needs_readline
def test_backspace_never_eats_the_prompt(start, save):
    terminal = start("-w", save("cat"))
    terminal.answer(PROMPT, BACKSPACE * 5 + "c")
    terminal.expect_exact('has "c" once')
    assert "\b" not in terminal.before


def test_the_secret_is_neither_on_the_screen_nor_in_the_history(start):
    terminal = start("--two-player")
    terminal.answer("Secret word: ", "walrus")
    terminal.answer("again: ", "walrus")
    terminal.answer("none): ", "Tusks")
    terminal.answer(PROMPT, UP, UP + UP, "w")
    terminal.expect_exact('The word has "w" once.')
    assert "walrus" not in terminal.output
    assert terminal.output.count("Tusks") == 1  # As it was typed, and never recalled.


def test_text_wraps_to_a_narrow_terminal(start):
    terminal = start(columns=40, NO_COLOR="1")
    terminal.answer(PROMPT, "help", "apple", "clue", "quit")
    terminal.finish()
    assert max(map(len, terminal.output.splitlines())) <= 40


@pytest.mark.parametrize(
    ("choice", "variables", "on_a_terminal", "in_a_pipe"),
    [
        ("auto", {}, True, False),
        ("auto", {"NO_COLOR": "1", "FORCE_COLOR": "1"}, False, False),
        ("auto", {"NO_COLOR": "", "FORCE_COLOR": ""}, True, False),
        ("auto", {"FORCE_COLOR": "0", "TERM": "dumb"}, True, True),
        ("auto", {"TERM": "dumb"}, False, False),
        ("always", {"NO_COLOR": "1"}, True, True),
        ("never", {"FORCE_COLOR": "1"}, False, False),
    ],
)
def test_when_escape_codes_are_written(
    start, choice, variables, on_a_terminal, in_a_pipe
):
    terminal = start("--color", choice, **variables)
    terminal.answer(PROMPT, "hint", "quit")
    terminal.finish()
    assert ("\x1b" in terminal.output) == on_a_terminal
    assert ("\x1b" in run("--color", choice, **variables).stdout) == in_a_pipe


@pytest.mark.parametrize("prompt", ["Secret word: ", "again: "])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_at_the_secret_leaves_the_echo_on(start, prompt, name):
    terminal = waiting_at(prompt, start, None)
    assert not terminal.echoes
    terminal.kill(getattr(signal, name))
    terminal.finish()
    assert terminal.signalstatus == getattr(signal, name)


def test_the_secret_stays_hidden_after_ctrl_z(shell):
    shell.answer("$ ", "game --two-player")
    shell.answer("Secret word: ", "walrus")
    shell.expect_exact("again: ")
    shell.press("z")
    shell.answer("$ ", "fg")
    shell.answer("again: ", "walrus")
    shell.answer("none): ", "Tusks")
    shell.expect_exact("Word: _ _ _ _ _ _")
    assert "walrus" not in shell.output
    assert "Tusks" not in "".join(shell.everything)


def test_a_pipe_that_shows_the_secret_does_not_promise_to_hide_it(start):
    terminal = start("--two-player", program=["sh", "-c", 'cat | "$0" "$@"', command()])
    terminal.expect_exact("look away! This window may show the typing.")
    terminal.answer("Secret word: ", "walrus")
    terminal.answer("again: ", "walrus")
    terminal.answer("none): ", "Tusks")
    terminal.expect_exact(PROMPT)
    assert "walrus" not in "".join(terminal.window)


def test_a_person_at_a_keyboard_has_a_record_and_two_players_have_none(start, save):
    two_players = run("--two-player", typed=["a", "a", "", "a"], keyboard=True)
    assert "You win" in two_players.stdout
    assert not record_path().exists()
    terminal = start(save("a"), "--plain")
    terminal.answer(PROMPT, "a")
    terminal.expect_exact("You win")
    assert "Played: 1\n" in run("--stats").stdout


def test_after_ctrl_c_the_daily_round_goes_on(start):
    terminal = start("--daily")
    terminal.answer(PROMPT, "hint")
    terminal.expect_exact(PROMPT)
    terminal.press("c")
    terminal.finish()
    again = start("--daily", "--plain")
    again.expect_exact(PROMPT)
    assert "The word was" not in terminal.output + again.output
    assert re.search(r"Letters Guessed: [a-z]\b", again.output)


@pytest.mark.parametrize("locale", ["C", "xx_XX.UTF-8"])
def test_letters_can_be_typed_in_a_locale_that_lacks_them(start, save, locale):
    terminal = start(save("кот"), LC_ALL=locale, PYTHONUTF8="")
    terminal.answer(PROMPT, "к")
    assert terminal.expect_exact(['has "к" once', "enter a letter"]) == 0
