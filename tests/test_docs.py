"""The README and the docs, held against the running game."""

import doctest
import re
import sys

import pytest
from helpers import ROOT, run

from snowman import commands
from snowman.levels import LEVELS
from snowman.vocabulary import bank

README = (ROOT / "README.md").read_text(encoding="utf-8")


def text_blocks(text):
    return re.findall(r"```text\n(.*?)```", text, re.DOTALL)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def python_blocks():
    return re.findall(r"```python\n(.*?)```", page("code.md"), re.DOTALL)


def test_the_teachers_reports_are_those_in_the_transcripts():
    reports = re.findall(r"(?s)--stats\n(\w.*?)```", page("teachers.md"))
    for report, name in zip(reports, ["spelling", "exam"], strict=True):
        assert report in (ROOT / f"tests/transcripts/{name}.txt").read_text("utf-8")


def test_the_teachers_gradebook_is_the_real_one(term):
    assert f"$ snowman --scores\n{run('--scores').stdout}```" in page("teachers.md")


def test_each_link_leads_to_a_page_and_a_heading():
    for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        links = re.findall(r"\]\(([\w./]*)#?([\w-]*)\)", path.read_text("utf-8"))
        for file, anchor in links:
            target = (path.parent / (file or path.name)).read_text("utf-8")
            headings = re.findall(r"(?m)^#+ (.*)", target.lower().replace(":", ""))
            assert anchor in ["", *(each.replace(" ", "-") for each in headings)]


def test_each_entry_in_the_marking_table_gives_its_words(save):
    rows = re.findall(r"(?m)^\| `(.+)` \| (.+) \|$", page("marking.md"))
    assert len(rows) > 10
    for entry, words in rows:
        listed = run(save(f"{entry}: A clue"), "--spell", "--list").stdout
        assert re.findall(r'(?m)^"?(.+?)"?\t', listed) == words.split(", ")


@pytest.mark.parametrize(
    ("letters", "verdict"), [("a3mmiten", "You win!"), ("bdfghj", "You lose.")]
)
def test_the_small_game_can_be_won_and_lost(letters, verdict):
    seeded = f"import random; random.choice = max\n{python_blocks()[0]}"
    result = run(program=[sys.executable, "-c", seeded], typed=letters)
    assert result.stdout.startswith("_ _ _ _ _ _   (6 misses left)\n")
    assert result.stdout.endswith(f"{verdict} The word was mitten\n")


def test_the_recipe_adds_a_command(save, monkeypatch):
    names = dict(vars(commands))
    exec(python_blocks()[1] + python_blocks()[2], names)
    monkeypatch.setitem(commands.COMMANDS, "length", names["COMMANDS"]["length"])
    output = run(save("carrot"), typed=["length", "help"]).stdout
    assert "The word has 6 letters.\n" in output
    assert "  length      count the word's letters\n" in output
    assert "count the word's letters" in run("--help").stdout
    assert (
        "6 letters" not in run(save("carrot"), "--spell", typed=["", "length"]).stdout
    )


def test_each_option_in_the_docs_exists():
    known = set(re.findall(r"--[a-z-]+", run("--help").stdout))
    for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for line in re.findall(
            r"(?:^|`|\$ )snowman ([^`\n]*)", path.read_text("utf-8"), re.M
        ):
            assert set(re.findall(r"--[a-z-]+", line)) <= known


def test_the_readme_has_the_word_count():
    count = len({entry.word for level in LEVELS for entry in bank.bundled_words(level)})
    assert f"{count:,} classroom words" in README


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
    entries, _ = read(text_blocks(page("lists.md"))[block])
    assert [entry.split("\t")[0] for entry in entries] == words
    assert "ice cream\tCold, and sweet" in entries


def test_the_code_example_is_true():
    results = doctest.testfile(str(ROOT / "docs" / "code.md"), module_relative=False)
    assert results.attempted and not results.failed
