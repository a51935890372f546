"""The command line, read into Options."""

import argparse
from collections.abc import Sequence
from contextlib import suppress

from snowman import bank, messages, terminal
from snowman.options import Options, UsageError
from snowman.text import printable, shortened, wrapped

TYPE_CHECKING = False  # True for mypy alone: importing typing would slow the start.
if TYPE_CHECKING:
    from typing import NoReturn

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


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> "NoReturn":
        # argparse would print the user's own text as it is, control codes and all.
        raise UsageError(shortened(message, 300))

    def print_help(self, file: object = None) -> None:
        # argparse's own printing would hide a full disk.
        terminal.say(self.format_help(), end="")

    def format_help(self) -> str:
        """The usual help, between the rules and the commands, themes and examples."""
        self.description = _paragraph(_RULES)
        themes = {name for level in bank.ALLOWANCES for name in bank.theme_files(level)}
        theme_list = _paragraph(printable("themes: " + ", ".join(sorted(themes))))
        self.epilog = f"{messages.COMMANDS}\n\n{theme_list}\n\n{_EXAMPLES}"
        return super().format_help()


def parse(arguments: Sequence[str]) -> Options:
    """The options, checked against each other."""
    options = _parser().parse_args(arguments, namespace=Options())
    given = set(vars(options))  # Defaults live on the class, not on the object.
    for pair in _CONTRADICTIONS:
        if given.issuperset(pair):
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
        # Given a width, argparse has no need of its slow import of shutil.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
            prog, width=_help_width()
        ),
    )
    add = parser.add_argument
    add(
        "-d",
        "--difficulty",
        type=str.lower,
        choices=list(bank.ALLOWANCES),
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
    add("-w", "--words", metavar="FILE", help="play your own list, plain text or CSV")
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
    return "\n".join(wrapped(text.split(), _help_width()))
