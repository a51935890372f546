"""What a sync asks and warns of: the wrong stick, erasing for good, and clocks."""

import pytest
from helpers import WEEK_1, lines_starting, run, saved

from snowman.record import players
from snowman.record.location import FILE_NAME, record_path

WORDS = WEEK_1.split()
QUESTION = "Do the same with that work? (y/n): "


@pytest.fixture
def on(set_clock):
    """Go on to noon of a day in January. A test is always taken before that."""
    return lambda day: set_clock(f"2027-01-{day:02}T12:00+00:00")


@pytest.fixture
def ask(carry):
    """Sync some laptops at a terminal, with the same answers on each."""
    return lambda laptops, typed="": carry(laptops, typed=typed, keyboard=True)


@pytest.fixture
def behind(at, carry, sit, on):
    """Both laptops have papers of Ana and Ben, and "b" has one more of each."""
    at("a"), sit("Ana", WORDS, day=4), sit("Ben", WORDS, day=4), carry("ab")
    sit("Ana", WORDS, day=5), sit("Ben", WORDS, day=6)
    at("a"), on(8)


@pytest.fixture
def papers(exported):
    return lambda: [f"{row[0]} {row[2][-1]}" for row in exported("--scores")[1:]]


@pytest.mark.parametrize("typed", [["n"], [""], ["maybe"], []])
def test_a_colleagues_stick_is_left_alone(at, carry, ask, win, stick, typed):
    at("theirs"), win("Olga"), carry(["theirs"]), at("a"), win("Ana")
    files = [record_path(), stick / FILE_NAME]
    before = [file.read_bytes() for file in files]
    output = ask("a", typed)
    assert "  Names there: Olga\n  Names here: Ana\n" in output
    assert "Is that your class? (y/n): " in output
    assert output.endswith("Nothing was synced.\n")
    assert [file.read_bytes() for file in files] == before


def test_each_laptop_is_asked_once(at, ask, win, stick):
    at("a"), win("Ana")
    assert "Start one there" in ask("a", [""])
    assert list(stick.iterdir()) == []
    assert "Sent: 1 round." in ask("a", "y")
    assert "Is that your class?" in ask("b", "y")
    win("Ben")
    for laptop in "ba":
        assert ask(laptop).startswith("Synced with")


def test_a_script_meets_no_question(at, carry, win):
    at("a"), win("Ana"), at("b"), win("Ben")
    for laptop in "ab":
        assert carry(laptop).startswith("Synced with")


@pytest.mark.parametrize("first", ["a", "b"])
def test_an_erasing_finishes_by_itself(behind, at, ask, papers, stick, first):
    run("--forget", "--player=Ana", typed="y")
    assert QUESTION not in ask(first)
    output = ask("b" if first == "a" else "a", ["", "y"])
    assert "  Ana was erased: 1 paper more, from 2027-01-05\n" in output
    assert output.count(QUESTION) == 2  # Enter is no answer.
    assert f"Erased {'here' if first == 'a' else 'there'}: 2 papers." in output
    for laptop in "ab":
        assert QUESTION not in ask(laptop)
        assert papers() == ["Ben 4", "Ben 6"]
        assert b"Ana" not in record_path().read_bytes()
    assert b"Ana" not in (stick / FILE_NAME).read_bytes()


def test_one_question_covers_every_name(behind, ask, papers):
    run("--forget", "--player=Ana", typed="y")
    run("--player=Ben", "--rename=Benji", typed="y")
    ask("a")
    output = ask("b", "y")
    assert lines_starting(output, ("  ", "Do the same", "Received")) == [
        "  Ana was erased: 1 paper more, from 2027-01-05",
        "  Ben was renamed to Benji: 1 paper more, from 2027-01-06",
        QUESTION,
        "Received: 0 rounds. Erased here: 2 papers. Renamed here: 2 rounds or papers.",
    ]
    ask("a")
    assert papers() == ["Benji 4", "Benji 6"]


def test_with_no_answer_nothing_is_synced_and_she_is_asked_again(behind, ask, papers):
    run("--forget", "--player=Ana", typed="y"), ask("a")
    for typed in ([], ["quit"]):
        assert ask("b", typed).endswith(f"{QUESTION}\nNothing was synced.\n")
    assert len(papers()) == 4


def test_a_no_keeps_the_work_and_no_other_laptop_asks(behind, at, carry, ask, papers):
    carry("c"), at("a"), run("--forget", "--player=Ana", typed="y"), ask("a")
    assert "That work is kept" in ask("b", "n")
    assert QUESTION not in ask("c")
    assert papers() == ["Ana 5", "Ben 4", "Ben 6"]


def test_a_script_keeps_the_work_and_says_so(behind, carry, papers):
    run("--forget", "--player=Ana", typed="y")
    output = carry("ab", typed="y")
    assert "Ana was erased: 1 paper more" in output
    assert "That work is kept" in output
    assert papers() == ["Ana 5", "Ben 4", "Ben 6"]


