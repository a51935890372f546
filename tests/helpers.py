"""Ways to set up a round, and to run the game as a player or a script does."""

import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from snowman.cli import main
from snowman.game import Game
from snowman.levels import LEVELS
from snowman.record.location import record_path
from snowman.round import Round
from snowman.vocabulary.entry import Entry

ROOT = Path(__file__).parent.parent
PATIENCE = 60  # Seconds before a test gives up on a program that hangs.
UTF_8 = "--encoding=utf-8"  # A new process that need not guess starts twice as soon.
WEEK_1 = "igloo\nsledge\nmittens"


def played(secret, letters="", allowance=7, clue=""):
    """A game after some letters have been guessed."""
    game = Game(secret, allowance, clue)
    for letter in letters:
        game.guess(letter)
    return game


def round_of(game, theme="", level="easy"):
    """A round in which that game is being played."""
    current = Round(Entry(game.secret, game.clue, theme), LEVELS[level])
    current.game = game
    return current


def command():
    path = shutil.which("snowman", path=sysconfig.get_path("scripts"))
    assert path, "the tests need the game installed: see the README"
    return path


def with_a_full_disk():
    """The `program` that is the game, unable to write more than a few bytes a file."""
    # Python would leave its own files cut short, and every later test would fail.
    limit = "ulimit -f 1; export PYTHONDONTWRITEBYTECODE=1"
    return ["sh", "-c", f'{limit}; exec "$0" "$@"', command()]


def environment(**changes):
    return {**os.environ, "PYTHONUTF8": "1", **changes}


class Input(io.TextIOBase):
    """Standard input. A line may be a function of all that has been printed."""

    def __init__(self, lines, is_keyboard):
        self.lines, self.is_keyboard = iter(lines), is_keyboard

    def isatty(self):
        return self.is_keyboard

    def readline(self, size=-1):
        line = next(self.lines, None)
        if callable(line):
            line = line(sys.stdout.buffer.getvalue().decode())
        return "" if line is None else f"{line}\n"


def run(*arguments, typed=(), keyboard=False, program=None, **variables):
    """Run the game with some lines piped in, or typed at a keyboard.

    It runs in this process, which is far quicker, unless a `program` is named.
    """
    arguments = list(map(str, arguments))
    if program:
        return spawn(*arguments, typed=typed, program=program, **variables)
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="") for _ in "12")
    streams = patch.multiple(sys, stdin=Input(typed, keyboard), stdout=out, stderr=err)
    with streams, patch.dict(os.environ, variables):
        status = main(arguments)
    stdout, stderr = (stream.detach().getvalue().decode() for stream in (out, err))
    return subprocess.CompletedProcess(arguments, status, stdout, stderr)


def spawn(*arguments, typed=(), program=None, **variables):
    """Run the installed game outside the checkout, with lines or bytes piped in."""
    if not isinstance(typed, bytes):
        typed = "".join(f"{line}\n" for line in typed).encode()
    result = subprocess.run(
        [*(program or [command()]), *map(str, arguments)],
        input=typed,
        capture_output=True,
        cwd=tempfile.gettempdir(),
        env=environment(**variables),
        timeout=PATIENCE,
    )
    result.stdout = result.stdout.decode().replace("\r\n", "\n")
    result.stderr = result.stderr.decode().replace("\r\n", "\n")
    return result


def execute(script):
    """Change the record, as another program might."""
    record_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(record_path())) as connection:
        connection.executescript(script)


def install(version):
    """Put a record that a release wrote in the place of this computer's."""
    execute((ROOT / f"tests/record/version{version}.sql").read_text("utf-8"))


def saved(columns):
    """Some columns of every row of the record."""
    with closing(sqlite3.connect(record_path())) as connection:
        return connection.execute(f"SELECT {columns} FROM rounds").fetchall()


def lines_starting(text, start):
    return [line for line in text.splitlines() if line.startswith(start)]


def words_played(output):
    return re.findall(r'The word was "(.+)"', output)
