"""The options that there are."""

import argparse
from pathlib import Path
from typing import NoReturn

from snowman.errors import SnowmanError
from snowman.options import values
from snowman.text import shortened


class UsageError(SnowmanError):
    """The command line makes no sense."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} (see snowman --help)")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(shortened(message.removeprefix("argument "), 300))


class _Help(argparse.Action):
    """Prints the game's help for -h, or all of it for --help, and exits."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: object,
        value: object,
        flag: str | None = None,
    ) -> None:
        from snowman.options import help_pages  # The game starts sooner without it.

        help_pages.show(parser, in_full=flag == "--help")
        parser.exit()


def new_parser() -> argparse.ArgumentParser:
    """A parser that gives only the options that were typed."""
    parser = _Parser(
        prog="snowman",
        usage="%(prog)s [options] [FILE]",
        # Left to itself, argparse would import shutil to measure the window.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=79),
        add_help=False,  # It is added below, to a group.
        allow_abbrev=False,  # A new option must never break a shortened old one.
        argument_default=argparse.SUPPRESS,  # The defaults are in Options.
    )
    vars(parser)["color"] = False  # From Python 3.14, argparse would add its own.

    add = parser.add_argument_group("the words").add_argument
    add(
        "-d",
        "--difficulty",
        type=values.level,
        metavar="LEVEL",
        help="starter (age 5), easy (the default) or hard",
    )
    add(
        "-g",
        "--guesses",
        type=values.guess_count,
        metavar="N",
        help=f"wrong guesses that end a round, 1 to {values.MOST_GUESSES}",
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
        "--grade",
        type=values.grade,
        metavar="N",
        help="the spelling course's grade, 1 to 5",
    )
    add(
        "--lesson",
        type=values.week_or_lesson,
        metavar="N",
        help="one lesson of that grade, 1 to 30",
    )
    add(
        "--week",
        type=values.week_and_group,
        metavar="N",
        help='one week of a list, or one group of it: "2 blue"',
    )
    add(
        "--columns",
        type=values.columns,
        metavar="WORD[,CLUE]",
        help="which columns of the list, by name or number",
    )
    add("--encoding", metavar="NAME", help="the list's encoding, such as windows-1252")
    add("--seed", metavar="TEXT", help="the same words in the same order every time")
    add("--list", action="store_true", help="print the words and clues, then exit")

    add = parser.add_argument_group("ways to play").add_argument
    add("--spell", action="store_true", help="learn to spell a list, or the course")
    add("--test", action="store_true", help="a spelling test: one try at each word")
    add("--practice", action="store_true", help="learn words from their clues")
    add("--aloud", action="store_true", help="speak clues, or dictate words to spell")
    add("--daily", action="store_true", help="today's word, the same for everyone")
    add(
        "--date",
        type=values.past_date,
        metavar="DATE",
        help="with --daily, a past day's word",
    )
    add("--two-player", action="store_true", help="one types a word, the other guesses")

    add = parser.add_argument_group("the record").add_argument
    add(
        "--player",
        type=values.player_name,
        metavar="NAME",
        help="keep this player's rounds apart",
    )
    add("--stats", action="store_true", help="show the record, or a report on a list")
    add("--scores", action="store_true", help="show the gradebook, or a child's tests")
    add(
        "--export",
        type=values.sheet,
        metavar="FILE",
        help="the report as .csv or .xlsx",
    )
    add(
        "--sync",
        type=values.folder,
        metavar="FOLDER",
        help="share the record by way of a memory stick",
    )
    add(
        "--rename",
        type=values.player_name,
        metavar="NAME",
        help="rename the player, or with --test move a paper",
    )
    add("--mend", action="store_true", help="with --test, re-mark on a corrected list")
    add(
        "--forget",
        action="store_true",
        help="erase the player, a --test paper, or all --scores",
    )
    add("--no-save", action="store_true", help="play without the record")

    add = parser.add_argument_group("display").add_argument
    add("--plain", action="store_true", help="for screen readers: no picture or color")
    add(
        "--color",
        type=values.when_to_color,
        metavar="WHEN",
        help="auto (the default), always or never",
    )
    add("--version", action="store_true", help="print the version, then exit")
    add("-h", action=_Help, nargs=0, help="print the game's short help, then exit")
    add("--help", action=_Help, nargs=0, help="print this help, then exit")
    return parser