def test_later_work_may_be_a_new_childs(behind, at, ask, sit, papers):
    run("--forget", "--player=Ana", typed="y"), ask("a")
    at("b"), sit("Ana", WORDS, day=9)
    assert "1 paper more, from 2027-01-05\n" in ask("b", "y")
    assert papers() == ["Ana 9", "Ben 4", "Ben 6"]


@pytest.mark.parametrize("job", ["--forget", "--rename=Cy"])
def test_one_paper_never_leads_to_the_question(behind, sit, ask, papers, job):
    sit("Ana", "y", job), ask("a")
    assert QUESTION not in ask("b")
    assert "Ana 5" in papers()


@pytest.mark.parametrize("job", ["--forget", "--rename=Anna"])
@pytest.mark.parametrize("order", ["aba", "bab"])
def test_a_moved_paper_does_not_follow_the_child_that_it_left(
    behind, at, sit, on, carry, papers, job, order
):
    sit("Ana", "y", "--rename=Cy")
    at("b"), on(9), run("--player=Ana", job, typed="y")
    for laptop in order:
        assert "more, from" not in carry(laptop)
    for laptop in "ab":
        at(laptop)
        assert papers()[-3:] == ["Ben 4", "Ben 6", "Cy 4"]
        assert saved("name").count(("Cy",)) == 3


def test_erasing_a_slip_of_the_finger_spares_the_name_that_it_joined(
    at, carry, ask, sit, on, papers
):
    at("a"), sit("Zoë", WORDS, day=4), sit("Zoe", WORDS, day=5), carry("ab"), on(8)
    run("--player=Zoe", "--rename=Zoë", typed="y")
    at("a"), on(9), run("--player=Zoe", "--forget", typed="y"), ask("a")
    assert QUESTION not in ask("b")
    assert papers() == ["Zoë 4"]


def test_the_class_is_erased_from_a_laptop_that_was_missed(behind, ask, stick):
    output = run("--scores", "--forget", typed=["yes"]).stdout
    assert "from every computer that syncs with this one" in output
    ask("a")
    assert ask("b", "y").count(QUESTION) == 1
    assert list(players.names()) == []
    assert b"Ben" not in (stick / FILE_NAME).read_bytes()


def test_two_sams_are_pointed_out_until_a_paper_is_moved(at, carry, sit):
    at("a"), sit("Sam", WORDS), at("b"), sit("Sam", ["skip"] * 3)
    for output in (carry("ab"), run("--scores").stdout):
        assert 'Sam finished "list" more than once on 2027-01-08.\n' in output
        assert "may be two children" in output
        assert "FILE --test --player NAME --rename" in output
    assert "on 2027-01-08 at 10:00" in sit("Sam", "1", "--rename=Sam B")
    assert "two children" not in carry("ba") + run("--scores").stdout


def test_of_two_mendings_the_later_counts(at, carry, sit, on, save, exported):
    at("a"), sit("Ana", WORDS, words="igloo\nsledge\nmitens"), carry("ab")
    for laptop, day, words in [("b", 10, WEEK_1), ("a", 9, "igloo\nsledge")]:
        at(laptop), on(day), run(save(words), "--test", "--mend", typed="y")
    assert "Mended here: 1 paper." in carry("aba")
    for laptop in "ab":
        at(laptop)
        assert exported("--scores")[1][3:5] == ["3", "3"]


@pytest.mark.parametrize(
    ("today", "warns"),
    [
        *(("2027-01-06", True), ("2027-01-07", False)),
        *(("2028-01-08", False), ("2028-01-10", True)),
    ],
)
def test_a_date_that_cannot_follow_the_last_sync(
    at, carry, on, set_clock, stick, today, warns
):
    on(8), carry("a"), at("b"), set_clock(f"{today}T12:00+00:00")
    result = run("--sync", stick)
    assert result.stdout.startswith("Synced with")
    assert (today in result.stderr and "2027-01-08" in result.stderr) == warns


def test_a_conflicted_copy_is_named(at, stick):
    (stick / "record (Room 3's conflicted copy).sqlite3").touch()
    (stick / "records.xlsx").touch()
    [warning] = run("--sync", stick).stderr.splitlines()
    assert "record (Room 3's conflicted copy).sqlite3" in warning
    assert "Syncing each computer again brings its marks" in warning


def test_two_sams_are_pointed_out_while_only_one_is_mended(at, carry, sit):
    at("a"), sit("Sam", WORDS), at("b"), sit("Sam", ["skip"] * 3)
    assert "Mended 1" in sit("", "y", "--mend", words="\n".join(WORDS[:2]))
    assert carry("ab").count('Sam finished "list" more than once') == 1
