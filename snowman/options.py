"""The command line: its options, their checks, and the help."""

import argparse
import datetime
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from snowman import commands
from snowman.errors import SnowmanError
from snowman.levels import LEVELS, Rules
from snowman.record import clock
from snowman.terminal import output
from snowman.terminal.keyboard import has_keyboard
from snowman.text import is_printable, printable, shortened, wrapped
from snowman.vocabulary import bank

_MOST_GUESSES = 25
_LONGEST_NAME = 40
NAME_RULE = f"a name is 1 to {_LONGEST_NAME} printable characters"

_GRADES = "the course has its own words, in grades 1 to 5 of 30 lessons each"

_RULES = (
    "Guess the hidden word a letter at a time. A right letter shows wherever it "
    "belongs; a wrong one melts the snowman a little. Find the word before he is "
    "a puddle!"
)

_EXAMPLES = """\
examples:
  snowman -d starter -t animals
  snowman --daily -d hard
  snowman --spell --grade 2
  snowman week3.txt --spell
  snowman week3.txt --test --aloud
  snowman week3.txt --test --stats"""

# Each option, and those that it cannot be used with.
_CONTRADICTIONS = {
    "words": "theme",
    "grade": "words theme two_player daily forget",
    "two_player": "words theme seed list practice daily",
    "daily": "words theme seed list practice guesses",
    "stats": "list two_player no_save date",
    "export": "list daily two_player no_save forget",
    "forget": "list practice daily two_player no_save stats words theme difficulty",
    "spell": "practice daily two_player forget",
    "test": "spell practice daily two_player forget guesses seed",
    "aloud": "list stats export forget",
}


class UsageError(SnowmanError):
    """The command line makes no sense."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} (see snowman -h)")


class Options(NamedTuple):
    """One field for each command-line option, with its default."""

    difficulty: str | None = None
    guesses: int | None = None
    theme: str | None = None
    words: Path | None = None
    grade: int | None = None
    lesson: int | None = None
    columns: tuple[str, ...] = ()
    encoding: str | None = None
    seed: str | None = None
    list: bool = False
    practice: bool = False
    spell: bool = False
    test: bool = False
    aloud: bool = False
    daily: bool = False
    date: datetime.date | None = None
    two_player: bool = False
    player: str = ""
    stats: bool = False
    export: Path | None = None
    forget: bool = False
    no_save: bool = False
    plain: bool = False
    color: str = "auto"
    version: bool = False

    @property
    def rules(self) -> Rules:
        """The level's rules, as the other options change them."""
        rules = LEVELS[self.difficulty or "easy"]
        return rules._replace(allowance=self.guesses or rules.allowance)

    @property
    def asks_for_a_report(self) -> bool:
        """Whether the program is to do a job and exit, with no game."""
        return self.list or self.stats or self.forget or self.export is not None

    @property
    def asks_for_a_lesson(self) -> bool:
        """Whether the words are to be learned, and not just played."""
        return self.practice or self.asks_for_spelling

    @property
    def asks_for_spelling(self) -> bool:
        """Whether the words are to be spelled, in a lesson or in the test."""
        return self.spell or self.test

    @property
    def names_a_list(self) -> bool:
        """Whether the words are a list, a theme or a grade, and not a level."""
        return any(each is not None for each in (self.words, self.theme, self.grade))

    @property
    def follows_the_course(self) -> bool:
        """Whether the words are to be spelled, and come from the course."""
        return self.asks_for_spelling and self.words is None and self.theme is None


class _Value(argparse.Action):
    """Stores an option's value, and warns if that drops one given earlier."""

    def __call__(
        self, parser: object, namespace: object, values: object, flag: str | None = None
    ) -> None:
        if vars(namespace).get(self.dest, values) != values:
            output.warn(f"--{self.dest} is given again, and only the last one counts")
        setattr(namespace, self.dest, values)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(shortened(message, 300))

    def print_help(self, file: object = None) -> None:
        """The options, between the rules and the commands, themes and examples."""
        self.description = _paragraph(_RULES)
        usual = list(bank.theme_files("easy"))
        others = [name for name in bank.theme_files("starter") if name not in usual]
        names = [*usual, *(f"{name} (with -d starter)" for name in others)]
        themes = _paragraph(printable("themes: " + ", ".join(names)))
        self.epilog = f"{commands.help_text()}\n\n{themes}\n\n{_EXAMPLES}"
        output.say(self.format_help().rstrip())


