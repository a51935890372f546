"""Ways to set up a round and to run the installed command."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from snowman import commands
from snowman.game import Game
from snowman.record.memory import Memory

ROOT = Path(__file__).parent.parent
PATIENCE = 60  # Seconds before a test gives up on a program that hangs.


def played(secret, letters="", allowance=7, clue=""):
    """A round after some letters have been guessed."""
    game = Game(secret, allowance, clue)
    for letter in letters:
        game.guess(letter)
    return game


def memory(name="", *, in_use=True, **more):
    """A player's record, which prints its messages."""
    return Memory(name, in_use=in_use, **{"say": print, "warn": print, **more})


def finish(source, *typed):
    """Play a source's next round: the lines typed, and then the right answer."""
    current = source.deal()
    for line in [*typed, f"solve {current.game.secret}"]:
        wish = commands.parse(line, current)
        if current.game.over or wish == commands.QUIT:
            break
        commands.apply(wish, current)
    source.hear(current)
    return current


def command():
    path = shutil.which("snowman", path=sysconfig.get_path("scripts"))
    assert path, "the tests need the game installed: see the README"
    return path


def environment(**changes):
    return {**os.environ, "PYTHONUTF8": "1", **changes}


def run(*arguments, typed=(), program=None, **variables):
    """Run the game outside the checkout, with lines or raw bytes piped in."""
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


def lines_starting(text, start):
    return [line for line in text.splitlines() if line.startswith(start)]
