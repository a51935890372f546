"""The README and the docs, held against the running game."""

import doctest
import re

import pytest
from helpers import ROOT, run

from snowman.levels import LEVELS
from snowman.vocabulary import bank

README = (ROOT / "README.md").read_text(encoding="utf-8")


def text_blocks(page):
    return re.findall(r"```text\n(.*?)```", page, re.DOTALL)


def test_the_teachers_report_is_the_one_in_the_transcript():
    page = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    [report] = re.findall(r"--stats\n(Word .*?)```", page, re.DOTALL)
    assert report in (ROOT / "tests/transcripts/spelling.txt").read_text("utf-8")


def test_the_readme_has_every_option():
    options = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", run("-h").stdout))
    assert "--two-player" in options
    assert [option for option in options if f"`{option}" not in README] == []


def test_the_readme_has_the_themes_and_the_word_count():
    count = len({entry.word for level in LEVELS for entry in bank.bundled_words(level)})
    assert f"{count:,} classroom words" in README
    assert ", ".join(bank.theme_files("easy")) in README


@pytest.mark.parametrize(
    ("block", "words"),
    [
        (
            0,
            [
                "mitten",
                "ice cream",
                "café",
                "their",
                "cat",
                "dog",
                "fox",
                "ready, set, go",
            ],
        ),
        (1, ["ice cream", "igloo", "mitten", "sled"]),
        (2, ["ice cream", "mitten"]),
    ],
)
def test_the_teachers_examples_are_read_as_promised(read, block, words):
    page = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    entries, _ = read(text_blocks(page)[block])
    assert [entry.split("\t")[0] for entry in entries] == words
    assert "ice cream\tCold, and sweet" in entries


def test_the_code_example_is_true():
    results = doctest.testfile(str(ROOT / "docs" / "code.md"), module_relative=False)
    assert results.attempted and not results.failed
