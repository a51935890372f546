"""The command line's options, checked against each other. The way in is `parse`."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from snowman.levels import LEVELS, Rules
from snowman.options.parser import UsageError, new_parser
from snowman.terminal.keyboard import has_keyboard
from snowman.text import shortened
from snowman.vocabulary import bank

_GRADES = "the course has its own words, in grades 1 to 5 of 30 lessons each"

# These do one job on the whole record, and take only the options that are named.
_DISPLAY = "plain color version"
_OF_A_LIST = "words week lesson columns encoding"
_JOBS = {
    "scores": "player export stats forget",
    "rename": "player",
    "mend": f"test {_OF_A_LIST}",
    "sync": "",
}

# Each option, and those that it cannot be used with.
_CONTRADICTIONS = {
    "words": "theme",
    "grade": "words theme two_player daily",
    "two_player": "words theme seed list practice daily",
    "daily": "words theme seed list practice guesses",
    "stats": "list two_player no_save date",
    "export": "list daily two_player no_save forget",
    "forget": "list practice daily two_player no_save stats",
    "spell": "practice daily two_player forget",
    "test": "spell practice daily two_player guesses seed",
    "aloud": "list stats export forget",
}
# --forget and --rename take these only to choose a test. Without one, they would change
# more than was meant.
_CHOICE_OF_WORDS = "words theme grade difficulty"


class Options(NamedTuple):
    """One field for each command-line option, with its default."""

    difficulty: str | None = None
    guesses: int | None = None
    theme: str | None = None
    words: Path | None = None
    grade: int | None = None
    lesson: int | None = None
    week: int | None = None
    group: str = ""  # The rest of --week, after its number.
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
    scores: bool = False
    export: Path | None = None
    sync: Path | None = None
    rename: str = ""
    mend: bool = False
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
        reports = (self.list, self.stats, self.scores, self.export)
        return any((*reports, self.sync, self.rename, self.mend, self.forget))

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


def parse(arguments: Sequence[str]) -> Options:
    """The options, checked against each other."""
    given = vars(new_parser().parse_args(arguments))
    for name, value in given.items():
        if value == []:  # What argparse makes of --seed=-- before Python 3.13.
            raise UsageError(f'--{name} needs a value, and "--" is not one')
    if (file := given.pop("file")) is not None:
        if "words" in given:
            raise UsageError("give one list, as FILE or with --words, not both")
        given["words"] = _path_of_a_list(file)
    _check_contradictions(list(given))
    if "week" in given:
        given["week"], given["group"] = given["week"]
    if "lesson" in given and "words" in given:  # A list's lessons are its weeks.
        lesson = given.pop("lesson")
        if given.setdefault("week", lesson) != lesson:
            raise UsageError("--week cannot be used with --lesson: both choose a week")
    options = Options(**given)
    _check(options)
    return options


def _check_contradictions(given: list[str]) -> None:
    """Raise a UsageError if two of the options that were given clash."""
    refused = {first: others.split() for first, others in _CONTRADICTIONS.items()}
    jobs = dict(_JOBS)
    if "test" in given:
        jobs["rename"] += f" test {_OF_A_LIST} {_CHOICE_OF_WORDS}"
    else:
        refused["forget"] += _CHOICE_OF_WORDS.split()
    for job, partners in jobs.items():
        allowed = f"{job} {partners} {_DISPLAY}".split()
        refused[job] = [name for name in given if name not in allowed]
    for first, others in refused.items():
        for second in others:
            if first in given and second in given:
                clash = f"--{first} cannot be used with --{second}".replace("_", "-")
                raise UsageError(f"{clash}: {_GRADES}" if first == "grade" else clash)


def _check(options: Options) -> None:
    """Raise a UsageError if an option lacks another that it needs."""
    if options.plain and options.color == "always":
        raise UsageError("--plain has no color, so it cannot take --color always")
    if options.mend and not (options.test and options.words):
        raise UsageError("--mend needs the corrected list: snowman FILE --test --mend")
    if options.scores and options.forget and options.player:
        raise UsageError(
            "--scores --forget erases the class; for one child, leave out --scores"
        )
    if options.columns and options.words is None:
        raise UsageError("--columns needs a list: give --words FILE")
    if options.encoding is not None and options.words is None:
        raise UsageError("--encoding needs a list: give --words FILE")
    if options.lesson and not options.grade:
        raise UsageError(f"--lesson needs --grade or a list: {_GRADES}")
    if options.lesson is not None and options.lesson not in bank.LESSONS:
        raise UsageError(f"there is no lesson {options.lesson}: {_GRADES}")
    if options.week is not None and options.words is None:
        instead = "; the course has --lesson" if options.grade else ": give a FILE"
        raise UsageError(f"--week needs a list of many weeks{instead}")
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
    if options.export and not (options.names_a_list or options.scores):
        raise UsageError(
            "--export needs some words: give a list, a --grade, a --theme or --scores"
        )
    if options.theme is not None:
        _check_theme(options.theme, options.rules.level)


def _path_of_a_list(file: str) -> Path:
    """The list's path, or a UsageError if it is an option without its dashes."""
    names = ("daily", "practice", "spell", "test", "stats", "scores", "help")
    meanings = {name: f"--{name}" for name in names}
    for level in LEVELS:
        meanings |= {theme: f"-t {theme}" for theme in bank.theme_files(level)}
        meanings[level] = f"-d {level}"
    if file.lower() in meanings and not Path(file).is_file():
        meaning = meanings[file.lower()]
        raise UsageError(f"there is no file {file!r}; did you mean {meaning}?")
    return Path(file)


def _check_theme(theme: str, level: str) -> None:
    """Raise a UsageError that lists a level's themes, if it lacks this one."""
    themes = bank.theme_files(level)
    if theme not in themes:
        levels = [f"-d {other}" for other in LEVELS if theme in bank.theme_files(other)]
        elsewhere = f"; it needs {' or '.join(levels)}" if levels else ""
        raise UsageError(
            f"there is no {level} theme {shortened(theme, 40)!r}; "
            f"choose from {', '.join(themes)}{elsewhere}"
        )
