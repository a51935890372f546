"""--scores: the grid, a child's sheet, and their export."""

import sys
from datetime import datetime

import openpyxl
import pytest
from helpers import WEEK_1, run

from snowman.record.location import record_path

WORDS = WEEK_1.split()


def test_the_grid(term):
    assert run("--scores").stdout.splitlines() == [
        "           week 1  week 2",
        "            Jan 8  Jan 15  All",
        "Émile     2/3 (3)     4/4  86%",
        "Pupil 2     -         ...    -",
        "Pupil 10  0/3           -   0%",
        "Zoe       3/3         2/4  71% ▼",
        "",
        "- is absent, and ... is not finished. All counts only first goes.",
        "A score in brackets is from the child's latest go.",
        "▼ Slipping, by 20 points or more in the latest test: Zoe",
    ]


def test_a_narrow_window_has_the_latest_tests_and_counts_them_all(term):
    lines = run("--scores", COLUMNS="30").stdout.splitlines()
    assert (lines[0], lines[2]) == ("          week 2", "Émile        4/4  86%")
    assert "1 earlier test does not fit." in lines
    assert max(map(len, lines)) <= 30


def test_a_long_name_is_shown_whole(sit):
    sit("Maximilian Featherstone", WORDS)
    lines = run("--scores").stdout.splitlines()
    assert lines[2] == "Maximilian Featherstone"
    assert lines[3].split() == ["3/3", "100%"]


@pytest.mark.parametrize(("right", "is_slipping"), [(8, True), (9, False)])
def test_slipping_begins_at_20_points(sit, right, is_slipping):
    words = [f"{letter}at" for letter in "bcefhmoprs"]
    sit("Ana", WORDS)
    sit("Ana", words[:right] + ["skip"] * 2, words="\n".join(words), day=15)
    assert ("Slipping" in run("--scores").stdout) == is_slipping


def test_the_grid_for_a_screen_reader(term):
    assert run("--scores", "--plain").stdout.splitlines()[:6] == [
        "Émile: 86%",
        "  week 1, 2027-01-08: 2 of 3, then 3 of 3",
        "  week 2, 2027-01-15: 4 of 4",
        "Pupil 2: no score yet",
        "  week 1, 2027-01-08: absent",
        "  week 2, 2027-01-15: not finished",
    ]


def test_a_childs_sheet_has_the_words_that_she_has_not_learned_since(term, save):
    run(save("frost"), "--spell", "--player=Zoe", typed=["", "frost"])
    assert run("--scores", "--player=zoe").stdout.splitlines() == [
        "Zoe's spelling tests",
        "",
        "2027-01-08  ▇▇▇▇▇▇▇▇▇▇  3 of 3   week 1",
        "2027-01-15  ▇▇▇▇▇·····  2 of 4   week 2",
        "",
        "Over the first go at each test: 71%",
        "",
        "Words to practice",
        "  snow  (wrote: sno)",
    ]
    sheet = run("--scores", "--player=Émile").stdout
    assert "3 of 3   week 1 (another go)\n" in sheet
    assert sheet.endswith("Every missed word has been learned since.\n")


def test_a_sheet_gives_away_no_word_of_an_unfinished_test(term):
    lines = run("--scores", "--player=Pupil 2").stdout.splitlines()
    assert lines[2:] == ["2027-01-15  not finished         week 2"]


def test_the_export_has_a_row_for_each_paper(term, exported):
    assert exported("--scores") == [
        ["Player", "Test", "Date", "Score", "Of", "Missed"],
        ["Émile", "week 1", "2027-01-08", "2", "3", "igloo"],
        ["Émile", "week 1", "2027-01-11", "3", "3", ""],
        ["Émile", "week 2", "2027-01-15", "4", "4", ""],
        ["Pupil 2", "week 2", "2027-01-15", "", "4", "ice"],
        ["Pupil 10", "week 1", "2027-01-08", "0", "3", "igloo, sledge, mittens"],
        ["Zoe", "week 1", "2027-01-08", "3", "3", ""],
        ["Zoe", "week 2", "2027-01-15", "2", "4", "snow, frost"],
    ]


