"""The input/print loop: rounds, commands and the replay prompt."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from snowman import __version__, bank, messages, terminal
from snowman.board import Board
from snowman.entry import Entry, WordListError
from snowman.game import Game, Outcome
from snowman.options import Options, UsageError
from snowman.tally import Tally
from snowman.terminal import ask, say
from snowman.text import counted
from snowman.two_player import typed_entries
from snowman.wordfile import read_word_list


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    color = False
    try:
        terminal.prepare()
        options = _options(sys.argv[1:] if argv is None else argv)
        color = not options.plain and terminal.wants_color(options.color)
        _run(options, Board(color=color, plain=options.plain, width=terminal.width()))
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


def _options(arguments: Sequence[str]) -> Options:
    if not arguments:
        return Options()
    from snowman.arguments import parse  # Imported late: argparse is slow to start.

    return parse(arguments)


def _run(options: Options, board: Board) -> None:
    """Do what the options ask for."""
    if options.version:
        say(f"snowman {__version__}")
    elif options.list:
        say("\n".join(map(str, _pool(options))))
    else:
        entries = _entries(options, board)
        allowance = options.guesses or bank.ALLOWANCES[options.difficulty]
        say(board.sentence(messages.WELCOME))
        with suppress(EOFError):
            _play_rounds(entries, allowance, board)
        say(messages.GOODBYE)


def _entries(options: Options, board: Board) -> Iterator[Entry]:
    """An endless supply of secrets."""
    if options.two_player:
        return typed_entries(board)
    pool = _pool(options)
    if options.words is not None:
        say(f"Read {counted(len(pool), 'word', 'words')} from your list.")
    return bank.deal(pool, options.seed)


def _pool(options: Options) -> list[Entry]:
    """The words that the options select, after any notes on lines left out."""
    if options.words is None:
        word_list = bank.bundled_words(options.difficulty, options.theme)
    else:
        word_list = read_word_list(options.words)
    for note in word_list.notes:
        terminal.warn(note)
    return word_list.entries


def _play_rounds(entries: Iterator[Entry], allowance: int, board: Board) -> None:
    """Play round after round, until the player has had enough."""
    tally = Tally()
    for entry in entries:
        game = Game(entry.word, allowance, entry.clue)
        _play_round(game, entry.theme, board)
        if not game.over:
            say(board.sentence(messages.secret(game)))
            return
        tally.record(game)
        say(board.sentence(messages.ending(game), "win" if game.won else "loss"))
        if game.clue:
            say(board.sentence(messages.clue(game.clue)))
        say(board.sentence(str(tally)))
        if not _wants_another_round():
            return


def _play_round(game: Game, theme: str, board: Board) -> None:
    """Take turns until the round is over, or the player leaves it."""
    say(f"\n{board.draw(game, theme)}")
    while not game.over:
        try:
            typed = ask("Guess a letter (or hint): ")
        except EOFError:
            return
        if typed.lower() in ("quit", "exit"):
            return
        reply, moved = _respond(game, typed, board)
        say(f"{reply}\n\n{board.draw(game, theme)}" if moved else reply)
    say()


def _respond(game: Game, typed: str, board: Board) -> tuple[str, bool]:
    """Carry out a typed line. Returns the reply, and whether it was a move."""
    match typed.lower().split():
        case ["help" | "?"]:
            return messages.COMMANDS, False
        case ["letters"]:
            return board.letters(game), False
        case ["left"]:
            return board.remaining(game), False
        case ["clue"]:
            return board.sentence(messages.clue(game.ask_clue())), False
        case ["hint"]:
            return board.sentence(messages.after_hint(game, game.hint())), True
        case ["solve", *words]:
            answer = " ".join(words)
            outcome = game.solve(answer)
            reply = messages.after_solve(game, answer, outcome)
        case _:
            outcome = game.guess(typed)
            reply = messages.after_guess(game, typed, outcome)
    return board.sentence(reply), outcome in (Outcome.HIT, Outcome.MISS)


def _wants_another_round() -> bool:
    while True:
        answer = ask("Play again? (y/n): ").lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        say("Type y to play or n to stop.")
