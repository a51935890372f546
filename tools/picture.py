"""Make the README's moving picture from a real round: python tools/picture.py"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pexpect

PATH = Path(__file__).parent.parent / "docs" / "round.svg"

_COMMAND = ["-m", "snowman", "-t", "winter", "--seed", "20", "--no-save"]
_GUESSES = "esaiotlgh"
_COLUMNS, _ROWS = 80, 22
_SETTINGS = {"TERM": "xterm", "LC_ALL": "C", "PYTHONUTF8": "1"}
_PROMPT = r"(hint|menu)\): "
_START_OF_A_FRAME = r"(?=\r\x1b\[\d+A)"

Piece = tuple[float, str]  # The seconds to wait, and what is then written.


def recorded_round() -> list[Piece]:
    """All that the game writes in one round, at the pace of a quick player."""
    game = pexpect.spawn(
        sys.executable,
        _COMMAND,
        cwd=PATH.parent.parent,
        env=_SETTINGS,
        dimensions=(_ROWS, _COLUMNS),
        encoding="utf-8",
    )
    game.delaybeforesend = None
    game.expect(_PROMPT)
    pieces = [(0.0, f"{game.before}{game.after}")]
    for guess in _GUESSES:
        game.sendline(guess)
        game.expect_exact(f"{guess}\r\n")
        game.expect(_PROMPT)
        frames = re.split(_START_OF_A_FRAME, f"{game.before}{game.after}")
        first, *rest = filter(None, frames)
        pieces += [(1.2, guess), (0.4, f"\r\n{first}")]
        pieces += [(0.15, frame) for frame in rest]
    game.close(force=True)
    return pieces


def stamp(pieces: list[Piece]) -> str:
    """A comment for the picture, which changes whenever the round does."""
    digest = hashlib.sha256(json.dumps(pieces).encode()).hexdigest()
    return f"<!-- Made by tools/picture.py from the round {digest} -->"


def asciicast(pieces: list[Piece]) -> str:
    """A recording in the format that asciinema's players read."""
    lines: list[object] = [{"version": 2, "width": _COLUMNS, "height": _ROWS}]
    seconds = 0.0
    for pause, text in pieces:
        seconds += pause
        lines.append([round(seconds, 2), "o", text])
    return "\n".join(map(json.dumps, lines))


def main() -> None:
    """Play the round, and have termtosvg draw it."""
    pieces = recorded_round()
    with tempfile.TemporaryDirectory() as folder:
        cast = Path(folder, "round.cast")
        cast.write_text(asciicast(pieces), encoding="utf-8")
        render = [sys.executable, "-m", "termtosvg", "render", str(cast), str(PATH)]
        subprocess.run([*render, "-t", "gjm8", "--loop-delay", "4000"], check=True)
    # Some viewers know no CSS, and would squeeze the spaces out of the snowman.
    svg = PATH.read_text("utf-8").replace("<svg ", '<svg xml:space="preserve" ', 1)
    PATH.write_text(f"{svg}\n{stamp(pieces)}\n", "utf-8")


if __name__ == "__main__":
    main()
