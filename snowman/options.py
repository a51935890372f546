"""The command line, read into Options."""

import argparse
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from snowman import terminal
from snowman.levels import LEVELS
from snowman.sources import bank
from snowman.text import printable, shortened
from snowman.view import messages

_MOST_GUESSES = 25

_CONTRADICTIONS = [
    ("words", "theme"),
    ("two_player", "words"),
    ("two_player", "theme"),
    ("two_player", "seed"),
    ("two_player", "list"),
]

_RULES = (
    "Guess the hidden word a letter at a time. A right letter shows wherever it "
    "belongs; a wrong one melts the snowman a little. Find the word before he is "
    "a puddle!"
)

_EXAMPLES = """\
examples:
  snowman -t animals
  snowman -d hard -g 6
  snowman -w spelling.txt --seed friday
  snowman --two-player"""


class Options(NamedTuple):
    """One field for each command-line option, with its default."""

    difficulty: str = "easy"
    guesses: int | None = None
    theme: str | None = None
    words: Path | None = None
    two_player: bool = False
    seed: str | None = None
    list: bool = False
    plain: bool = False
    color: str = "auto"
    version: bool = False


class UsageError(Exception):
    """The command line makes no sense. The message names the cause."""


class HelpWanted(Exception):  # noqa: N818 (it is no error)
    """The command line asks for the help, which is the message."""


class _Parser(argparse.ArgumentParser):
    """A parser that raises, where argparse would print and end the program."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(shortened(message, 300))

    def print_help(self, file: object = None) -> NoReturn:
        raise HelpWanted(self.format_help().rstrip())

    def format_help(self) -> str:
        """The usual help, between the rules and the commands, themes and examples."""
        self.description = _paragraph(_RULES)
        themes = {name for level in LEVELS for name in bank.theme_files(level)}
        theme_list = _paragraph(printable("themes: " + ", ".join(sorted(themes))))
        self.epilog = f"{messages.COMMANDS}\n\n{theme_list}\n\n{_EXAMPLES}"
        return super().format_help()


def parse(arguments: Sequence[str]) -> Options:
    """The options, checked against each other."""
    given = vars(_parser().parse_args(arguments))
    options = Options(**given)
    for pair in _CONTRADICTIONS:
        if all(name in given for name in pair):
            first, second = (name.replace("_", "-") for name in pair)
            raise UsageError(f"--{first} cannot be used with --{second}")
    if options.plain and options.color == "always":
        raise UsageError("--plain has no color, so it cannot take --color always")
    if options.theme is not None:
        _check_theme(options.theme, options.difficulty)
    return options


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="snowman",
        usage="%(prog)s [options]",
        allow_abbrev=False,  # A new option must never break a shortened old one.
        argument_default=argparse.SUPPRESS,  # The defaults are in Options.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
            prog, width=_help_width()
        ),
    )
    add = parser.add_argument
    add(
        "-d",
        "--difficulty",
        type=str.lower,
        choices=list(LEVELS),
        help="easy (the default): easy words, 7 guesses; hard: hard words, 4 guesses",
    )
    add(
        "-g",
        "--guesses",
        type=_guess_count,
        metavar="N",
        help=f"wrong guesses that end a round, 1 to {_MOST_GUESSES}",
    )
    add("-t", "--theme", type=str.lower, metavar="NAME", help="only this theme's words")
    add(
        "-w",
        "--words",
        type=Path,
        metavar="FILE",
        help="play your own list, plain text or CSV",
    )
    add("--two-player", action="store_true", help="one types a word, the other guesses")
    add("--seed", metavar="TEXT", help="the same words in the same order every time")
    add("--list", action="store_true", help="print the words and clues, then exit")
    add("--plain", action="store_true", help="for screen readers: no picture or color")
    add(
        "--color",
        type=str.lower,
        choices=["auto", "always", "never"],
        help="auto (the default) follows NO_COLOR, FORCE_COLOR and the terminal",
    )
    add("--version", action="store_true", help="print the version, then exit")
    return parser


def _guess_count(text: str) -> int:
    with suppress(ValueError):
        if 1 <= int(text) <= _MOST_GUESSES:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a whole number from 1 to {_MOST_GUESSES}"
    )


def _check_theme(theme: str, level: str) -> None:
    themes = bank.theme_files(level)
    if theme not in themes:
        raise UsageError(
            f"there is no {level} theme {shortened(theme, 40)!r}; "
            f"choose from {', '.join(themes)}"
        )


def _help_width() -> int:
    return min(terminal.width() or 80, 80) - 1


def _paragraph(text: str) -> str:
    return textwrap.fill(text, max(_help_width(), 1))