def parse(arguments: Sequence[str]) -> Options:
    """The options, checked against each other."""
    given = vars(_parser().parse_args(arguments))
    if (file := given.pop("file")) is not None:
        if "words" in given:
            raise UsageError("give one list, as FILE or with --words, not both")
        given["words"] = _path_of_a_list(file)
    for first, others in _CONTRADICTIONS.items():
        for second in others.split():
            if first in given and second in given:
                clash = f"--{first} cannot be used with --{second}".replace("_", "-")
                raise UsageError(f"{clash}: {_GRADES}" if first == "grade" else clash)
    options = Options(**given)
    _check(options)
    for name, reason in _without_effect(options).items():
        if name in given:
            output.warn(f"--{name} has no effect with {reason}")
    return options


def is_a_name(name: str) -> bool:
    return bool(name.strip()) and len(name) <= _LONGEST_NAME and is_printable(name)


def _check(options: Options) -> None:
    if options.plain and options.color == "always":
        raise UsageError("--plain has no color, so it cannot take --color always")
    if options.columns and options.words is None:
        raise UsageError("--columns needs a list: give --words FILE")
    if options.encoding is not None and options.words is None:
        raise UsageError("--encoding needs a list: give --words FILE")
    if options.lesson and not options.grade:
        raise UsageError(f"--lesson needs --grade: {_GRADES}")
    may_ask_for_a_grade = has_keyboard() and not options.asks_for_a_report
    if options.asks_for_spelling and not (options.names_a_list or may_ask_for_a_grade):
        name = "--test" if options.test else "--spell"
        raise UsageError(
            f"{name} needs some words: give a list, a --grade or a --theme"
        )
    if options.date and not options.daily:
        raise UsageError(
            "--date needs --daily, as in: snowman --daily --date yesterday"
        )
    if options.export and not options.names_a_list:
        raise UsageError(
            "--export needs some words: give a list, a --grade or a --theme"
        )
    if options.theme is not None:
        _check_theme(options.theme, options.rules.level)


def _without_effect(options: Options) -> dict[str, str]:
    """Options that would be ignored, and why. Releases took them, so they stay."""
    ignored = {}
    for report in ("list", "stats", "export", "forget"):
        if getattr(options, report):
            ignored = {"guesses": f"--{report}", "seed": f"--{report}"}
            if options.words is not None:
                ignored["difficulty"] = f"--{report} on your own list"
            if options.grade:
                ignored["difficulty"] = f"--{report} on the course"
    if options.list and not options.asks_for_a_lesson:
        ignored["player"] = "--list, unless --practice or --spell is added"
    if options.no_save and not options.asks_for_spelling:  # There, it is greeted.
        ignored["player"] = "--no-save"
    if options.date:
        ignored["player"] = "--date, as a past day's round is not saved"
    if options.two_player:
        ignored["player"] = "--two-player"
    return ignored


def _parser() -> argparse.ArgumentParser:
    """A parser that gives only the options that were typed."""
    parser = _Parser(
        prog="snowman",
        usage="%(prog)s [options] [FILE]",
        add_help=False,  # It is added below, to a group.
        allow_abbrev=False,  # A new option must never break a shortened old one.
        argument_default=argparse.SUPPRESS,  # The defaults are in Options.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
            prog, width=_help_width()
        ),
    )
    vars(parser)["color"] = False  # From Python 3.14, argparse would add its own.
    parser.register("action", None, _Value)  # For the options that name no other.

    add = parser.add_argument_group("the words").add_argument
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
    add("file", action="store", nargs="?", default=None, help=argparse.SUPPRESS)
    add("--grade", type=_grade, metavar="N", help="the spelling course's grade, 1 to 5")
    add("--lesson", type=_lesson, metavar="N", help="one lesson of that grade, 1 to 30")
    add(
        "--columns",
        type=_columns,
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
        type=_past_date,
        metavar="DATE",
        help="with --daily, a past day's word",
    )
    add("--two-player", action="store_true", help="one types a word, the other guesses")

    add = parser.add_argument_group("the record").add_argument
    add("--player", type=_name, metavar="NAME", help="keep this player's rounds apart")
    add("--stats", action="store_true", help="show the record, or a report on a list")
    add("--export", type=_sheet, metavar="FILE", help="the report as .csv or .xlsx")
    add("--forget", action="store_true", help="erase the player's rounds")
    add("--no-save", action="store_true", help="play without the record")

    add = parser.add_argument_group("display").add_argument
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
    return parser


