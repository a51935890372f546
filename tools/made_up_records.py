"""Large records for the benchmark.

They are written in format version 3, so that an earlier release can be timed on the
same rounds. A game that saves a round upgrades its own copy.
"""

import sqlite3
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, timedelta, timezone
from itertools import cycle, islice
from pathlib import Path

from snowman.record.labels import fingerprint
from snowman.vocabulary.bank import bundled_words
from snowman.vocabulary.course import course_words

WORDS = [entry.word for entry in bundled_words("easy")]
TEST_SIZE = 20

_VERSION_3 = Path(__file__).parent.parent / "tests" / "record" / "version3.sql"
_START = datetime(2025, 1, 1, tzinfo=timezone.utc)

# A name, a mode, a word, its origin, whether it was won, and its test's fingerprint.
Round = tuple[str, str, str, str, bool, str]


def games(count: int, names: list[str]) -> Iterator[Round]:
    """Rounds of the plain game, of which every third is lost."""
    for number, name, word in zip(range(count), cycle(names), cycle(WORDS)):
        yield name, "play", word, "list", number % 3 > 0, ""


def course_rounds(count: int, name: str) -> Iterator[Round]:
    """Rounds of spelling, which go through grade 3 again and again."""
    for number, entry in enumerate(islice(cycle(course_words(3, None)), count)):
        yield name, "spell", entry.word, entry.origin, number % 7 > 0, ""


def answers(tests: int, names: list[str]) -> Iterator[Round]:
    """Every child's answers in some tests, of which every third is wrong."""
    for test in range(tests):
        words = WORDS[test * TEST_SIZE :][:TEST_SIZE]
        for name in names:
            for number, word in enumerate(words):
                yield name, "test", word, "list", number % 3 > 0, fingerprint(words)


def make_record(rounds: Iterable[Round], game: list[str], home: Path) -> str:
    """Write some rounds in a game's own format. Returns the name of their folder."""
    home.mkdir()
    with closing(sqlite3.connect(home / "record.sqlite3")) as record:
        record.executescript(f"{_VERSION_3.read_text('utf-8')} DELETE FROM rounds;")
        record.executemany(
            "INSERT INTO rounds VALUES "
            "(NULL, ?, ?, ?, ?, ?, 'easy', 3, ?, ?, ?, ?, NULL, ?, ?)",
            (_row(number, each) for number, each in enumerate(rounds)),
        )
        record.commit()
    subprocess.run(
        [*game, "--player=Visitor"],
        input=b"skip\n",
        env={"SNOWMAN_HOME": str(home)},
        cwd=home,
        capture_output=True,
        check=True,
    )
    return home.name


def _row(number: int, made_up: Round) -> tuple[str, ...]:
    name, mode, word, origin, is_won, test = made_up
    time = _START + timedelta(seconds=number * 240)
    day = time.date() if mode != "test" else _START.date()
    mistake = "" if is_won else f"{word}x"
    result = (f"right:{word}", "won") if is_won else (f"wrong:{mistake}", "lost")
    when = (time.isoformat(), day.isoformat())
    return (name.casefold(), name, *when, mode, word, origin, *result, mistake, test)