def test_a_workbook_has_numbers_and_dates_and_the_grid(term, tmp_path):
    run("--scores", "--export", tmp_path / "marks.xlsx")
    papers, grid, _ = openpyxl.load_workbook(tmp_path / "marks.xlsx").worksheets
    first, second = datetime(2027, 1, 8), datetime(2027, 1, 15)
    assert list(papers.values)[1] == ("Émile", "week 1", first, 2, 3, "igloo")
    assert list(grid.values) == [
        ("Player", "week 1", "week 1 (go 2)", "week 2", "Percent"),
        ("Date", first, None, second, None),
        ("Of", 3, 3, 4, 100),
        ("Émile", 2, 3, 4, 86),
        ("Pupil 2", None, None, "not finished", None),
        ("Pupil 10", 0, None, None, 0),
        ("Zoe", 3, None, 2, 71),
    ]


def test_a_workbook_prints_a_page_for_each_child(term, tmp_path):
    run("--scores", "--export", tmp_path / "marks.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "marks.xlsx")["For parents"]
    rows = list(sheet.values)
    tops = [0, *(each.id for each in sheet.row_breaks.brk)]
    assert [rows[top][0] for top in tops] == [
        f"{name}'s spelling tests" for name in ("Émile", "Pupil 2", "Pupil 10", "Zoe")
    ]
    assert rows[tops[-1] + 1][0] == "Over the first go at each test: 71%"
    assert rows[tops[-1] + 3 :] == [
        ("Date", "Test", "Score", "Words to practice", "Wrote"),
        (datetime(2027, 1, 8), "week 1", "3 of 3", "snow", "sno"),
        (datetime(2027, 1, 15), "week 2", "2 of 4", "frost", "(skipped)"),
    ]
    assert "ice" not in rows[tops[1] + 4]  # Her test is not over.


def test_a_long_page_still_fits_its_paper(sit, tmp_path):
    words = [f"word{first}{second}" for first in "abcde" for second in "abcdefghij"]
    sit("Ana", ["skip"] * 50, words="\n".join(words))
    run("--scores", "--export", tmp_path / "marks.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "marks.xlsx")["For parents"].values)
    assert (len(rows), rows[4][3], rows[-1][3]) == (46, "9 earlier words", "wordej")


def test_no_name_or_title_is_a_formula(sit, exported, tmp_path):
    sit("@Ana", ["=x"], words="igloo", title="=1+1")
    assert exported("--scores")[1][:2] == ["'@Ana", "'=1+1"]
    run("--scores", "--export", tmp_path / "marks.xlsx")
    sheets = openpyxl.load_workbook(tmp_path / "marks.xlsx").worksheets
    titles = [sheets[0]["B2"], sheets[1]["B1"], sheets[2]["B5"]]
    assert [(cell.value, cell.data_type) for cell in titles] == [("=1+1", "s")] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
@pytest.mark.parametrize("name", ["marks.csv", "marks.xlsx"])
def test_only_its_owner_can_read_an_export(sit, tmp_path, name):
    sit("Ana", WORDS)
    run("--scores", "--export", tmp_path / name)
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o600


def test_an_empty_gradebook_says_so_and_makes_no_file(tmp_path, save):
    output = run("--scores").stdout
    assert output.startswith("Nobody has taken a test yet")
    assert output.endswith(f"There is no record at {record_path()}\n")
    assert not record_path().parent.exists()
    run(save("cat"), "--player=Ana", typed=["solve cat"])
    assert run("--scores", "--player=Ana").stdout.startswith("Ana has not taken a test")
    result = run("--scores", "--export", tmp_path / "marks.csv")
    assert (result.returncode, list(tmp_path.glob("*.csv"))) == (2, [])
    assert "nobody has taken a test yet" in result.stderr


def test_a_name_that_does_not_exist(term):
    result = run("--scores", "--player=Zoë")
    assert (result.returncode, result.stdout) == (2, "")
    assert (
        "no player Zoë. The record has Émile, Pupil 2, Pupil 10, Zoe" in result.stderr
    )


def test_a_read_only_record_has_a_gradebook(term):
    before = run("--scores").stdout
    record_path().chmod(0o400)
    assert run("--scores").stdout == before


def test_stats_with_no_rounds_points_to_the_papers(term):
    assert "has 7 test papers. For the marks, type: snowman --scores" in (
        run("--stats").stdout
    )
    assert "Zoe has 2 test papers." in run("--stats", "--player=Zoe").stdout
