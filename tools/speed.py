"""How fast the installed game starts, answers, reports, syncs and loads a big list.

Each program runs in a pseudo-terminal, as it does for a player. Needs Linux or macOS,
Python 3.11, and the test extra.
"""

import argparse
import platform
import random
import string
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import openpyxl
from made_up_records import TEST_SIZE, WORDS, answers, course_rounds, games, make_record
from timing import PROMPT, Run, Session, compare

BARE = [
    sys.executable,
    "-c",
    "import os; os.write(1, b'Guess a letter'); os.read(0, 1)",
]
GAME = [str(Path(sys.executable).with_name("snowman"))]
CLASS = [f"Pupil {number}" for number in range(30)]
TEN_WORDS = {
    "English, with a slip, a name and a sound-alike": (
        "Because, Recieve, London, Bridal, Friend, Island, Colour, Thief, Zebra, Igloo"
    ),
    "French, with one ending": (
        "fille, garçon, maison, école, chien, livre, pomme, rouge, jardin, petit(e)"
    ),
}

# The command of each game that is timed, by its name.
Games = dict[str, list[str]]


def report_start(each_game: Games, runs: int, folder: str) -> None:
    """Time the first prompt, with no record and with long ones."""
    programs = {**each_game, "snowman -d hard": [*GAME, "-dhard"], "bare Python": BARE}
    programs["python -m snowman"] = [sys.executable, "-m", "snowman"]
    starts = {name: (command, "none", PROMPT) for name, command in programs.items()}
    for count in (10_000, 100_000):
        for name, game in each_game.items():
            label = f"{name}, {count:,} rounds saved"
            record = make_record(games(count, [""]), game, Path(folder, label))
            starts[label] = (game, record, PROMPT)
    compare("First prompt", starts, runs, folder)


def report_guess(each_game: Games, runs: int, folder: str) -> None:
    """Time hits and misses that leave the round open."""
    path = write_list(["rhinoceros"], folder, "txt")
    seconds: dict[str, list[float]] = {name: [] for name in each_game}
    for _ in range(runs):
        for name, game in each_game.items():
            session = Session([*game, "-w", path, "--no-save"], folder)
            seconds[name] += map(session.seconds_to_answer, "etaoindlr")
            session.stop()
    print("Answer to a guess")
    for name, each in seconds.items():
        print(f"  {name}: {median(each) * 1000:.2f} ms")


