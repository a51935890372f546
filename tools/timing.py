"""Timing a program in a pseudo-terminal, with color and line editing."""

import os
import pty
import subprocess
import termios
import time
from statistics import median

PROMPT = b"Guess a letter"
DISTORTING = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "NO_COLOR")

# A command, the name of its record's folder, and the text that ends the wait.
Run = tuple[list[str], str, bytes]


class Session:
    """A Python program, started in a pseudo-terminal and timed to its prompt."""

    def __init__(
        self,
        command: list[str],
        folder: str,
        record: str = "none",
        until: bytes = PROMPT,
        typed_ahead: str = "",
    ) -> None:
        environment = {k: v for k, v in os.environ.items() if k not in DISTORTING}
        self._terminal, child_end = pty.openpty()
        termios.tcsetwinsize(child_end, (24, 80))
        os.write(self._terminal, typed_ahead.encode())
        start = time.perf_counter()
        self._process = subprocess.Popen(
            command,
            stdin=child_end,
            stdout=child_end,
            stderr=child_end,
            cwd=folder,
            env={**environment, "TERM": "xterm", "SNOWMAN_HOME": f"{folder}/{record}"},
        )
        os.close(child_end)
        self._wait_for(until)
        self.seconds_to_prompt = time.perf_counter() - start

    def seconds_to_answer(self, line: str, until: bytes = PROMPT) -> float:
        """The time from typing a line to the next prompt."""
        start = time.perf_counter()
        os.write(self._terminal, line.encode() + b"\n")
        self._wait_for(until)
        return time.perf_counter() - start

    def stop(self) -> None:
        """End the program."""
        self._process.kill()
        self._process.wait()
        os.close(self._terminal)

    def _wait_for(self, prompt: bytes) -> None:
        seen = b""
        while prompt not in seen:
            if not (more := os.read(self._terminal, 65536)):
                raise RuntimeError(f"ended with no prompt: {seen!r}")
            seen += more


def compare(title: str, runs: dict[str, Run], times: int, folder: str) -> None:
    """Print each run's median time, and its ratio to the first one's."""
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(times):  # They take turns, so a busy machine slows them all alike.
        for name, (command, record, until) in runs.items():
            session = Session(command, folder, record, until)
            session.stop()
            seconds[name].append(session.seconds_to_prompt)
    print(title)
    first = median(next(iter(seconds.values())))
    for name, each in seconds.items():
        print(f"  {name}: {median(each) * 1000:,.1f} ms ({median(each) / first:.2f}x)")