def _number_in(numbers: range, text: str, name: str) -> int:
    """The text as one of some numbers, or an error that says which there are."""
    with suppress(ValueError):
        if int(text) in numbers:
            return int(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not {name} from {numbers[0]} to {numbers[-1]}"
    )


def _guess_count(text: str) -> int:
    return _number_in(range(1, _MOST_GUESSES + 1), text, "a whole number")


def _grade(text: str) -> int:
    return _number_in(bank.GRADES, text, "a grade of the course: they go")


def _lesson(text: str) -> int:
    return _number_in(bank.LESSONS, text, "a lesson of the course: they go")


def _past_date(text: str) -> datetime.date:
    today = clock.today()
    yesterday = today - datetime.timedelta(days=1)
    example = f"give an earlier day, such as {yesterday} or yesterday"
    if text.lower() in ("yesterday", "today"):
        day = today if text.lower() == "today" else yesterday
    else:
        try:
            day = datetime.datetime.strptime(text, "%Y-%m-%d").date()
        except ValueError:
            problem = f"{shortened(text, 40)!r} is not a date"
            raise argparse.ArgumentTypeError(f"{problem}; {example}") from None
    if day >= today:
        problem = "is today" if day == today else "has not come yet"
        raise argparse.ArgumentTypeError(f"{day} {problem}; {example}")
    return day


def _columns(text: str) -> tuple[str, ...]:
    names = [name.strip() for name in unicodedata.normalize("NFC", text).split(",")]
    has_repeat = len({name.casefold() for name in names}) < len(names)
    if len(names) > 2 or has_repeat or not all(names):
        raise argparse.ArgumentTypeError(
            "give one column or two different ones, such as 2,1 or Term,Meaning"
        )
    return tuple(names)


def _name(text: str) -> str:
    name = unicodedata.normalize("NFC", text)
    if not is_a_name(name):
        raise argparse.ArgumentTypeError(NAME_RULE)
    return " ".join(name.split())


def _sheet(text: str) -> Path:
    if Path(text).suffix.lower() not in (".csv", ".xlsx"):
        raise argparse.ArgumentTypeError(f"{text!r} does not end in .csv or .xlsx")
    return Path(text)


def _help_width() -> int:
    width, _ = output.size()
    return min(max(width or 80, 20), 80) - 1


def _paragraph(text: str) -> str:
    return "\n".join(wrapped(text.split(), _help_width()))


def _path_of_a_list(file: str) -> Path:
    """The path, unless it is no file and looks like an option that lacks its start."""
    names = ("daily", "practice", "spell", "test", "stats", "help")
    meanings = {name: f"--{name}" for name in names}
    for level in LEVELS:
        meanings |= {theme: f"-t {theme}" for theme in bank.theme_files(level)}
        meanings[level] = f"-d {level}"
    if file.lower() in meanings and not Path(file).is_file():
        meaning = meanings[file.lower()]
        raise UsageError(f"there is no file {file!r}; did you mean {meaning}?")
    return Path(file)


def _check_theme(theme: str, level: str) -> None:
    themes = bank.theme_files(level)
    if theme not in themes:
        levels = [f"-d {other}" for other in LEVELS if theme in bank.theme_files(other)]
        elsewhere = f"; it needs {' or '.join(levels)}" if levels else ""
        raise UsageError(
            f"there is no {level} theme {shortened(theme, 40)!r}; "
            f"choose from {', '.join(themes)}{elsewhere}"
        )
