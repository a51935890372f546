"""What the player chose on the command line."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from snowman import bank, usage
from snowman.rules import LEVELS, Rules
from snowman.text import shortened
from snowman.usage import UsageError

_USUAL_LEVEL = "easy"

# Each option, and those that it cannot be used with.
_CONTRADICTIONS = {
    "words": "theme",
    "two_player": "words theme seed list practice daily",
    "daily": "words theme seed list practice guesses",
    "stats": "list practice daily two_player no_save",
    "forget": "list practice daily two_player no_save stats words theme difficulty",
}


class Options(NamedTuple):
    """One field for each command-line option, with its default."""

    difficulty: str | None = None
    guesses: int | None = None
    theme: str | None = None
    words: Path | None = None
    columns: tuple[str, ...] = ()
    seed: str | None = None
    list: bool = False
    practice: bool = False
    daily: bool = False
    two_player: bool = False
    player: str = ""
    stats: bool = False
    forget: bool = False
    no_save: bool = False
    plain: bool = False
    color: str = "auto"
    version: bool = False

    @property
    def rules(self) -> Rules:
        """The level's rules, as the other options change them."""
        rules = LEVELS[self.difficulty or _USUAL_LEVEL]
        if self.guesses:
            rules = rules._replace(allowance=self.guesses)
        if self.practice:
            rules = rules._replace(clue_in_view=True, spelling_test=True)
        return rules

    @property
    def names_a_list(self) -> bool:
        """Whether the words are a list or a theme, and not a whole level."""
        return self.words is not None or self.theme is not None


def parse(arguments: Sequence[str]) -> Options:
    """The options, checked against each other."""
    given = vars(usage.parser().parse_args(arguments))
    if (file := given.pop("file")) is not None:
        if "words" in given:
            raise UsageError("give one list, as FILE or with --words, not both")
        given["words"] = _path_of_a_list(file)
    for first, others in _CONTRADICTIONS.items():
        for second in others.split():
            if first in given and second in given:
                clash = f"--{first} cannot be used with --{second}"
                raise UsageError(clash.replace("_", "-"))
    options = Options(**given)
    if options.plain and options.color == "always":
        raise UsageError("--plain has no color, so it cannot take --color always")
    if options.columns and options.words is None:
        raise UsageError("--columns needs a list: give --words FILE")
    if options.theme is not None:
        _check_theme(options.theme, options.rules.level)
    return options


def _path_of_a_list(file: str) -> Path:
    """The path, unless it is no file and looks like an option that lacks its start."""
    meanings = {name: f"--{name}" for name in ("daily", "practice", "stats", "help")}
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
        raise UsageError(
            f"there is no {level} theme {shortened(theme, 40)!r}; "
            f"choose from {', '.join(themes)}"
        )
