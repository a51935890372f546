"""--mend: a corrected list, and one mark for each paper in every report."""

import sqlite3
from contextlib import closing

import pytest
from helpers import lines_starting, run, saved

from snowman.record import database
from snowman.record.location import record_path

FAULTY = "believe\nrecieve\nceiling"
CORRECTED = "believe\nreceive\nceiling"
HINT = "on nearly these words, and not counted. See --test --mend."


@pytest.fixture
def papers(sit):
    """Ana wrote the right spelling, Ben the list's, and Cy neither."""
    for name, written in [("Ana", "receive"), ("Ben", "recieve"), ("Cy", "reseev")]:
        sit(name, ["believe", written, "ceiling"], words=FAULTY)


@pytest.fixture
def mend(sit):
    return lambda words, typed="y", **more: sit(
        "", typed, "--mend", words=words, **more
    )


@pytest.fixture
def scores(exported):
    return lambda: [f"{row[3]}/{row[4]}" for row in exported("--scores")[1:]]


def test_it_shows_the_dates_the_words_and_the_marks_and_asks(papers, mend):
    assert mend(CORRECTED).splitlines() == [
        '3 papers on "list", from 2027-01-08',
        "  recieve becomes receive",
        "Marks",
        "  Ana: 2 of 3 becomes 3 of 3",
        "  No change for Ben, Cy",
        "Mend these 3 papers? (y/n): ",
        "Mended 3 papers.",
    ]


def test_a_mended_paper_is_on_the_corrected_list_everywhere(papers, mend, sit, marks):
    sit("Dev", CORRECTED.split(), words=CORRECTED)
    mend(CORRECTED)
    assert [row[2:6] for row in marks(CORRECTED)[1:]] == [
        *[["3", "3", "right", "right"]] * 2,
        ["2", "3", "right", "reseev"],
        ["3", "3", "right", "right"],
    ]
    assert run("--scores").stdout.splitlines()[1:3] == [
        *("     Jan 8   All", "Ana    3/3  100%")
    ]
    assert run("--scores", "--player=Ana").stdout.endswith("No word missed!\n")
    assert run("--scores", "--player=Cy").stdout.endswith("receive  (wrote: reseev)\n")
    assert "1. list: 3 of 3" in sit("Ana", "y", "--forget", words=CORRECTED)
    assert "Ana" not in run("--scores").stdout


def test_only_the_child_who_wrote_the_new_spelling_has_learned_it(papers, mend, save):
    mend(CORRECTED)
    spell = (save(CORRECTED), "--spell", "--list", "--player")
    to_learn = [run(*spell, name).stdout for name in ("Ana", "Ben", "Cy")]
    assert to_learn == ["", "receive\n", "receive\n"]


def test_a_mended_paper_is_todays_go(papers, mend, sit):
    mend(CORRECTED)
    for words in (CORRECTED, FAULTY):
        output = sit("Ana", ["x"] * 3, words=words)
        assert lines_starting(output, ("Word", "Score")) == ["Score: 3 of 3"]


@pytest.mark.parametrize(
    ("words", "news", "expected"),
    [
        ("believe\nceiling", "recieve is taken out", ["2/2"] * 3),
        (f"{FAULTY}\nfield", "field is new, and not counted", ["2/3", "3/3", "2/3"]),
    ],
)
def test_a_word_that_is_gone_or_gained_counts_for_nothing(
    papers, mend, scores, marks, words, news, expected
):
    assert news in mend(words)
    assert scores() == expected
    assert [f"{row[2]}/{row[3]}" for row in marks(words)[1:]] == expected


def test_the_new_spelling_is_marked_as_the_test_would_mark_it(sit, mend, scores):
    for name, written in [("Ana", "Wednesday."), ("Ben", "wednesday")]:
        sit(name, ["sun", "moon", written], words="sun\nmoon\nWensday")
    mend("sun\nmoon\nWednesday")
    assert scores() == ["3/3", "2/3"]


def test_the_old_file_undoes_it(papers, mend, exported):
    answers, report = saved("*"), exported("--scores")
    mend("believe\nceiling")
    assert "Ana: 2 of 2 becomes 3 of 3" in mend(CORRECTED)
    assert "Ana: 3 of 3 becomes 2 of 3" in mend(FAULTY)
    assert (saved("*"), exported("--scores")) == (answers, report)


