"""Seeded histories of tests, mendings, moves and syncs, beside a separate mark book."""

import random
import re
from datetime import date, timedelta
from typing import NamedTuple

import openpyxl
import pytest
from helpers import run

START = date(2027, 1, 4)
NAMES = ["Ana", "Sam B", "Sam T"]
# What each place in the list may hold. No list has a word in an empty one.
PLACES = [
    *([word] for word in ("igloo", "sledge", "mittens", "lantern")),
    ["recieve", "receive", ""],
    ["form", "from", ""],
    ["walnut", ""],
]


class Paper(NamedTuple):
    """A line of the mark book. A name or a list comes after the day it was given."""

    taken: tuple
    written: tuple
    name: tuple
    mended: tuple

    @property
    def score(self):
        places = zip(self.taken, self.mended[1], self.written, strict=True)
        marks = [written in (old, new) for old, new, written in places if old and new]
        return sum(marks), len(marks)


def can_be_mended(paper, words):
    changes = sum(old != new for old, new in zip(paper.taken, words, strict=True))
    longer = max(len(list(filter(None, each))) for each in (paper.taken, words))
    return paper.mended[1] != words and changes < longer / 2


def merged(first, second):
    """Two mark books in one. The later move and the later mending win."""
    book = first | second
    for day in first.keys() & second.keys():
        one, other = first[day], second[day]
        name, mended = max(one.name, other.name), max(one.mended, other.mended)
        book[day] = one._replace(name=name, mended=mended)
    return book


def scores_in(pattern, text):
    """The scores that a pattern finds, by their dates."""
    found = (match.groupdict() for match in re.finditer(pattern, text))
    return {each["day"]: (int(each["score"]), int(each["of"])) for each in found}


DAY, SCORE = r"(?P<day>\d{4}-\d\d-\d\d)", r"(?P<score>\d) of (?P<of>\d)"


def check_the_gradebook(book, workbook):
    run("--scores", "--export", workbook)
    papers, _, parents = (
        list(each.values) for each in openpyxl.load_workbook(workbook)
    )
    assert {str(row[2].date()): (row[0], *row[3:5]) for row in papers[1:]} == {
        day: (paper.name[1], *paper.score) for day, paper in book.items()
    }
    pages = "\n".join(f"{row[0]} {row[2]}" for row in parents)
    expected = {day: paper.score for day, paper in book.items()}
    assert scores_in(f"{DAY} 00:00:00 {SCORE}", pages) == expected
    grid = run("--scores").stdout
    for name in {paper.name[1] for paper in book.values()}:
        hers = {day: book[day] for day in sorted(book) if book[day].name[1] == name}
        sheet = run("--scores", "--player", name, "--plain").stdout
        assert scores_in(f"{SCORE}, on {DAY}", sheet) == {d: expected[d] for d in hers}
        firsts = {paper.mended[1]: paper.score for paper in reversed(hers.values())}
        cells = re.findall(r"(?<!\()(\d)/(\d)", re.search(f"(?m)^{name}  .*", grid)[0])
        assert sorted((int(a), int(b)) for a, b in cells) == sorted(firsts.values())


def check_a_list(book, words, path, exported):
    on_it = {day: book[day] for day in sorted(book) if book[day].mended[1] == words}
    report = run(path, "--test", "--stats").stdout
    expected = {day: paper.score for day, paper in on_it.items()}
    assert scores_in(f"{SCORE}, on {DAY}", report) == expected
    latest = {paper.name[1]: paper.score for paper in on_it.values()}
    first = {paper.name[1]: paper.score[0] for paper in reversed(on_it.values())}
    rows = exported(path, "--test")[1:]
    assert {row[0]: (int(row[2]), int(row[3])) for row in rows} == latest
    assert {row[0]: int(row[-1].split()[0]) for row in rows} == first
    assert all(row.count("right") == int(row[2]) for row in rows)


@pytest.mark.parametrize("seed", range(2))
def test_each_paper_has_one_score_in_every_report(
    at, carry, save, set_clock, exported, tmp_path, seed
):
    dice = random.Random(seed)
    lists = [tuple(map(dice.choice, PLACES)) for _ in range(4)]
    books = {"a": {}, "b": {}, "stick": {}}

    def file_of(words):
        return save("\n".join(filter(None, words)))

    for step, deed in enumerate([*dice.choices("tttmmvss", k=30), *"sss"]):
        day, name, words = (
            str(START + timedelta(step)),
            dice.choice(NAMES),
            dice.choice(lists),
        )
        laptop = dice.choice("ab") if step < 30 else "ab"[step % 2]
        book, test = books[laptop], (file_of(words), "--test")
        at(laptop), set_clock(f"{day}T10:00+00:00")
        if deed == "t":
            written = tuple(dice.choice([*filter(None, each), "x"]) for each in PLACES)
            typed = [line for line, word in zip(written, words, strict=True) if word]
            run(*test, "--player", name, typed=typed)
            book[day] = Paper(words, written, (day, name), (day, words))
        elif deed == "m":
            run(*test, "--mend", typed="y" * 20)
            for key, paper in book.items():
                if can_be_mended(paper, words):
                    book[key] = paper._replace(mended=(day, words))
        elif deed == "v":
            new = dice.choice([each for each in NAMES if each != name])
            job = (*test, "--player", name, "--rename", new)
            output = run(*job, typed="1y", keyboard=True).stdout
            if offered := re.search(f"  1. .*{DAY}", output):
                book[offered[1]] = book[offered[1]]._replace(name=(day, new))
        else:
            carry(laptop)
            books["stick"] = merged(book, books["stick"])
            books[laptop] = dict(books["stick"])

    assert any(paper.taken != paper.mended[1] for paper in books["a"].values())
    for laptop in "ab":
        at(laptop)
        check_the_gradebook(books[laptop], tmp_path / f"{laptop}.xlsx")
        for words in lists:
            check_a_list(books[laptop], words, file_of(words), exported)
