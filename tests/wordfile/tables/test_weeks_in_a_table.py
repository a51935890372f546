"""Weeks over a table's columns, beside its rows or in a column of their own."""

import csv
import io

import pytest

TERM = {
    1: ["hedge", "lodge", "nudge", "ridge"],
    2: ["knit", "gnome", "hedge", "knob"],
    3: ["wren", "wreck", "wrote", "wring"],
}
HEADINGS = [f"Week {n}" for n in TERM]
WORDS = [(n, word) for n, words in TERM.items() for word in words]
ACROSS = list(zip(*TERM.values(), strict=True))
LAYOUTS = {
    "a column each": [HEADINGS, *ACROSS],
    "a column each, by date": [["Jan 5", "Jan 12", "Jan 19"], *ACROSS],
    "a cell each": [HEADINGS, ["\n".join(words) for words in TERM.values()]],
    "a cell each, with commas": [HEADINGS, [", ".join(w) for w in TERM.values()]],
    "a row each": [[f"Week {n}", *words] for n, words in TERM.items()],
    "a row each, in one cell": [
        ["Week", "Focus", "Words"],
        *([n, f"Rule {n} again", ", ".join(words)] for n, words in TERM.items()),
    ],
    "a column of weeks": [["Week", "Word"], *WORDS],
    "sorted by word": [["Word", "Lesson"], *sorted((w, n) for n, w in WORDS)],
    "merged cells": [[f"Week {n}" if w == TERM[n][0] else "", w] for n, w in WORDS],
    "headings down a column": [
        [cell] for n, words in TERM.items() for cell in (f"Week {n}", *words)
    ],
}


def saved(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_sets(weeks):
    return {n: set(map(str.lower, words)) for n, words in weeks.items()}


@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize(
    "save_as",
    [
        saved,
        lambda rows: saved(rows, ";"),
        lambda rows: saved(rows, "\t"),
        lambda rows: saved(rows).upper(),
        lambda rows: saved([each for row in rows for each in (row, [])]),
        lambda rows: saved([["Oak Class"], *rows]),
    ],
    ids=["commas", "semicolons", "tabs", "capitals", "empty rows", "a title"],
)
def test_each_layout_however_it_is_saved(words_by_week, rows, save_as):
    assert as_sets(words_by_week(save_as(rows), "term.csv")) == as_sets(TERM)


def test_merged_cells_that_were_pasted_into_a_text_file(words_by_week):
    assert words_by_week(saved(LAYOUTS["merged cells"], "\t")) == TERM


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Week 1,,Week 2,\ncat,It purrs,hen,It clucks\nox,It pulls,,"),
        ("a.csv", "Week,Word,Clue\n1,cat,It purrs\n1,ox,It pulls\n2,hen,It clucks"),
        (
            "a.md",
            "|Week 1||Week 2||\n|-|-|-|-|\n|Word|Clue|Word|Clue|\n"
            "|cat|It purrs|hen|It clucks|\n|ox|It pulls|||",
        ),
    ],
)
def test_a_week_keeps_its_clues(words_by_week, name, text):
    assert words_by_week(text, name) == {
        1: ["cat\tIt purrs", "ox\tIt pulls"],
        2: ["hen\tIt clucks"],
    }


def test_a_week_of_the_columns_that_were_asked_for(words_by_week):
    text = "Unit,French,English\n1,chat,cat\n1,chien,dog\n2,lit,bed"
    weeks = words_by_week(text, "a.csv", ["English", "French"])
    assert weeks == {1: ["cat\tchat", "dog\tchien"], 2: ["bed\tlit"]}


def test_several_meanings_in_a_cell_are_not_a_weeks_list(read):
    text = 'Unit,French,English\n1,grand,"big, tall, great"\n2,vite,"fast, soon, quick"'
    assert read(text, "a.csv")[0][0] == "grand\tbig, tall, great"


def test_a_heading_beside_the_column_of_words_is_counted_as_a_title(read):
    assert read("Week 1,\n,cat\n,dog\nWeek 2,\n,hen\n,fox", "a.csv") == (
        ["cat", "dog", "hen", "fox"],
        ['2 titles are not played, on line 1, 4: "Week 1", "Week 2"'],
    )


def test_a_one_word_title_over_a_row_for_each_week(words_by_week):
    text = "Spring,,,\nWeek 1,ant,bee,cow\nWeek 2,dog,elk,fox\nWeek 3,gnu,hen,jay\n"
    assert words_by_week(text, "a.csv")[2] == ["dog", "elk", "fox"]
