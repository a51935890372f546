"""How fast the installed game starts, answers a guess, and loads a big list or record.

Each program runs in a pseudo-terminal, with color and line editing, as it does
for a player. Needs Linux or macOS, Python 3.11, and the test extra.
"""

import argparse
import os
import platform
import pty
import random
import sqlite3
import string
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median

import openpyxl

from snowman.record.labels import fingerprint
from snowman.vocabulary.bank import bundled_words

PROMPT = b"Guess a letter"
BARE = [
    sys.executable,
    "-c",
    "import os; os.write(1, b'Guess a letter'); os.read(0, 1)",
]
GAME = [sys.executable, "-m", "snowman"]
DISTORTING = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "NO_COLOR")


class Session:
    """A Python program, started in a pseudo-terminal and timed to its prompt."""

    def __init__(
        self,
        command: list[str],
        folder: str,
        record: str = "none",
        until: bytes = PROMPT,
    ) -> None:
        environment = {k: v for k, v in os.environ.items() if k not in DISTORTING}
        self._terminal, child_end = pty.openpty()
        termios.tcsetwinsize(child_end, (24, 80))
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


def report_start(runs: int, folder: str, other: Path | None) -> None:
    """Time the programs in turns, so that a busy machine slows them all alike."""
    script = str(Path(sys.executable).with_name("snowman"))
    programs = {
        "bare Python": (BARE, "none"),
        "snowman": ([script], "none"),
        "python -m snowman": (GAME, "none"),
        "snowman -d hard": ([script, "-d", "hard"], "none"),
        "snowman, 10,000 rounds saved": ([script], make_record(10_000, folder)),
        "snowman, 100,000 rounds saved": ([script], make_record(100_000, folder)),
    }
    if other:
        programs["the other snowman"] = ([str(other.resolve())], "none")
        record = make_record(10_000, folder, [str(other.resolve())])
        programs["the other, 10,000 rounds saved"] = ([str(other.resolve())], record)
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(runs):
        for name, (arguments, record) in programs.items():
            session = Session(arguments, folder, record)
            session.stop()
            times[name].append(session.seconds_to_prompt)
    for name, seconds in times.items():
        base = "snowman" if "saved" in name or "other" in name else "bare Python"
        ratio = median(seconds) / median(times[base])
        milliseconds = median(seconds) * 1000
        print(f"first prompt, {name}: {milliseconds:.1f} ms ({ratio:.2f}x {base})")


def make_record(rounds: int, folder: str, game: list[str] = GAME) -> str:
    """Play one round, and copy it with other words. Returns the record's name."""
    name = f"record of {rounds} by {Path(game[0]).name}"
    session = Session([*game, "-w", write_list(["cat"], folder, "txt")], folder, name)
    session.seconds_to_answer("e\nc\na\nt", until=b"Play again")
    session.stop()
    words = [entry.word for entry in bundled_words("easy")]
    with closing(sqlite3.connect(Path(folder, name, "record.sqlite3"))) as record:
        kept = "player, name, time, day, mode, level, allowance, origin, moves, ending"
        record.executemany(
            f"INSERT INTO rounds (word, {kept}) SELECT ?, {kept} FROM rounds"
            " WHERE id = 1",
            ([words[number % len(words)]] for number in range(rounds - 1)),
        )
        record.commit()
    return name


def write_list(lines: list[str], folder: str, suffix: str) -> str:
    """Save lines of cells, which tabs set apart. Returns the file's name."""
    path = Path(folder, f"list.{suffix}")
    if suffix == "xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for line in lines:
            sheet.append(line.split("\t"))
        book.save(path)
    else:
        path.write_text("\n".join(lines))
    return path.name


def report_guess(runs: int, folder: str) -> None:
    """Time hits and misses that leave the round open."""
    name = write_list(["rhinoceros"], folder, "txt")
    seconds = []
    for _ in range(runs):
        session = Session([*GAME, "-w", name], folder)
        seconds += [session.seconds_to_answer(letter) for letter in "etaoindlr"]
        session.stop()
    print(f"answer to a guess: {median(seconds) * 1000:.2f} ms")


