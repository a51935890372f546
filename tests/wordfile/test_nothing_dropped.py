"""Whatever has letters in it is played, is a clue, or is accounted for."""

import csv
import io
import random
import re
from itertools import count

import docx
import openpyxl
import pytest

from snowman.vocabulary.entry import WordListError
from snowman.wordfile import read_word_list

# Each {} becomes a made-up word that is nowhere else in the file.
LINES = [
    *("{}", "{} {}", "{}: {}", "{} - {} {}", "{}\t{}", "{}\t{}\t{}", "{}, {}, {}"),
    *("{} = {}", "{};{}", "{}|{}|{}", "{}   {}", "{}   {}   {}", "- {}", "1. {}: {}"),
    *("1. {} 2. {} {}", "- {}, {} {}", "{} ({})", "  {} {} {} {}", "Week 2: {}, {}"),
    *("Learn {} by Friday.", "The {} {}:", "Example: {}", "Word\tClue", "", "---"),
    *("**{}**", "**{}** {} {}", "|{}|{}|", "|{}|{}|{}|", "|-|-|", "> {}", "\t{}"),
]
CELLS = ["{}", "{}", "{} {} {}", "", "", "7", "#{}", "{}\n{}\n{}", "{}: {}", "1. {}"]
HEADERS = [[], [], ["Word", "Clue"], ["Word"], ["No.", "Term", "Notes"], ["Week 1"]]
MADE_UP = re.compile(r"zo[a-j]+x")


def filled_in(shapes):
    digits = str.maketrans("0123456789", "abcdefghij")
    words = (f"zo{n}x".translate(digits) for n in count())
    return [re.sub("{}", lambda _: next(words), shape) for shape in shapes]


def some_lines(dice):
    """A list with a way of its own, and a few lines that break it."""
    usual = dice.choices(LINES, k=dice.choice([1, 1, 2]))
    shapes = usual * dice.randint(1, 4)
    for odd in dice.choices(LINES, k=dice.randint(0, 3)):
        shapes.insert(dice.randint(0, len(shapes)), odd)
    return filled_in(shapes)


def some_rows(dice):
    usual = dice.choices(CELLS, k=dice.randint(1, 4))
    rows = [usual] * dice.randint(1, 5)
    for _ in range(dice.randint(0, 2)):
        odd = dice.choices(CELLS, k=dice.randint(1, 5))
        rows.insert(dice.randint(0, len(rows)), odd)
    lines = filled_in("\t".join(row) for row in [dice.choice(HEADERS), *rows] if row)
    return [line.split("\t") for line in lines]


def as_text(dice):
    lines = some_lines(dice)
    return "\n".join(lines).encode(), dict(enumerate(lines, start=1))


def as_csv(dice):
    file, lines = io.StringIO(), {}
    for row in some_rows(dice):
        lines[file.getvalue().count("\n") + 1] = "\t".join(row)
        csv.writer(file).writerow([*row, *[""] * (5 - len(row))])
    return file.getvalue().encode(), lines


def as_workbook(dice):
    book, file, rows = openpyxl.Workbook(), io.BytesIO(), some_rows(dice)
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue(), dict(enumerate(map("\t".join, rows), start=1))


def as_document(dice):
    handout, file, lines = docx.Document(), io.BytesIO(), some_lines(dice)
    for line in lines:
        handout.add_paragraph(line)
    handout.save(file)
    return file.getvalue(), dict(enumerate(lines, start=1))


def unaccounted_for(word_list, lines, is_markdown):
    """The made-up words that are not played, and that the teacher hears nothing of."""
    seen = set(MADE_UP.findall(" ".join(map(str, word_list.entries))))
    places = re.findall(r"line ([\d, ]+)", " ".join(word_list.notes))
    noted = set(map(int, re.findall(r"\d+", " ".join(places))))
    lost = []
    for number, line in lines.items():
        words = MADE_UP.findall(line)
        if is_markdown and line[:1].isspace() and number - 1 in noted:
            noted.add(number)  # A wrapped bullet goes by its first line.
        # The opening line covers the other columns of a row that is played.
        is_in_a_table = word_list.account and seen.intersection(words)
        if not is_in_a_table and number not in noted:
            lost += [word for word in words if word not in seen]
    return lost


@pytest.mark.parametrize(
    ("name", "make", "examples"),
    [
        ("a.txt", as_text, 400),
        ("a.md", as_text, 300),
        ("a.csv", as_csv, 400),
        ("a.xlsx", as_workbook, 30),
        ("a.docx", as_document, 5),
    ],
)
def test_nothing_is_dropped_in_silence(save, name, make, examples):
    dice, played = random.Random(name), 0
    for _ in range(examples):
        content, lines = make(dice)
        try:
            word_list = read_word_list(save(content, name))
        except WordListError:
            continue
        played += 1
        is_markdown = name == "a.md" or b"**" in content or b"|-|" in content
        assert not unaccounted_for(word_list, lines, is_markdown), (lines, word_list)
    assert played > examples / 2
