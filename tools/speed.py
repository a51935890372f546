"""How fast the installed game starts, answers a guess, and loads a big list.

Each program runs in a pseudo-terminal, with color and line editing, as it does
for a player. Needs Linux or macOS.
"""

import argparse
import os
import platform
import pty
import random
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

PROMPT = b"Guess a letter"
BARE = ["-c", "import os; os.write(1, b'Guess a letter'); os.read(0, 1)"]
GAME = ["-m", "snowman"]
DISTORTING = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "NO_COLOR")


class Session:
    """A Python program, started in a pseudo-terminal and timed to its prompt."""

    def __init__(self, arguments: list[str], folder: str) -> None:
        environment = {k: v for k, v in os.environ.items() if k not in DISTORTING}
        self._terminal, child_end = pty.openpty()
        start = time.perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=child_end,
            stdout=child_end,
            stderr=child_end,
            cwd=folder,
            env={**environment, "TERM": "xterm"},
        )
        os.close(child_end)
        self._wait_for_prompt()
        self.seconds_to_prompt = time.perf_counter() - start

    def seconds_to_answer(self, line: str) -> float:
        """The time from typing a line to the next prompt."""
        start = time.perf_counter()
        os.write(self._terminal, line.encode() + b"\n")
        self._wait_for_prompt()
        return time.perf_counter() - start

    def stop(self) -> float:
        """End the program, and return its peak memory in MB."""
        self._process.terminate()
        _, self._process.returncode, usage = os.wait4(self._process.pid, 0)
        os.close(self._terminal)
        return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

    def _wait_for_prompt(self) -> None:
        seen = b""
        while PROMPT not in seen:
            if not (more := os.read(self._terminal, 65536)):
                raise RuntimeError(f"ended with no prompt: {seen!r}")
            seen += more


def report_start(runs: int, folder: str) -> None:
    """Time the programs in turns, so that a busy machine slows them all alike."""
    script = str(Path(sys.executable).with_name("snowman"))
    programs = {
        "bare Python": BARE,
        "snowman": [script],
        "python -m snowman": GAME,
        "snowman -d hard": [script, "-d", "hard"],
    }
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(runs):
        for name, arguments in programs.items():
            session = Session(arguments, folder)
            session.stop()
            times[name].append(session.seconds_to_prompt)
    for name, seconds in times.items():
        ratio = median(seconds) / median(times["bare Python"])
        print(f"first prompt, {name}: {median(seconds) * 1000:.1f} ms ({ratio:.2f}x)")


def report_guess(runs: int, folder: str) -> None:
    """Time hits and misses that leave the round open."""
    Path(folder, "one.txt").write_text("rhinoceros\n")
    seconds = []
    for _ in range(runs):
        session = Session([*GAME, "-w", "one.txt"], folder)
        seconds += [session.seconds_to_answer(letter) for letter in "etaoindlr"]
        session.stop()
    print(f"answer to a guess: {median(seconds) * 1000:.2f} ms")


def report_load(lines: int, folder: str) -> None:
    """Time a list of made-up words of nine letters."""
    dice = random.Random(0)
    with Path(folder, "big.txt").open("w") as file:
        for _ in range(lines):
            print("".join(dice.choices(string.ascii_lowercase, k=9)), file=file)
    seconds, memory = [], []
    for _ in range(3):
        session = Session([*GAME, "-w", "big.txt"], folder)
        seconds.append(session.seconds_to_prompt)
        memory.append(session.stop())
    print(f"{lines:,} lines: {median(seconds):.2f} s, peak {max(memory):.0f} MB")


def main() -> None:
    """Print the median of each measurement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    runs = parser.parse_args().runs
    print(f"Python {platform.python_version()}, {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder:
        report_start(runs, folder)
        report_guess(runs, folder)
        report_load(100_000, folder)
        report_load(1_000_000, folder)


if __name__ == "__main__":
    main()
