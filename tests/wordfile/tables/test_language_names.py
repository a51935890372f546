"""A first row of languages may be the header, or the first word of a French lesson."""

import pytest


@pytest.mark.parametrize(
    ("word", "clue"),
    [("anglais(e)", "English"), ("Español", "Spanish"), ("GERMAN", "DEUTSCH")],
)
@pytest.mark.parametrize(("name", "mark"), [("a.txt", " - "), ("a.csv", ",")])
def test_one_language_named_twice_is_an_entry(read, word, clue, name, mark):
    entries, _ = read(f"{word}{mark}{clue}\nle lit{mark}bed\nla mer{mark}sea", name)
    assert entries == [f"{word}\t{clue}", "le lit\tbed", "la mer\tsea"]


@pytest.mark.parametrize("header", ["français - English", "French - English"])
def test_two_languages_are_a_header(read, header):
    entries, _ = read(f"{header}\nle lit - bed\nla mer - sea")
    assert entries == ["le lit\tbed", "la mer\tsea"]
