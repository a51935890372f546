"""Every release must open these records, with the .sql files as they are."""

import csv

import pytest
from helpers import execute, install, lines_starting, run, saved

from snowman.record import upgrading
from snowman.record.labels import fingerprint
from snowman.record.location import record_path

ZOE_IN_VERSION_1 = [
    *("Played: 4", "Won: 2 (50%)", "Streak: 0", "Best streak: 2", "Daily streak: 0"),
    "Par or better: 0 of 0",
    "",
    "Easy: rounds by misses",
    *("  0 misses: 0 rounds", "  1 miss: 0 rounds", "  2 misses: 1 round"),
    *("  with help: 1 round", "  lost: 1 round", "  Easy daily streak: 0, best 0"),
    "",
    "Hard: rounds by misses",
    *("  lost: 1 round", "  Hard daily streak: 0, best 0"),
]


def zoes_stats():
    return run("--stats", "--player", "ZOË", "--plain").stdout.splitlines()[2:-2]


@pytest.fixture
def ben_plays(save):
    return lambda: run(save("hen", "hen.txt"), "--player=Ben", typed=["solve hen"])


def test_version_1_is_read_without_being_changed():
    install(1)
    before = record_path().read_bytes()
    assert zoes_stats() == ZOE_IN_VERSION_1
    assert record_path().read_bytes() == before


def test_version_1_is_upgraded_by_a_save_and_its_figures_stay(save, ben_plays):
    install(1)
    words = save("cat\ncafé\nice cream\ndog")
    columns = "id, player, name, time, day, mode, level, allowance, word, origin, moves"
    rows, report = saved(f"{columns}, ending"), run(words, "--stats").stdout
    assert "1 of 4: (no name), last played 2026-12-01" in report
    assert ben_plays().stderr == ""
    assert saved(f"{columns}, ending")[:-1] == rows
    assert zoes_stats() == ZOE_IN_VERSION_1
    assert run(words, "--stats").stdout == report


@pytest.mark.parametrize("version", [1, 4])
def test_an_upgrade_that_fails_halfway_changes_nothing(monkeypatch, ben_plays, version):
    install(version)
    before = record_path().read_bytes()
    make_tables = upgrading.create_tables

    def fail_halfway(database, **which):
        make_tables(database, **which)
        database.execute("NO SUCH STATEMENT")

    monkeypatch.setattr(upgrading, "create_tables", fail_halfway)
    assert "playing on without it" in ben_plays().stderr
    assert record_path().read_bytes() == before


def test_version_2_opens(save, ben_plays):
    install(2)
    assert ben_plays().stderr == ""
    assert {"Played: 3", "Par or better: 1 of 2", "  unfinished: 1 round"} <= set(
        zoes_stats()
    )
    assert "  a lot: Alot, a lott\n" in run(save("a lot"), "--spell", "--stats").stdout


@pytest.mark.parametrize(
    ("version", "rows"),
    [
        (1, ["zoë,2026-12-02,0,3,not yet,not yet,"]),
        (2, ["Zoë,2027-01-04,1,3,learned,,a lott"]),
    ],
)
def test_an_upgrade_changes_no_figure_and_no_export(save, ben_plays, version, rows):
    install(version)
    words = save("cat\ncafé\na lot")

    def reports(name):
        path = words.with_name(name)
        run(words, "--stats", "--export", path)
        export = path.read_text("utf-8-sig").splitlines()[1:]
        return export, zoes_stats(), run(words, "--spell", "--stats").stdout

    before = reports("before.csv")
    assert before[0] == rows
    assert ben_plays().stderr == ""
    assert saved("written")[0] == ("",)
    assert reports("after.csv") == before


def test_version_3_opens(save, ben_plays):
    install(3)
    assert ben_plays().stderr == ""
    words = save("cat\nfriend\nisland")
    scores = run(words, "--test", "--stats").stdout
    assert "  Ana: not finished, begun on 2027-01-08\n" in scores
    assert "  Zoë: 1 of 3, on 2027-01-08\n" in scores
    assert run(words, "--spell", "--list", "--player=Zoë").stdout == "friend\nisland\n"


def test_version_3s_answers_become_papers_in_the_gradebook(ben_plays, exported):
    install(3)
    before = exported("--scores")
    assert before[1:] == [
        ["Ana", "cat", "2027-01-08", "", "", ""],
        ["Zoë", "cat", "2027-01-08", "1", "3", "friend, island"],
    ]
    ben_plays()
    assert exported("--scores") == before


def test_a_paper_that_version_3_began_goes_on(sit, exported):
    install(3)
    output = sit("Ana", ["friend", "island"], words="cat\nfriend\nisland")
    assert "Score: 3 of 3" in output
    assert exported("--scores")[1] == ["Ana", "cat", "2027-01-08", "3", "3", ""]