def report_lessons(runs: int, folder: str) -> None:
    """Time the first prompt of spelling, on the course and on lists of ten words."""
    words = [entry.word for entry in bundled_words("easy")[:10]]
    Path(folder, "ten.txt").write_text("\n".join(words))
    endings = [*words[:7], "make(ing)", "leaf(ves)", "equip (-ped, -ment)"]
    Path(folder, "endings.txt").write_text("\n".join(endings))
    times: dict[str, list[float]] = {"--grade=3": [], "ten.txt": [], "endings.txt": []}
    for _ in range(runs):
        for source, seconds in times.items():
            command = [*GAME, "--spell", "--player=Ana", source]
            session = Session(command, folder, until=b"Press Enter")
            session.stop()
            seconds.append(session.seconds_to_prompt)
    for source, seconds in times.items():
        print(f"first prompt, --spell {source}: {median(seconds) * 1000:.0f} ms")


def report_class(players: int, rounds: int, folder: str) -> None:
    """Time the reports on a class that takes a test of 20 words every day.

    Every third answer is wrong. Both reports read all of the rounds.
    """
    entries = bundled_words("easy")[:20]
    test = fingerprint(entry.word for entry in entries)
    record = make_record(1, folder)
    dice = random.Random(0)
    rows = []
    for number in range(rounds):
        paper, place = divmod(number, len(entries))
        days, player = divmod(paper, players)
        name, word = f"pupil {player}", entries[place].word
        day = str(date(2026, 1, 1) + timedelta(days))
        mistake = "" if number % 3 else word + dice.choice(string.ascii_lowercase)
        result = (f"wrong:{mistake}", "lost") if mistake else (f"right:{word}", "won")
        rows.append((name, name, day, word, *result, mistake, test))
    with closing(sqlite3.connect(Path(folder, record, "record.sqlite3"))) as database:
        database.executemany(
            "INSERT INTO rounds SELECT NULL, ?, ?, time, ?, 'test', level, 1, ?,"
            " origin, ?, ?, NULL, ?, ? FROM rounds WHERE id = 1",
            rows,
        )
        database.commit()
    words = write_list([entry.word for entry in entries], folder, "txt")
    for option, last_part in [("--spell", b"Words learned"), ("--test", b"Wrong")]:
        command = [*GAME, words, option, "--stats"]
        seconds = seconds_to_show(last_part, command, folder, record)
        print(f"{option} --stats, {players} players, {rounds} rounds: {seconds:.2f} s")


def seconds_to_show(text: bytes, command: list[str], folder: str, record: str) -> float:
    """The median of three runs."""
    seconds = []
    for _ in range(3):
        session = Session(command, folder, record, until=text)
        session.stop()
        seconds.append(session.seconds_to_prompt)
    return median(seconds)


def report_load(rows: int, folder: str, suffix: str, *, clues: bool) -> None:
    """Time a list of made-up words of nine letters."""
    dice = random.Random(0)
    words = ("".join(dice.choices(string.ascii_lowercase, k=9)) for _ in range(rows))
    lines = [f"{word}\tNot {word[::-1]}" if clues else word for word in words]
    name = write_list(lines, folder, suffix)
    seconds = seconds_to_show(PROMPT, [*GAME, "-w", name], folder, "none")
    kind = f"{suffix} with clues" if clues else suffix
    print(f"{rows:,} rows, {kind}: {seconds:.2f} s")


def main() -> None:
    """Print the median of each measurement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument(
        "--beside", type=Path, metavar="COMMAND", help="another installed snowman"
    )
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder:
        report_start(options.runs, folder, options.beside)
        report_guess(options.runs, folder)
        report_lessons(options.runs // 4, folder)
        report_class(30, 100_000, folder)
        for rows in (100_000, 1_000_000):
            report_load(rows, folder, "txt", clues=False)
        for suffix in ("txt", "xlsx"):
            for rows in (10_000, 100_000):
                report_load(rows, folder, suffix, clues=True)


if __name__ == "__main__":
    main()
