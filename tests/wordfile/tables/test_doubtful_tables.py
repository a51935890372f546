"""Tables that can be read in two ways, of which the teacher must hear."""

import pytest


@pytest.mark.parametrize("mark", [":", ": ", " - "])
def test_a_word_and_its_meaning_in_each_cell(read, mark):
    text = "elk:a big deer,gnu:an antelope\nhen:a farm bird,jay:a noisy bird"
    entries, [note] = read(text.replace(":", mark), "a.csv")
    assert entries[:2] == ["elk\ta big deer", "gnu\tan antelope"]
    assert note.startswith("line 1: read as lists side by side")


def test_the_forms_of_a_verb_in_each_cell_are_one_table(read):
    entries, _ = read("go - went,gehen - ging\nsee - saw,sehen - sah", "a.csv")
    assert entries == ["go - went\tgehen - ging", "see - saw\tsehen - sah"]


@pytest.mark.parametrize("mark", [",", ": "])
@pytest.mark.parametrize("first", ["English,Suomen kieli", "en,fi", "word,mot"])
def test_a_first_row_that_may_be_a_header_is_named(read, first, mark):
    text = f"{first}\ndog,koira\ncat,kissa\nhouse,talo".replace(",", mark)
    entries, notes = read(text, "a.csv")
    assert entries[-3:] == ["dog\tkoira", "cat\tkissa", "house\ttalo"]
    is_plainly_an_entry = first == "word,mot" and mark == ": "
    assert [note[:7] for note in notes] == ([] if is_plainly_an_entry else ["line 1:"])


def test_a_first_row_that_alone_has_capitals_is_named(read):
    _, [note] = read("Uusi sana,Sana ruotsiksi\nkoira,hund\nkissa,katt", "a.csv")
    assert note.startswith("line 1: played; if it names")


def test_a_week_that_repeats_its_word_keeps_its_column(words_by_week):
    text = "Week 1,Week 2\ncat,dog\ncat,elk"
    assert words_by_week(text, "a.csv") == {1: ["cat"], 2: ["dog", "elk"]}
