"""Spelling shorthand reaches the game whole, and with no note."""

import csv
import io

import pytest

SHORTHAND = [
    *("make(ing)", "leaf(ves)", "acteur/-trice", "sportif, -ive", "un(e) ami(e)"),
    *("equip (-ped, -ment)", "equip (–ped, –ment)", "grey or gray", "accident(ally)"),
    "busy/business",
]
WORDS = ["because", "friend", "people", "island"]
SENTENCE = "We use it, now and then."


def lists_with(entry):
    """The entry alone, and at each place among few or more plain words."""
    for count in (0, 1, 2, 4):
        for place in range(count + 1):
            yield [*WORDS[:place], entry, *WORDS[place:count]]


@pytest.mark.parametrize("word", [*SHORTHAND, "their", "February", "Wednesday"])
@pytest.mark.parametrize("mark", ["", ": ", "\t"])
@pytest.mark.parametrize(("bullet", "name"), [("", "a.txt"), ("- ", "a.md")])
def test_in_a_typed_list(read, word, mark, bullet, name):
    for entries in lists_with(f"{word}\t{SENTENCE}" if mark else word):
        text = "\n".join(bullet + entry.replace("\t", mark) for entry in entries)
        assert read(text, name) == (entries, [])


@pytest.mark.parametrize("word", SHORTHAND)
@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("header", [[], ["Word"], ["Word\tSentence"]])
def test_in_a_saved_sheet(read, word, delimiter, header):
    has_clues = "\t" in "".join(header)
    for entries in lists_with(f"{word}\t{SENTENCE}" if has_clues else word):
        sheet = io.StringIO()
        rows = (entry.split("\t") for entry in [*header, *entries])
        csv.writer(sheet, delimiter=delimiter).writerows(rows)
        assert read(sheet.getvalue(), "a.csv") == (entries, [])


@pytest.mark.parametrize(
    "entries",
    [
        SHORTHAND,
        ["sportif, -ive", "actif, -ive", "heureux, -euse", "cher, -ère"],
        ["acteur/-trice", "chanteur/-euse", "bueno/a", "busy/business"],
        ["equip (-ped, -ment)", "pay (-s, -ment)", "ship (-s, -ped)", "box (-es)"],
        [
            *("colour", "grey or gray", "island", "tyre or tire"),
            *("friend", "equip (-ped, -ment)", "people", "mum or mom"),
        ],
    ],
)
def test_a_list_full_of_it(read, entries):
    assert read("\n".join(entries)) == (entries, [])


def test_on_a_line_of_words(read):
    entries = ["cat", "sportif, -ive", "leaf(ves)", "equip (-ped, -ment)", "dog"]
    assert read(", ".join(entries)) == (entries, [])


def test_a_line_of_endings_alone_is_several_entries(read):
    assert read("-ing, -ed, -est")[0] == ["ing", "ed", "est"]


def test_translations_after_slashes_get_one_note(read):
    assert read("chien/dog\nchat/cat\npoule/hen\nvache/cow")[1] == [
        "line 1: if a clue follows each /, add --columns 1,2"
    ]
