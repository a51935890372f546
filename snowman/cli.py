"""The input/print loop: show the turn, ask for a line, and play it."""

import os
import sys
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from snowman import __version__
from snowman.commands import LoopRequest
from snowman.errors import SnowmanError
from snowman.modes import Mode, choose_mode
from snowman.options import Options, parse
from snowman.screen import Screen
from snowman.terminal import output, process
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized
from snowman.view.messages import sitting, turns
from snowman.view.turn import Reply


class StopReason(Enum):
    """Why a round stopped."""

    FINISHED = auto()
    OTHER_WORDS_CHOSEN = auto()
    PLAYER_LEFT = auto()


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
    elif options.asks_for_a_report:
        from snowman import reports  # The game starts sooner without it.

        reports.run_report(options, screen)
    else:
        _play(options, screen)


def _play(options: Options, screen: Screen) -> None:
    """Play the game or the lesson that the options ask for."""
    if options.aloud:
        screen.find_a_voice()
    try:
        for mode in _sittings(options, screen):
            _play_sitting(mode, screen)
    except EOFError:  # The player left before the first round.
        screen.tell(sitting.GOODBYE)
    except KeyboardInterrupt:
        screen.stop_speaking()
        raise
    screen.say_what_is_waiting()


def _sittings(options: Options, screen: Screen) -> Iterable[Mode]:
    """The mode for each player who sits down, which in the plain game is one."""
    if options.asks_for_a_lesson:
        from snowman import lessons  # The plain game starts sooner without it.

        return lessons.sittings(options, screen)
    return [choose_mode(options, screen)]


def _play_sitting(mode: Mode, screen: Screen) -> None:
    """Greet one player, play their rounds, and say goodbye."""
    screen.tell(*mode.begin())
    try:
        _play_rounds(mode, screen)
    except EOFError:
        pass  # The player left between two rounds.
    except (KeyboardInterrupt, SnowmanError):
        if news := mode.interrupted_messages():
            screen.tell_below("", *news)
        raise
    screen.tell(*mode.goodbye_messages())


def _play_rounds(mode: Mode, screen: Screen) -> None:
    """Play round after round, until the words run out or the player has had enough."""
    while not mode.has_no_more_rounds():
        mode.deal()
        stop = _play_round(mode, screen)
        if stop is StopReason.PLAYER_LEFT:
            mode.leave()
            return
        is_asked = stop is StopReason.FINISHED and mode.asks_to_play_again()
        if is_asked and not _wants_another(mode, screen):
            return


def _play_round(mode: Mode, screen: Screen) -> StopReason:
    """Take turns until the round is over or the player leaves it."""
    turn = mode.turn(None)
    try:
        while not mode.current.is_over:
            screen.show_turn(turn)
            result = mode.play_and_save(screen.ask(turn.prompt))
            if result is LoopRequest.QUIT:
                return StopReason.PLAYER_LEFT
            if result is not LoopRequest.MENU:
                turn = mode.turn(result)
            elif not mode.has_menu:
                turn = mode.turn(Reply(turns.NO_MENU))
            elif mode.show_menu():
                return StopReason.OTHER_WORDS_CHOSEN
            else:
                turn = mode.turn(None)
    except EOFError:
        return StopReason.PLAYER_LEFT
    screen.show_last_turn(turn, mode.finish())
    screen.tell(*mode.move_on())
    screen.speak(turn.last_speech(asks_to_play_again=mode.asks_to_play_again()))
    return StopReason.FINISHED


def _wants_another(mode: Mode, screen: Screen) -> bool:
    """Whether the player says yes to another round, or picks one from the menu."""
    prompt = sitting.PLAY_AGAIN_OR_MENU if mode.has_menu else sitting.PLAY_AGAIN
    if mode.has_menu and mode.options.rules.for_new_reader:
        prompt = sitting.PLAY_AGAIN_FOR_A_NEW_READER
    while True:
        answer = normalized(screen.ask_unless_leaving(prompt))
        if answer in ("y", "yes") or (not answer and has_keyboard()):
            return True
        if answer in ("n", "no", "q"):
            return False
        if answer not in ("m", "menu"):
            screen.tell(sitting.YES_OR_NO)
        elif not mode.has_menu:
            screen.tell(turns.NO_MENU)
        elif mode.show_menu():
            return True
