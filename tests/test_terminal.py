"""Whole games in a real pseudo-terminal."""

import importlib.util
import io
import signal
import sys

import pytest
from helpers import PATIENCE, command, environment, run

termios = pytest.importorskip("termios", reason="needs pseudo-terminals")
pexpect = pytest.importorskip("pexpect")

PROMPT = "Guess a letter (or hint): "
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
    "(y/n): ": (
        ["--two-player"],
        {"word: ": "a", "again: ": "a", "none): ": "", PROMPT: "a"},
    ),
}

needs_readline = pytest.mark.skipif(
    not importlib.util.find_spec("readline"), reason="needs readline"
)


class Terminal(pexpect.spawn):
    def __init__(self, arguments, program, columns, variables):
        name, *rest = [*(program or [command()]), *map(str, arguments)]
        super().__init__(
            name,
            rest,
            env=environment(INPUTRC="/dev/null", **variables),
            dimensions=(24, columns),
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.delaybeforesend = None
        self.logfile_read = io.StringIO()

    @property
    def screen(self):
        return self.logfile_read.getvalue()

    def answer(self, prompt, *lines):
        for line in lines:
            self.expect_exact(prompt)
            self.sendline(line)

    def finish(self):
        self.expect(pexpect.EOF)
        self.wait()
        assert "Traceback" not in self.screen
        modes = termios.tcgetattr(self.child_fd)[3]
        assert modes & termios.ECHO
        assert modes & termios.ICANON


@pytest.fixture
def start():
    started = []

    def start(*arguments, program=None, columns=80, **variables):
        started.append(Terminal(arguments, program, columns, variables))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close(force=True)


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


@with_and_without_readline
def test_a_win_and_a_loss(start, save, program):
    terminal = start("-w", save("café"), "-g", "2", program=program)
    terminal.answer(PROMPT, "c", "É", "hint", "f")
    terminal.expect_exact("\x1b[32mYou win in 3 guesses, with 1 hint")
    terminal.answer("Play again", "y")
    terminal.answer(PROMPT, "x", "z")
    terminal.expect_exact("\x1b[31mYou lose")
    terminal.answer("Play again", "n")
    terminal.finish()
    assert terminal.exitstatus == 0


@with_and_without_readline
@pytest.mark.parametrize("prompt", PROMPTS)
def test_ctrl_d_ends_politely(start, prompt, program):
    terminal = waiting_at(prompt, start, program)
    terminal.sendeof()
    terminal.finish()
    assert terminal.exitstatus == 0
    assert "Thanks for playing" in terminal.before
    assert ("The word was" in terminal.before) == (prompt == PROMPT)


@with_and_without_readline
@pytest.mark.parametrize("prompt", PROMPTS)
def test_ctrl_c_ends_as_sigint_does(start, prompt, program):
    terminal = waiting_at(prompt, start, program)
    terminal.sendintr()
    terminal.finish()
    assert terminal.signalstatus == signal.SIGINT
    assert "\x1b[0m" in terminal.before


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
    terminal.expect_exact("Word: w _ _ _ _ _")
    assert "walrus" not in terminal.screen
    assert "Tusks" not in terminal.screen


def test_text_wraps_to_a_narrow_terminal(start):
    terminal = start(columns=40, NO_COLOR="1")
    terminal.answer(PROMPT, "help", "apple", "clue", "quit")
    terminal.finish()
    assert max(map(len, terminal.screen.splitlines())) <= 40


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
    assert ("\x1b" in terminal.screen) == on_a_terminal
    assert ("\x1b" in run("--color", choice, **variables).stdout) == in_a_pipe