TEN = "apple banana cherry damson elder fig grape hazel kiwi lemon"


@pytest.mark.parametrize(
    ("old", "new", "is_offered"),
    [
        (TEN, TEN.replace("apple banana cherry", ""), True),
        (TEN, TEN.replace("apple banana cherry damson", ""), False),
        (TEN, TEN.replace("apple banana cherry", "appel bnanaa chery"), True),
        (TEN, TEN.replace("apple banana", "mango peach"), False),  # Two go, two come.
        ("form cat dog", "from cat dog", True),
        ("form cat", "from cat", False),  # One change is not under half of two.
        ("their cat dog", "there cat dog", True),
        ("their cat dog", "those cat dog", False),  # Three slips make another word.
    ],
)
def test_how_far_a_list_may_differ(sit, mend, old, new, is_offered):
    sit("Ana", old.split(), words="\n".join(old.split()))
    output = mend("\n".join(new.split()))
    assert ("Mended 1 paper." if is_offered else "nothing to mend") in output


def test_other_titles_and_unfinished_papers_are_left_alone(sit, mend):
    sit("Ana", FAULTY.split(), words=FAULTY, title="other")
    sit("Ben", ["believe"], words=FAULTY)
    before = record_path().read_bytes()
    assert mend(CORRECTED).startswith("There is nothing to mend.")
    assert record_path().read_bytes() == before


def test_each_set_of_words_has_its_own_question(papers, sit, mend, scores):
    sit("Dev", CORRECTED.split(), words=CORRECTED.replace("receive", "receve"), day=9)
    assert len(lines_starting(mend(CORRECTED, "ny"), "Mend th")) == 2
    assert scores() == ["2/3", "3/3", "2/3", "3/3"]


def test_the_reports_count_the_papers_until_she_answers(papers, sit, mend, tmp_path):
    def report(*arguments):
        return sit("", [], *arguments, words=CORRECTED)

    sit("Dev", CORRECTED.split(), words=CORRECTED)
    assert f"3 papers are {HINT}" in report("--stats")
    assert f"3 papers are {HINT}" in report("--export", tmp_path / "marks.csv")
    mend(CORRECTED, "n")
    assert "--mend" not in report("--stats")
    assert "Mended 3 papers." in mend(CORRECTED)
    sit("Eve", FAULTY.split(), words=FAULTY)
    assert f"1 paper is {HINT}" in report("--stats")


@pytest.mark.parametrize("typed", [[], [""], ["quit"], ["maybe", "y"]])
def test_no_answer_changes_nothing(papers, mend, typed):
    before = record_path().read_bytes()
    assert mend(CORRECTED, typed).endswith("Nothing was changed in these 3 papers.\n")
    assert record_path().read_bytes() == before


def test_a_locked_record_is_named(papers, save, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(record_path())) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        result = run(save(CORRECTED), "--test", "--mend", typed="y")
    assert (result.returncode, result.stdout) == (2, "")
    assert "is locked by another program" in result.stderr


def test_a_capital_can_be_mended_and_put_back(sit, mend, scores):
    faulty, small = "Because\nfriend\nschool", "because\nfriend\nschool"
    sit("Ana", small.split(), words=faulty)
    sit("Ben", faulty.split(), words=faulty)
    assert "1 paper would get another mark" in sit("", [], "--stats", words=small)
    assert "  Because becomes because\nMarks\n  Ana: 2 of 3 becomes 3" in mend(small)
    assert scores() == ["3/3", "3/3"]
    assert "--mend" not in sit("", [], "--stats", words=small)
    assert "  because becomes Because\n" in mend(faulty)
    assert scores() == ["2/3", "3/3"]


def test_without_its_week_it_names_the_weeks_that_have_papers(sit, mend):
    sit("Ana", FAULTY.split(), "--week=1", words=f"Week 1\n{FAULTY}\nWeek 2\ncat")
    output = mend(f"Week 1\n{CORRECTED}\nWeek 2\ncat")
    assert 'There are papers on "list, Week 1". To mend one, add its --week' in output
