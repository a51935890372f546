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
from snowman.round import Round, Step
from snowman.screen import Screen
from snowman.terminal import output, process
from snowman.terminal.keyboard import has_keyboard
from snowman.view.sentences import endings, sitting, turns


class Stop(Enum):
    """Why a round stopped."""

    FINISHED = auto()
    OTHER_WORDS_CHOSEN = auto()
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
        try:
            _play(choose_mode(options, screen), screen)
        except EOFError:  # The player left before the game began.
            screen.tell(sitting.GOODBYE)


def _play(mode: Mode, screen: Screen) -> None:
    """Play round after round, until the words run out or the player has had enough."""
    screen.tell(*mode.opening())
    with suppress(EOFError):
        while not mode.is_used_up():
            current = mode.deal()
            stop = _play_round(current, mode, screen)
            if stop is Stop.QUIT:
                mode.leave(current)
                break
            if stop is Stop.FINISHED:
                screen.tell(*endings.verdict(current))
                screen.tell(*mode.finish(current))
                if mode.asks_to_play_again() and not _wants_another(mode, screen):
                    break
    screen.tell(*mode.parting())


def _play_round(current: Round, mode: Mode, screen: Screen) -> Stop:
    """Take turns until the round is over or the player leaves it."""
    result = None
    try:
        while current.step is not Step.DONE:
            mode.speak(current, result)
            screen.show_turn(current, result)
            command = commands.parse(screen.ask(turns.PROMPTS[current.step]), current)
            if command.action is Action.QUIT:
                return Stop.QUIT
            if command.action is Action.MENU and mode.has_menu:
                if mode.show_menu():
                    return Stop.OTHER_WORDS_CHOSEN
                result = None
            else:
                result = mode.carry_out(command, current)
    except EOFError:
        return Stop.QUIT
    mode.speak(current, result)
    screen.show_last_turn(current, result)
    return Stop.FINISHED


def _wants_another(mode: Mode, screen: Screen) -> bool:
    prompt = sitting.PLAY_AGAIN_OR_MENU if mode.has_menu else sitting.PLAY_AGAIN
    while True:
        answer = commands.name_of(screen.ask_unless_leaving(prompt))
        if answer in ("y", "yes") or (not answer and has_keyboard()):
            return True
        if answer in ("n", "no"):
            return False
        if answer not in ("m", "menu"):
            screen.tell(sitting.YES_OR_NO)
        elif not mode.has_menu:
            screen.tell(turns.NO_MENU)
        elif mode.show_menu():
            return True
