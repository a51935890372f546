"""Weeks on a workbook's sheets, and in the cells of a handout's table."""

import docx
import openpyxl
import pytest
from office_files import saved

from snowman.wordfile import read_word_list

TERM = {1: ["hedge", "lodge", "nudge"], 2: ["knit", "gnome", "hedge"]}
CELLS = ["\n".join(words) for words in TERM.values()]


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for cell in cells:
            sheet.append([cell])
    return saved(book)


def handout(rows):
    document = docx.Document()
    table = document.add_table(len(rows), max(map(len, rows)))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=False):
            cell.text = text
    return saved(document)


@pytest.mark.parametrize(
    "sheets",
    [
        {"Week 1": TERM[1], "Week 2": TERM[2]},
        {"Jan 5": TERM[1], "Jan 12": TERM[2]},
        {"Sheet1": ["Lesson 1", *TERM[1]], "Sheet2": ["Lesson 2", *TERM[2]]},
        {"Read me": ["Test on Friday."], "Week 1": TERM[1], "Week 2": TERM[2]},
        {"Autumn": ["Week 1", *TERM[1]], "Spring": ["Week 2", *TERM[2]]},
    ],
)
def test_weeks_are_found_on_every_sheet(words_by_week, sheets):
    assert words_by_week(workbook(sheets), "term.xlsx") == TERM


def test_the_note_on_other_sheets_is_only_for_a_whole_workbook(save):
    path = save(workbook({"Week 1": TERM[1], "Week 2": TERM[2]}), "term.xlsx")
    [note] = read_word_list(path).notes
    assert note.endswith("not the 1 other; --week chooses among them")
    assert read_word_list(path, week=1).notes == []


@pytest.mark.parametrize(
    "rows",
    [
        [["Week 1", "Week 2"], CELLS],
        [["Oak Class"], ["Week 1", "Week 2"], CELLS],
        [["Mar. 2-6", "Mar. 9-13"], ["The Red Hen", "Our Farm"], ["", "kn"], CELLS],
        [["Mar. 2-6", "Mar. 9-13", "Mar. 16-20"], ["No test", *CELLS]],
        [["Week 1", CELLS[0]], ["Week 2", CELLS[1]]],
    ],
    ids=["plain", "a title", "stories and sounds", "a holiday", "down the page"],
)
def test_a_handout_with_each_list_in_a_cell(read, words_by_week, rows):
    assert words_by_week(handout(rows), "term.docx") == TERM
    assert read(handout(rows), "term.docx")[0] == [*TERM[1], "knit", "gnome"]


def test_a_second_row_of_weeks(words_by_week):
    rows = [["Week 1", "Week 2"], CELLS, ["Week 3"], ["wren\nwreck\nwrote"]]
    weeks = words_by_week(handout(rows), "term.docx")
    assert weeks == {**TERM, 3: ["wren", "wreck", "wrote"]}


@pytest.mark.parametrize(
    "sheets",
    [
        {"Week 2 Red": TERM[1], "Week 2 Blue": TERM[2]},
        {"Week 2": ["Week 2 Red", *TERM[1], "Week 2 Blue", *TERM[2]]},
    ],
)
def test_the_groups_of_a_week_in_a_workbook(save, sheets):
    path = save(workbook(sheets), "term.xlsx")
    assert list(map(str, read_word_list(path, week=2, group="blue").entries)) == TERM[2]