def test_a_paper_of_version_3_is_mended_under_any_title(sit):
    install(3)
    corrected = {"words": "cat\nfriend", "title": "any name"}
    assert "Zoë: 1 of 3 becomes 1 of 2" in sit("", "y", "--mend", **corrected)
    report = sit("", [], "--stats", **corrected)
    assert report.startswith("Scores\n  Zoë: 1 of 2, on 2027-01-08\n\n")


def test_papers_of_version_3_are_in_the_order_of_their_last_answers(exported):
    install(3)
    # Zoë began a test of one word in another window, and finished that one first.
    execute(
        f"""UPDATE rounds SET id = id * 10;
        INSERT INTO rounds VALUES (25, 'zoë', 'Zoë', '2027-01-08T09:00:30+01:00',
            '2027-01-08', 'test', 'easy', 1, 'hen', 'list', 'right:hen', 'won', NULL,
            '', '{fingerprint(["hen"])}')"""
    )
    assert [row[1] for row in exported("--scores", "--player=Zoë")[1:]] == [
        "hen",
        "cat",
    ]


def test_version_4_opens(ben_plays, exported):
    install(4)
    assert ben_plays().stderr == ""
    assert exported("--scores")[1:] == [
        ["Ana", "week 1", "2027-01-08", "", "2", ""],
        ["Zoë", "week 1", "2027-01-08", "1", "2", "friend"],
    ]
    assert {"Played: 2", "Won: 1 (50%)"} <= set(zoes_stats())


# What release 1.4.0 exported from version4-term.sql.
TERM_IN_VERSION_4 = """\
Player,Test,Date,Score,Of,Missed
Ana,cat,2027-01-08,,,
Ana,week 2,2027-01-15,2,3,recieve
Ana,week 3,2027-01-22,4,5,paint
Ben,week 2,2027-01-15,2,3,believe
Ben,week 3,2027-01-22,5,7,"explain, complain"
Cy,week 2,2027-01-15,,3,
Zoë,cat,2027-01-08,1,3,"friend, island"
Zoë,week 2,2027-01-18,1,3,"recieve, ceiling"
Zoë,week 2,2027-01-19,2,3,recieve
Zoë,"Grade 1, lesson 1",2027-01-22,0,10,"cat, map, hat, bag, am, at, can, ran, I, the"
"""


def test_a_term_in_version_4_keeps_every_mark(ben_plays, exported):
    install("4-term")
    expected = list(csv.reader(TERM_IN_VERSION_4.splitlines()))
    before = record_path().read_bytes()
    assert exported("--scores") == expected
    assert record_path().read_bytes() == before
    assert ben_plays().stderr == ""
    assert exported("--scores") == expected
    # The two groups share a column, and the lesson of that week has its own.
    assert run("--scores").stdout.splitlines()[1:7] == [
        "       cat   week 2  week 3  lesson 1",
        "     Jan 8   Jan 15  Jan 22    Jan 22  All",
        "Ana    ...  2/3         4/5         -  75%",
        "Ben      -  2/3         5/7         -  70%",
        "Cy       -  ...           -         -    -",
        "Zoë    1/3  1/3 (2)       -      0/10  13% ▼",
    ]


def test_what_version_4_erased_stays_erased(at, carry):
    at("a"), install("4-term")
    execute("INSERT INTO erased SELECT uid FROM papers WHERE name = 'Cy'")
    at("b"), install("4-term")
    assert "Erased here: 1 paper." in carry("ab")


def test_a_word_that_was_dropped_in_version_4_is_offered_for_mending(sit):
    install("4-term")
    dropped = {"words": "believe\nceiling", "title": "week 2"}
    assert "4 papers are on nearly these words" in sit("", [], "--stats", **dropped)
    assert "Ana: 2 of 3 becomes 2 of 2" in sit("", "y", "--mend", **dropped)


def test_a_paper_of_version_4_needs_no_group_in_its_title(save):
    install("4-term")
    rows = [f"{word},{word}" for word in ("rain", "train", "paint", "chain", "snail")]
    table = save("\n".join(["Blue,Green", *rows, ",explain"]), "week 3.csv")
    green = (table, "--columns=Green", "--test")
    output = run(*green, "--mend", typed="ny").stdout
    assert lines_starting(output, ("  Ben", "  No change", "Mended")) == [
        *("  No change for Ana", "  Ben: 5 of 7 becomes 5 of 6", "Mended 1 paper.")
    ]
    assert lines_starting(run(*green, "--stats").stdout, ("  Ana", "  Ben", "1 p")) == [
        "  Ben: 5 of 6, on 2027-01-22"
    ]


def test_version_5_opens(ben_plays, exported):
    install(5)
    assert ben_plays().stderr == ""
    assert exported("--scores")[1:] == [
        ["Ana", "week 2", "2027-01-15", "3", "3", ""],
        ["Sam B", "week 2", "2027-01-15", "2", "3", "believe"],
    ]
