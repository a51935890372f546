"""The input/print loop: ask, carry out the command, show the turn."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from snowman import __version__, commands, terminal
from snowman.entry import Entry, WordListError
from snowman.game import Game
from snowman.levels import LEVELS
from snowman.options import HelpWanted, Options, UsageError, parse
from snowman.screen import Screen
from snowman.sources import bank
from snowman.sources.pool import Pool
from snowman.sources.source import Source
from snowman.sources.two_players import TwoPlayers
from snowman.text import counted
from snowman.view import messages


def main(argv: Sequence[str | os.PathLike[str]] | None = None) -> int:
    """Run the program, and return its exit status."""
    arguments = sys.argv[1:] if argv is None else [os.fspath(item) for item in argv]
    color = False
    try:
        terminal.prepare()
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
    except WordListError as error:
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
    elif options.list:
        terminal.say("\n".join(map(str, _entries(options))))
    else:
        allowance = options.guesses or LEVELS[options.difficulty].allowance
        _play(_source(options, screen), allowance, screen)


def _source(options: Options, screen: Screen) -> Source:
    if options.two_player:
        return TwoPlayers(screen.say, terminal.ask_unseen)
    entries = _entries(options)
    if options.words is not None:
        screen.say(f"Read {counted(len(entries), 'word', 'words')} from your list.")
    return Pool(entries, options.seed)


def _entries(options: Options) -> list[Entry]:
    """The words that the options select, after any notes on lines left out."""
    if options.words is None:
        return bank.bundled_words(options.difficulty, options.theme)
    from snowman.wordfile import read_word_list  # Large, and most runs never need it.

    word_list = read_word_list(options.words)
    for note in word_list.notes:
        terminal.warn(note)
    return word_list.entries


def _play(source: Source, allowance: int, screen: Screen) -> None:
    """Play round after round, until the words or the player have had enough."""
    screen.say(messages.WELCOME)
    with suppress(EOFError):
        while not source.is_used_up():
            entry = source.deal()
            game = Game(entry.word, allowance, entry.clue)
            reply = _take_turns(game, entry.theme, screen)
            news = source.hear(game)
            screen.show_ending(game, entry.theme, reply)
            for line in news:
                screen.say(line)
            if not game.over or source.is_used_up() or not _wants_another(screen):
                break
    screen.say(messages.GOODBYE)


def _take_turns(game: Game, theme: str, screen: Screen) -> commands.Reply | None:
    """Play until the round is over or the player leaves. Returns the last reply."""
    reply = None
    with suppress(EOFError):
        while not game.over:
            screen.show_turn(game, theme, reply)
            command = commands.parse(terminal.ask("Guess a letter (or hint): "))
            if command == commands.QUIT:
                break
            reply = commands.apply(command, game)
    return reply


def _wants_another(screen: Screen) -> bool:
    while True:
        answer = terminal.ask("Play again? (y/n): ").lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        screen.say("Type y to play or n to stop.")
