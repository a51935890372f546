"""A child who sits down to the course, and a record of what she did before."""

import re
from datetime import date, timedelta
from itertools import repeat
from pathlib import Path
from unittest.mock import patch

from helpers import execute, run

from snowman.record import clock
from snowman.vocabulary.course import every_lesson, lessons

DAY_0 = date(2027, 1, 4)
ENTRIES = [entry for lesson in every_lesson() for entry in lesson.entries]


def words_of(grade, number):
    return [entry.word for entry in lessons(grade)[number - 1].entries]


def word_asked(output):
    """The one word that fits the last sentence shown."""
    clue = re.findall(r"(?ms)^Clue: (.*?)\n(?:Tries|Remaining|Spell it)", output)[-1]
    # A word may be a blank, with or without its first letter, or be hidden as "...".
    parts = re.split(r"\w?___|\bblank\b|\.\.\.", clue.replace("\n", " "))
    fits = re.compile("[\\w']+".join(map(re.escape, parts))).fullmatch
    words = [entry.word for entry in ENTRIES if fits(entry.clue)]
    assert len(words) == 1, clue
    return words[0]


def sit(*arguments, day=0, says=(), tries=None, words=1000, **more):
    """Mia's sitting on a day, and its output. She spells so many words, and quits.

    She answers each question from `says`, and tries a word first as `tries` has it.
    With words="review", she quits when a lesson opens.
    """
    says, spelled = iter(says), []
    tries = {word: list(lines) for word, lines in (tries or {}).items()}

    def answer(output):
        prompt = output.splitlines()[-1]
        if prompt.startswith("Press Enter to cover"):
            return ""
        if not prompt.startswith(("Spell it", "Copy it")):
            return next(says, None)
        if len(spelled) == words or (words == "review" and places(output)):
            return "/quit"
        if tries.get(word := word_asked(output)):
            return tries[word].pop(0)
        spelled.append(word)
        return word

    more = {"keyboard": True, "player": "Mia", **more}
    name = [f"--player={player}"] if (player := more.pop("player")) else []
    mode = [] if "--test" in arguments else ["--spell"]
    with patch.object(clock, "today", lambda: DAY_0 + timedelta(day)):
        result = run(*mode, *name, *arguments, typed=repeat(answer), **more)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def missing(*words):
    """The `tries` of a child who gets each of these words wrong once."""
    return {word: ["zzz"] for word in words}


def places(output):
    """The grade and the lesson of each lesson that was opened, as "1.2"."""
    found = re.findall(r"(?m)^Grade (\d), lesson (\d+)", output)
    return [".".join(each) for each in found]


def reviewed(output):
    """The words that a review asked for, in order."""
    review = re.search(r"(?ms)^Review.*?(?=^Grade \d, lesson|\Z)", output)
    rounds = re.split(r"(?m)^Done \d+ of", review[0]) if review else []
    return [word_asked(each) for each in rounds if "Clue:" in each]


def has_spelled(words_by_place, day=0):
    """Make a record of version 3, in which Mia spelled {"1.2": words} rightly."""
    script = (Path(__file__).parents[1] / "record" / "version3.sql").read_text("utf-8")
    when = DAY_0 + timedelta(day)
    rows = [
        f"""(NULL, 'mia', 'Mia', '{when}T09:00:00+00:00', '{when}', 'spell', 'easy', 3,
        '{word}', 'course:{place}', 'right:{word}', 'won', NULL, '', '')"""
        for place, words in words_by_place.items()
        for word in (each.replace("'", "''") for each in words)
    ]
    tables = script.partition("INSERT")[0]
    execute(f"{tables} INSERT INTO rounds VALUES {', '.join(rows)};")


def has_learned(grade, numbers, day=0):
    """Make a record in which Mia learned some lessons of a grade, in that order."""
    has_spelled({f"{grade}.{n}": words_of(grade, n) for n in numbers}, day)
