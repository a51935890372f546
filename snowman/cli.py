"""The input/print loop: ask, carry out the command, show the turn."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto

from snowman import __version__, commands, reports
from snowman.commands import Action
from snowman.modes import Mode, choose_mode
from snowman.options import parse
from snowman.round import Round
from snowman.screen import Screen
from snowman.terminal import output, process
from snowman.view.sentences import endings, sitting, turns


class Stop(Enum):
    """Why a round stopped."""

    FINISHED = auto()
    QUIT = auto()


def main(argv: Sequence[str | os.PathLike[str]] | None = None) -> int:
    """Run the program, and return its exit status."""
    arguments = sys.argv[1:] if argv is None else [os.fspath(item) for item in argv]
    return process.exit_status(lambda: _run(arguments))


def _run(arguments: list[str]) -> None:
    """Do what the command line asks for."""
    options = parse(arguments)
    screen = Screen(options.color, plain=options.plain)
    if options.version:
        output.say(f"snowman {__version__}")
    elif options.list:
        reports.list_words(options, screen)
    elif options.stats:
        reports.show_stats(options, screen)
    elif options.forget:
        reports.forget(options, screen)
    else:
        _play(choose_mode(options, screen), screen)


def _play(mode: Mode, screen: Screen) -> None:
    """Play round after round, until the words run out or the player has had enough."""
    screen.tell(*mode.opening())
    with suppress(EOFError):
        while not mode.is_used_up():
            current = mode.deal()
            if _play_round(current, mode, screen) is Stop.QUIT:
                screen.tell_below(endings.secret(current.game))
                break
            screen.tell(*endings.verdict(current), *mode.finish(current))
            if mode.is_used_up() or not _wants_another(screen):
                break
    screen.tell(*mode.parting())


def _play_round(current: Round, mode: Mode, screen: Screen) -> Stop:
    """Take turns until the round is over or the player leaves."""
    result = None
    while not current.game.over:
        screen.show_turn(current, result)
        try:
            command = commands.parse(screen.ask(turns.PROMPT), current)
        except EOFError:
            return Stop.QUIT
        if command.action is Action.QUIT:
            return Stop.QUIT
        result = commands.apply(command, current)
        mode.save(current)
    screen.show_last_turn(current, result)
    return Stop.FINISHED


def _wants_another(screen: Screen) -> bool:
    while True:
        answer = screen.ask(sitting.PLAY_AGAIN).lower()
        if answer in ("y", "yes", "n", "no", "quit", "exit"):
            return answer.startswith("y")
        screen.tell(sitting.YES_OR_NO)