def report_lessons(each_game: Games, runs: int, folder: str) -> None:
    """Time the first prompt of spelling, on the course and on lists of ten words."""
    Path(folder, "ten.txt").write_text("\n".join(WORDS[:10]))
    endings = [*WORDS[:7], "make(ing)", "leaf(ves)", "equip (-ped, -ment)"]
    Path(folder, "endings.txt").write_text("\n".join(endings))
    spell = ["--spell", "--player=Ana"]
    lists = {
        source: ([*GAME, *spell, source], "none", b"Press Enter")
        for source in ("--grade=3", "ten.txt", "endings.txt")
    }
    compare("First prompt of --spell", lists, runs // 4, folder)
    sittings: dict[str, Run] = {}
    for name, game in each_game.items():
        home = Path(folder, f"course of {name}")
        record = make_record(course_rounds(10_000, "Ana"), game, home)
        # It ends the first prompt, whether that is of review or of a lesson.
        sittings[name] = ([*game, *spell, "--grade=3"], record, b" it")
    compare("The course, with 10,000 rounds saved", sittings, runs // 4, folder)


def report_checks(each_game: Games, runs: int, folder: str) -> None:
    """Time the checks on a teacher's list of ten words, up to the first prompt."""
    for language, words in TEN_WORDS.items():
        path = write_list(words.split(", "), folder, "txt")
        for mode, prompt in (("--spell", b"Press Enter"), ("--test", b"Ready")):
            starts: dict[str, Run] = {
                name: ([*game, path, mode, "--player=Ana"], f"list of {name}", prompt)
                for name, game in each_game.items()
            }
            starts["bare Python"] = (BARE, "none", PROMPT)
            compare(f"Ten words in {language}, {mode}", starts, runs // 4, folder)


def report_test(_each_game: Games, runs: int, folder: str) -> None:
    """Time an answer in a short test and in a long one, each word with a sentence."""
    print("A word of a test")
    for size in (200, 2_000):
        words = made_up_words(size)
        lines = [f"{word}\tWe saw a {word} by the frozen lake." for word in words]
        command = [*GAME, write_list(lines, folder, "txt"), "--test", "--player=Ana"]
        session = Session(command, folder, f"test of {size}", until=b"Ready")
        session.seconds_to_answer("y", until=b"Spell it")
        seconds = [session.seconds_to_answer(w, b"Spell it") for w in words[:-1][:runs]]
        session.stop()
        print(f"  of {size:,} words: {median(seconds) * 1000:.1f} ms")


def report_class(each_game: Games, _runs: int, folder: str) -> None:
    """Time the reports on 30 children, with 40 tests and 100,000 other rounds."""
    words = write_list(WORDS[:TEST_SIZE], folder, "txt")
    reports: dict[str, Run] = {}
    for name, game in each_game.items():
        rounds = [*games(100_000, CLASS), *answers(40, CLASS)]
        record = make_record(rounds, game, Path(folder, f"class of {name}"))
        reports[f"{name} --scores"] = ([*game, "--scores"], record, b"absent")
        stats = [*game, words, "--stats"]
        reports[f"{name} --test --stats"] = ([*stats, "--test"], record, b"Wrong")
        reports[f"{name} --stats"] = (stats, record, b"Words learned")
    compare("Reports on a class", reports, 15, folder)


def report_sync(each_game: Games, _runs: int, folder: str) -> None:
    """Time a first sync to a stick, one to a new laptop, and one with nothing to do."""
    print("--sync: to an empty stick, to an empty laptop, and again")
    for count in (50_000, 100_000, 200_000):
        rounds = [*games(count, CLASS), *answers(10, CLASS)]
        records = {
            name: make_record(rounds, game, Path(folder, f"{count} in {name}"))
            for name, game in each_game.items()
        }
        seconds: dict[str, list[list[float]]] = {name: [] for name in each_game}
        for _ in range(5):
            for name, game in each_game.items():
                seconds[name].append(time_three_syncs(game, records[name], folder))
        for name, runs in seconds.items():
            medians = (f"{median(each):.2f} s" for each in zip(*runs, strict=True))
            print(f"  {name}, {count:,} rounds: {', '.join(medians)}")


def time_three_syncs(game: list[str], record: str, folder: str) -> list[float]:
    """The seconds that a record, a new laptop, and the record again take to sync."""
    seconds = []
    with tempfile.TemporaryDirectory(dir=folder) as stick:
        for laptop in (record, f"{Path(stick).name}/new laptop", record):
            # The first two ask whether it is the right stick.
            sync = [*game, f"--sync={stick}"]
            session = Session(sync, folder, laptop, b"Received", typed_ahead="y\n")
            session.stop()
            seconds.append(session.seconds_to_prompt)
    return seconds


def report_lists(each_game: Games, runs: int, folder: str) -> None:
    """Time lists of made-up words of nine letters."""
    kinds = [(20, "txt", False), (100_000, "txt", False), (1_000_000, "txt", False)]
    kinds += [(n, suffix, True) for suffix in ("txt", "xlsx") for n in (10**4, 10**5)]
    for rows, suffix, has_clues in kinds:
        words = made_up_words(rows)
        lines = [f"{word}\tNot {word[::-1]}" if has_clues else word for word in words]
        path = write_list(lines, folder, suffix)
        loads = {
            name: ([*game, path], "none", PROMPT) for name, game in each_game.items()
        }
        title = f"{rows:,} rows, {suffix}{' with clues' if has_clues else ''}"
        compare(title, loads, runs if rows < 1_000 else 5, folder)


def made_up_words(count: int) -> list[str]:
    """The same words of nine letters every time."""
    dice = random.Random(0)
    return ["".join(dice.choices(string.ascii_lowercase, k=9)) for _ in range(count)]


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


REPORTS: dict[str, Callable[[Games, int, str], None]] = {
    "start": report_start,
    "guess": report_guess,
    "lessons": report_lessons,
    "checks": report_checks,
    "test": report_test,
    "class": report_class,
    "sync": report_sync,
    "lists": report_lists,
}


def main() -> None:
    """Print the median of each measurement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--only", choices=REPORTS, action="append")
    parser.add_argument(
        "--beside", type=Path, metavar="COMMAND", help="another installed snowman"
    )
    options = parser.parse_args()
    each_game = {"snowman": GAME}
    if options.beside:
        each_game["the other"] = [str(options.beside.resolve())]
    print(f"Python {platform.python_version()}, {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only or REPORTS:
            REPORTS[name](each_game, options.runs, folder)


if __name__ == "__main__":
    main()
