"""The teacher's report, printed and exported."""

import csv
from datetime import datetime

import openpyxl
import pytest
from helpers import execute, run

from snowman.text import display_width

EXACT = "# Snowman list: read exactly as written\n"


@pytest.fixture
def pupil(save, set_clock):
    """Have a pupil spell one word, with some tries, on a day in January."""

    def pupil(name, word, *tries, day=5):
        set_clock(f"2027-01-{day:02}T10:00+00:00")
        path = save(EXACT + word, "one.txt")
        run(path, "--spell", f"--player={name}", typed=["", *tries])

    return pupil


@pytest.fixture
def week(pupil, save):
    pupil("Zoë", "café", "cafe", "Caffé", "café")
    pupil("Zoë", "friend", "freind", "friend")
    pupil("Zoë", "friend", "friend", day=7)
    pupil("Ben", "friend", "frend", "freind", "friend", day=6)
    pupil("Ben", "island", "skip", day=6)
    pupil("Ben", "other", "other", day=9)
    return save("yacht\nisland\nfriend\ncafé")


def exported(path):
    if path.suffix.lower() == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))
    rows = list(openpyxl.load_workbook(path).active.rows)
    assert "f" not in {cell.data_type for row in rows for cell in row}
    return [[cell.value for cell in row] for row in rows]


def test_the_report_has_misspellings_and_dates(week):
    assert run(week, "--spell", "--stats").stdout.splitlines() == [
        "Word    Rounds  Slips  Still learning",
        "friend       3      2  Ben",
        "island       1      1  Ben",
        "café         1      1  Zoë",
        "yacht        0      0  not played yet",
        "",
        "Misspellings",
        "  friend: freind (2 times), frend",
        "  café: cafe, Caffé",
        "",
        "Words learned",
        "  1 of 4: Zoë, last played 2027-01-07",
        "  0 of 4: Ben, last played 2027-01-06",
    ]


@pytest.mark.parametrize("name", ["marks.csv", "MARKS.CSV"])
def test_a_csv_has_a_row_for_each_player(week, tmp_path, name):
    path = tmp_path / name
    result = run(week, "--spell", "--stats", "--export", path)
    assert result.stdout == f"The report is written to {path}\n"
    assert path.read_bytes().startswith(b"\xef\xbb\xbfPlayer,")
    assert exported(path) == [
        ["Player", "Last played", "Learned", "Of", "yacht", "island", "friend", "café"],
        ["Ben", "2027-01-06", "0", "4", "", "not yet", "freind", ""],
        ["Zoë", "2027-01-07", "1", "4", "", "", "learned", "Caffé"],
    ]


def test_a_workbook_has_real_dates_and_numbers(week, tmp_path):
    path = tmp_path / "marks.XLSX"
    run(week, "--stats", "--export", path, "--player", "zoë")
    assert exported(path)[1:] == [
        ["Zoë", datetime(2027, 1, 7), 1, 4, None, None, "learned", "Caffé"]
    ]


@pytest.mark.parametrize(
    ("suffix", "cells"),
    [
        ("csv", ["'=1+1", "'-ing", "'@a;'=b()"]),
        ("xlsx", ["=1+1", "-ing", "@a;=b()"]),
    ],
)
def test_no_cell_is_a_formula(pupil, save, tmp_path, suffix, cells):
    pupil("=1+1", "-ing", "@a;=b()", "skip")
    path = tmp_path / f"marks.{suffix}"
    run(save(EXACT + "-ing"), "--stats", "--export", path)
    header, row = exported(path)
    assert [row[0], header[-1], row[-1]] == cells


def test_a_misspelling_cannot_pass_for_a_mark(pupil, save, tmp_path):
    pupil("Ana", "learnt", "learned", "skip")
    run(save("learnt"), "--stats", "--export", tmp_path / "marks.csv")
    assert exported(tmp_path / "marks.csv")[1][-1] == 'wrote "learned"'


@pytest.mark.parametrize(
    ("name", "cause"),
    [("old.csv", "old.csv exists already"), ("no/new.xlsx", "cannot write")],
)
def test_a_file_that_cannot_be_made_names_the_cause(week, save, name, cause):
    old = save("last term", "old.csv")
    result = run(week, "--stats", "--export", old.parent / name)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert old.read_text() == "last term"


def test_control_codes_in_a_record_stay_text(week, tmp_path):
    execute("UPDATE rounds SET name = char(27) || 'c', mistakes = char(27) || '[2J'")
    assert "friend: ?[2J (3 times)" in run(week, "--stats").stdout
    run(week, "--stats", "--export", tmp_path / "marks.xlsx")
    assert exported(tmp_path / "marks.xlsx")[1][0] == "?c"


def test_a_class_of_30_fits_80_columns_and_everyone_is_named(save):
    names = [f"Pupil {n} " + "x" * n for n in range(30)]
    words = ["cat", "a" * 60]
    path = save("\n".join(words))
    for name in names:
        run(path, "--spell", "--player", name, typed=["skip", "skip"])
    for arguments in ([], ["--plain"]):
        output = run(path, "--stats", *arguments).stdout
        rows = output.splitlines()
        assert max(map(display_width, rows)) <= 80
        assert all(output.count(name.strip()) >= 3 for name in names)
        assert [sum(row.startswith(word) for row in rows) for word in words] == [1, 1]


def test_without_a_record_nothing_is_exported(save, tmp_path):
    result = run(save("cat"), "--stats", "--export", tmp_path / "marks.csv")
    assert result.returncode == 2
    assert "nothing is exported. There is no record at " in result.stderr
    assert not (tmp_path / "marks.csv").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--test"], "nobody has taken a test on these words"),
        (["--spell", "--player=Cy"], "Cy has not spelled any of these words"),
    ],
)
def test_an_export_with_nobody_in_it_is_not_written(week, tmp_path, arguments, cause):
    result = run(week, *arguments, "--export", tmp_path / "marks.csv")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not (tmp_path / "marks.csv").exists()
