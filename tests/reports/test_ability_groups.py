"""The gradebook's columns: their dates, and which tests share one."""

import openpyxl
import pytest
from helpers import lines_starting, run

from snowman.record.papers import saved_papers
from snowman.reports import grid
from snowman.reports.gradebook import Gradebook
from snowman.view.display import Display

LISTS = {
    "Blue": "rain train paint",
    "Green": "rain train paint explain complain",
    "Red": "cat hat",
}


@pytest.fixture
def takes(sit):
    """Have a child get all of a group's words right, on a day in January."""

    def takes(name, group, day=8):
        words = LISTS[group].split()
        sit(name, words, words="\n".join(words), title=f"week 1 {group}", day=day)

    return takes


def dates():
    """The days of the month that head the columns."""
    [line] = [each for each in run("--scores").stdout.splitlines() if "Jan" in each]
    return [int(word) for word in line.split() if word.isdigit()]


def test_three_groups_share_a_column_and_keep_their_own_marks(takes, marks, tmp_path):
    takes("Ana", "Blue"), takes("Ben", "Green"), takes("Cy", "Red", day=7)
    assert run("--scores").stdout.splitlines()[:5] == [
        "     week 1",
        "      Jan 8   All",
        "Ana     3/3  100%",
        "Ben     5/5  100%",
        "Cy      2/2  100%",
    ]
    assert "absent" not in run("--scores", "--plain").stdout
    assert [row[0] for row in marks("rain\ntrain\npaint", "week 1 Blue")[1:]] == ["Ana"]
    run("--scores", "--export", tmp_path / "marks.xlsx")
    header = next(openpyxl.load_workbook(tmp_path / "marks.xlsx")["Gradebook"].values)
    assert header[1:-1] == ("week 1 Red", "week 1 Blue", "week 1 Green")


@pytest.mark.parametrize(
    ("days", "columns"), [((4, 10), [10]), ((10, 11), [10, 11]), ((3, 4), [3, 4])]
)
def test_a_week_is_monday_to_sunday(takes, days, columns):
    takes("Ana", "Blue", days[0]), takes("Ben", "Green", days[1])
    assert dates() == columns


def test_a_child_with_a_paper_in_both_keeps_two_tests_apart(takes):
    takes("Ana", "Blue"), takes("Ben", "Green"), takes("ana", "Green")
    assert dates() == [8, 8]


def test_a_lesson_keeps_its_own_column(takes):
    takes("Ana", "Blue")
    run("--test", "--grade=1", "--lesson=1", "--player=Ben", typed=["skip"])
    assert dates() == [8, 8]


def test_columns_go_by_their_commonest_dates_and_on_a_tie_the_later(takes):
    takes("Ana", "Green", 4), takes("Ana", "Blue", 8)
    assert dates() == [4, 8]
    takes("Ben", "Green", 15)
    assert dates() == [8, 15]
    takes("Cy", "Green", 15), takes("Dev", "Green", 25)
    assert dates() == [8, 15]


def test_make_ups_in_two_groups_do_not_move_their_column(takes):
    for group, day in [("Blue", 6), ("Green", 7)]:
        for number, when in enumerate([day, day, day, 11, 11]):
            takes(f"{group} {number}", group, when)
    takes("Cy", "Red")
    assert dates() == [8]


def test_the_headings_are_in_view_with_22_children(takes):
    for number in range(22):
        takes(f"Pupil {number}", "Red")
    book = Gradebook(saved_papers(None, print))
    rows = grid.rows(book, [], Display(width=80, height=24))
    assert "Jan 8" in "".join(rows[-22:])
    assert len(lines_starting("\n".join(rows), "Pupil")) == 22
    assert "".join(grid.rows(book, [], Display(width=80, height=40))).count("Jan") == 1
