"""The input/print loop: ask, carry out the command, show the turn."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from snowman import __version__, commands, terminal
from snowman.entry import WordListError
from snowman.modes import choose_source
from snowman.options import Options, parse
from snowman.record.database import RecordError
from snowman.rules import Round
from snowman.screen import Screen
from snowman.sources.source import Source
from snowman.usage import HelpWanted, UsageError


def main(argv: Sequence[str | os.PathLike[str]] | None = None) -> int:
    """Run the program, and return its exit status."""
    arguments = sys.argv[1:] if argv is None else [os.fspath(item) for item in argv]
    color = False
    try:
        with terminal.prepared():
            try:
                options = parse(arguments)
            except HelpWanted as wanted:
                terminal.say(str(wanted))
                return 0
            color = not options.plain and terminal.wants_color(options.color)
            _run(options, Screen(color=color, plain=options.plain))
    except UsageError as error:
        terminal.warn(f"{error} (see snowman -h)")
        return 2
    except (WordListError, RecordError) as error:
        terminal.warn(str(error))
        return 2
    except BrokenPipeError:
        terminal.abandon_output()  # The reader has seen enough: not a fault.
    except OSError as error:
        terminal.abandon_output()
        terminal.warn(f"cannot go on: {error.strerror or error}")
        return 1
    except KeyboardInterrupt:
        return terminal.end_as_interrupted(color=color)
    return 0


def _run(options: Options, screen: Screen) -> None:
    """Do what the options ask for."""
    if options.version:
        terminal.say(f"snowman {__version__}")
    elif options.list or options.stats or options.forget:
        from snowman import errands  # Play never needs its charts and reports.

        errands.run(options, screen)
    else:
        _play(choose_source(options, screen), screen)


def _play(source: Source, screen: Screen) -> None:
    """Play round after round, until the words run out or the player has had enough."""
    screen.tell(source.opening())
    with suppress(EOFError):
        while not source.is_used_up():
            current = source.deal()
            reply = _take_turns(current, source, screen)
            with terminal.typing_hidden():  # Keys pressed now would spoil the picture.
                news = source.hear(current)  # Saved first, and only then shown.
                screen.show_ending(current, reply)
            screen.tell(news)
            has_left = not current.game.over
            if has_left or source.is_used_up() or not _wants_another(screen):
                break
    screen.tell(source.parting())


def _take_turns(
    current: Round, source: Source, screen: Screen
) -> commands.Reply | None:
    """Play until the round is over or the player leaves. Returns the last reply."""
    reply = None
    with suppress(EOFError):
        while not current.game.over:
            source.watch(current)
            screen.show_turn(current, reply)
            command = commands.parse(screen.ask("Guess a letter (or hint): "), current)
            if command == commands.QUIT:
                break
            reply = commands.apply(command, current)
    return reply


def _wants_another(screen: Screen) -> bool:
    while True:
        answer = screen.ask("Play again? (y/n): ").lower()
        if answer in ("y", "yes", "n", "no", "quit", "exit"):
            return answer.startswith("y")
        screen.say("Type y to play or n to stop.")
