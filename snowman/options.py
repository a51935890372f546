"""The choices that a player can make before a game."""


class UsageError(Exception):
    """The command line makes no sense. The message names the cause."""


class Options:
    """One attribute for each command-line option, set to its default."""

    difficulty: str = "easy"
    guesses: int | None = None
    theme: str | None = None
    words: str | None = None
    two_player: bool = False
    seed: str | None = None
    list: bool = False
    plain: bool = False
    color: str = "auto"
    version: bool = False
