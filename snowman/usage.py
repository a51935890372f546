"""The parser of the command line, and the help that it prints."""

import argparse
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from snowman import bank, terminal
from snowman.rules import LEVELS
from snowman.text import is_printable, printable, shortened, wrapped
from snowman.view.wording import COMMANDS

_MOST_GUESSES = 25
_LONGEST_NAME = 40

_RULES = (
    "Guess the hidden word a letter at a time. A right letter shows wherever it "
    "belongs; a wrong one melts the snowman a little. Find the word before he is "
    "a puddle!"
)

_EXAMPLES = """\
examples:
  snowman -d starter -t animals
  snowman --daily -d hard
  snowman week3.txt --practice
  snowman week3.txt --stats"""


class UsageError(Exception):
    """The command line makes no sense. The message names the cause."""


class HelpWanted(Exception):  # noqa: N818 (it is no error)
    """The command line asks for the help, which is the message."""


class _Parser(argparse.ArgumentParser):
    """A parser that raises, where argparse would print and end the program."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(shortened(message, 300))

    def print_help(self, file: object = None) -> NoReturn:
        """The options, between the rules and the commands, themes and examples."""
        self.description = _paragraph(_RULES)
        names = {name for level in LEVELS for name in bank.theme_files(level)}
        themes = _paragraph(printable("themes: " + ", ".join(sorted(names))))
        self.epilog = f"{COMMANDS}\n\n{themes}\n\n{_EXAMPLES}"
        raise HelpWanted(self.format_help().rstrip())


def parser() -> argparse.ArgumentParser:
    """A parser that gives only the options that were typed."""
    result = _Parser(
        prog="snowman",
        usage="%(prog)s [options] [FILE]",
        add_help=False,  # It is added below, to a group.
        allow_abbrev=False,  # A new option must never break a shortened old one.
        argument_default=argparse.SUPPRESS,  # The defaults are in Options.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
            prog, width=_help_width()
        ),
    )
    vars(result)["color"] = False  # From Python 3.14, argparse would add its own.
    _add_words(result)
    _add_modes(result)
    _add_record(result)
    _add_display(result)
    return result


def _add_words(to: argparse.ArgumentParser) -> None:
    add = to.add_argument_group("the words").add_argument
    add(
        "-d",
        "--difficulty",
        type=str.lower,
        choices=list(LEVELS),
        metavar="LEVEL",
        help="starter (age 5), easy (the default) or hard",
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
        help="play your own list; the -w may be left out",
    )
    add("file", nargs="?", default=None, help=argparse.SUPPRESS)
    add(
        "--columns",
        type=_columns,
        metavar="WORD[,CLUE]",
        help="which columns of the list, by name or number",
    )
    add("--seed", metavar="TEXT", help="the same words in the same order every time")
    add("--list", action="store_true", help="print the words and clues, then exit")


def _add_modes(to: argparse.ArgumentParser) -> None:
    add = to.add_argument_group("ways to play").add_argument
    add("--practice", action="store_true", help="play words until they are learned")
    add("--daily", action="store_true", help="today's word, the same for everyone")
    add("--two-player", action="store_true", help="one types a word, the other guesses")


def _add_record(to: argparse.ArgumentParser) -> None:
    add = to.add_argument_group("the record").add_argument
    add("--player", type=_name, metavar="NAME", help="keep this player's rounds apart")
    add("--stats", action="store_true", help="show the record, or a report on a list")
    add("--forget", action="store_true", help="erase the player's rounds")
    add("--no-save", action="store_true", help="play without the record")


def _add_display(to: argparse.ArgumentParser) -> None:
    add = to.add_argument_group("display").add_argument
    add("--plain", action="store_true", help="for screen readers: no picture or color")
    add(
        "--color",
        type=str.lower,
        choices=["auto", "always", "never"],
        metavar="WHEN",
        help="auto (the default), always or never",
    )
    add("--version", action="store_true", help="print the version, then exit")
    add("-h", "--help", action="help", help="print this help, then exit")


def _guess_count(text: str) -> int:
    with suppress(ValueError):
        if 1 <= int(text) <= _MOST_GUESSES:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a whole number from 1 to {_MOST_GUESSES}"
    )


def _columns(text: str) -> tuple[str, ...]:
    names = tuple(
        unicodedata.normalize("NFC", name).strip() for name in text.split(",")
    )
    if (
        len(names) > 2
        or not all(names)
        or len({n.casefold() for n in names}) < len(names)
    ):
        raise argparse.ArgumentTypeError(
            "give one column or two different ones, such as 2,1 or Term,Meaning"
        )
    return names


def _name(text: str) -> str:
    name = unicodedata.normalize("NFC", text)
    if not (name.strip() and len(name) <= _LONGEST_NAME and is_printable(name)):
        raise argparse.ArgumentTypeError(
            f"a name is 1 to {_LONGEST_NAME} printable characters"
        )
    return " ".join(name.split())


def _help_width() -> int:
    width, _ = terminal.size()
    return min(max(width or 80, 20), 80) - 1


def _paragraph(text: str) -> str:
    return "\n".join(wrapped(text.split(), _help_width()))
