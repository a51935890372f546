"""Choosing one week of a term's list."""

import pytest
from helpers import lines_starting, run

TERM = "Week 1\nigloo\nsledge\n\nWeek 2\nmittens\nigloo\n\nWeek 4\nfrost\n"


@pytest.mark.parametrize("option", ["--week", "--lesson"])
@pytest.mark.parametrize("mode", [[], ["--spell"], ["--test"], ["--practice"]])
def test_a_week_is_chosen_in_every_mode(save, option, mode):
    result = run(save(TERM), option, 2, *mode, "--list")
    assert [line.split()[0] for line in result.stdout.splitlines()] == [
        *("mittens", "igloo")
    ]
    assert result.stderr.endswith("snowman: these are the words of Week 2\n")
    played = run(save(TERM), option, 2, *mode).stdout
    assert played.startswith("Read 2 words from Week 2 of your list.")


def test_a_paper_has_its_week_in_its_title(sit, exported):
    sit("Ana", ["frost"], "--week=4", words=TERM, title="spring")
    assert exported("--scores")[1][1:5] == ["spring, Week 4", "2027-01-08", "1", "1"]


@pytest.mark.parametrize("mode", ["--spell", "--test"])
@pytest.mark.parametrize(
    ("typed", "read"),
    [(["4"], "1 word from Week 4"), (["3", "week 2"], "2 words"), (["all"], "4 words")],
)
def test_a_child_is_asked_which_week(save, mode, typed, read):
    output = run(save(TERM), mode, typed=typed, keyboard=True).stdout
    assert output.startswith("This list has 3 weeks: 1, 2, 4.\nWhich week")
    assert ("one of these numbers: 1, 2, 4." in output) == (len(typed) == 2)
    assert f"Read {read}" in output


@pytest.mark.parametrize(("mode", "starts"), [("--spell", True), ("--test", False)])
def test_enter_starts_no_test_on_the_whole_term(save, mode, starts):
    output = run(save(TERM), mode, typed=[""], keyboard=True).stdout
    assert ("Read 4 words" in output) == starts
    assert len(lines_starting(output, "Which week")) == (1 if starts else 2)


def test_a_class_is_asked_once(save, sit):
    sit("Ana", ["skip"]), sit("Ben", ["skip"])
    typed = ["4", "Ana", "y", "frost", "", "", "Ben", "y", "frost"]
    output = run(save(TERM), "--test", typed=typed, keyboard=True).stdout
    assert len(lines_starting(output, "Which week")) == 1
    assert lines_starting(output, "Score") == ["Score: 1 of 1"] * 2


def test_a_script_gets_every_week_and_a_note(save):
    result = run(save(TERM), "--test", typed=["igloo"])
    assert "Which week" not in result.stdout
    assert "Word 2 of 4" in result.stdout
    assert "all 3 weeks of the list are used; choose one with --week N" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--week 2", "--week needs a list of many weeks"),
        ("--week 2 --grade 1", "the course has --lesson"),
        ("--week two a.txt", "'two' is not the number of a week"),
        ("--week 2 --lesson 3 a.txt", "--week cannot be used with --lesson"),
    ],
)
def test_a_bad_week_names_the_cause(arguments, cause):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("typed", ["2", "jan 15"])
def test_weeks_that_go_by_date_are_offered_with_their_dates(save, typed):
    path = save("Jan 8,Jan 15\nigloo,frost\nsledge,thaw\nscarf,\n", "term.csv")
    output = run(path, "--spell", typed=[typed], keyboard=True).stdout
    assert output.startswith("This list has 2 weeks: 1 (Jan 8), 2 (Jan 15).\n")
    assert "Read 2 words from week 2 (Jan 15)" in output


GROUPS = "Week 1\nhen\n\nWeek 2 Red\ncat\ndog\n\nWeek 2 Blue\nigloo\nsledge\nfrost\n"


def test_a_group_is_chosen_with_its_week_and_is_in_the_title(sit, exported):
    sit("Ana", ["igloo", "sledge", "x"], "--week", "2 blue", words=GROUPS, title="term")
    assert exported("--scores")[1][1:5] == ["term, Week 2 Blue", "2027-01-08", "2", "3"]


@pytest.mark.parametrize("mode", ["--spell", "--test"])
@pytest.mark.parametrize(
    ("typed", "read"), [("red", "2 words from Week 2 Red"), ("all", "5 words")]
)
def test_a_week_of_groups_asks_which_and_enter_asks_again(save, mode, typed, read):
    arguments = (save(GROUPS), mode, "--week=2")
    output = run(*arguments, typed=["", typed], keyboard=True).stdout
    assert len(lines_starting(output, "Which group? (Red, Blue, or all)")) == 2
    assert f"Read {read}" in output


def test_a_report_on_a_week_of_groups_asks_too(sit, save, tmp_path):
    sit("Ana", ["cat", "dog"], "--week", "2 red", words=GROUPS)
    export = (save(GROUPS), "--test", "--week=2", "--export", tmp_path / "red.csv")
    assert "no group was chosen" in run(*export, keyboard=True).stderr
    run(*export, typed=["red"], keyboard=True)
    assert "Ana,2027-01-08,2,2" in (tmp_path / "red.csv").read_text("utf-8-sig")


def test_a_script_gets_every_group_and_a_note_that_names_them(save):
    result = run(save(GROUPS), "--test", "--week=2", "--player=Ana")
    assert "Word 1 of 5" in result.stdout
    assert "Red" in result.stderr
    assert "Blue" in result.stderr
