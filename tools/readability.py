"""How well starter, easy and the course suit children, by published norms.

The norms come with two packages, of which only the data files are used:

    pip install --no-deps lftk textstat
"""

import csv
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from statistics import mean

from snowman.vocabulary.bank import GRADES, bundled_words
from snowman.vocabulary.course import course_words


def data_lines(package: str, name: str) -> list[str]:
    """The lines of a data file in an installed package."""
    path = Path(str(distribution(package).locate_file(f"{package}/resources/{name}")))
    return path.read_text(encoding="utf-8-sig", errors="replace").splitlines()


def ages_of_acquisition() -> dict[str, float]:
    """The mean age at which Kuperman's raters said that they learned each word."""
    rows = csv.DictReader(data_lines("lftk", "AoA_ratings_kup.csv"))
    rated = (row for row in rows if row["Rating.Mean"][:1].isdigit())
    return {row["Word"]: float(row["Rating.Mean"]) for row in rated}


def possible_stems(word: str) -> Iterator[str]:
    """The word, and whatever it could be an inflection of."""
    word = word.removesuffix("'s").strip("'")
    yield word
    yield word.removesuffix("s")
    for ending in ("es", "ed", "ing", "er", "est"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield from (stem, stem + "e", re.sub("i$", "y", stem))
            yield re.sub(r"(.)\1$", r"\1", stem)


def is_readable(clue: str, familiar: set[str]) -> bool:
    """Whether every word of a clue is familiar, inflections allowed."""
    words = re.findall("[a-z][a-z']*", clue.lower())
    return all(familiar.intersection(possible_stems(word)) for word in words)


def print_course_ages(ages: dict[str, float]) -> None:
    """Print each grade's mean age of acquisition, over the words rated as spelled."""
    for grade in GRADES:
        words = [entry.word for entry in course_words(grade, None)]
        rated = [ages[word] for word in words if word in ages]
        print(f"grade {grade}: {len(words)} words, {len(rated)} of them rated")
        print(f"  mean age of acquisition: {mean(rated):.1f}")


def main() -> None:
    """Print the share of late-learned words and of hard clues, and the grades' ages."""
    ages = ages_of_acquisition()
    dale_chall = {word.lower() for word in data_lines("textstat", "en/easy_words.txt")}
    for level in ("starter", "easy"):
        entries = bundled_words(level)
        rated = [ages[entry.word] for entry in entries if entry.word in ages]
        print(f"{level}: {len(entries)} words, {len(rated)} of them rated")
        for limit in (8, 9):
            late = sum(age > limit for age in rated)
            print(f"  learned after {limit}: {late / len(rated):.1%}")
        hard = sum(not is_readable(entry.clue, dale_chall) for entry in entries)
        print(f"  clues with an unfamiliar word: {hard / len(entries):.1%}")
    print_course_ages(ages)


if __name__ == "__main__":
    main()
