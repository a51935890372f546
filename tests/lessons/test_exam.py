"""The spelling test, its report and its export."""

import re

import pytest
from helpers import WEEK_1, lines_starting, run, saved

from snowman.record.location import record_path


def test_every_word_comes_once_in_order_and_the_misses_are_shown_last(sit):
    output = sit("Ana", ["iglu", "skip", "Mittens."])
    during, ending = output.split("Score: ")
    assert lines_starting(during, "Word") == [f"Word {n} of 3" for n in (1, 2, 3)]
    assert not re.search("igl|sledge|mittens", during.replace(str(record_path()), ""))
    assert ending.splitlines() == [
        "1 of 3",
        "Next time, we can practice:",
        "  igloo  (you wrote: iglu)",
        "  sledge  (skipped)",
    ]


@pytest.mark.parametrize("arguments", [[], ["--plain"], ["-dstarter"]])
def test_until_the_end_right_and_wrong_look_the_same(sit, arguments):
    right = sit("", ["igloo", "sledge", "quit"], *arguments)
    assert "Word 3 of 3" in right
    assert right == sit("", ["iglu", "skip", "quit"], *arguments)


@pytest.mark.parametrize("line", ["", "hint", "clue", "letters", "help", "12", "кот"])
def test_what_is_no_answer_is_free_and_gives_nothing_away(sit, line):
    output = sit("", [line, "igloo"], words="igloo")
    assert output.endswith("Every word is right! Wow!\nScore: 1 of 1\n")
    assert "igloo" not in output
    assert "Word:" not in output


def test_a_command_that_is_the_word_or_near_it_is_the_answer(sit):
    output = sit("", ["help", "quit"], words="help\nquite")
    assert 'If you meant "help", type ?\n' in output
    assert output.endswith("  quite  (you wrote: quit)\n")
    assert "Score: 1 of 2" in output


def test_a_clue_shows_no_word_of_the_test(sit):
    words = "igloo: The igloo is by a sledge there\nsledge\nthe"
    assert "\nClue: ... ___ is by a ... there\n" in sit("", [], words=words)


@pytest.mark.parametrize(
    ("words", "clue"),
    [
        ("ice: Sledges go on ice\nsledge", "... go on ___"),
        ("accident: An accident, accidentally\naccidentally", "An ___, ..."),
        ("accidentally: Accidentally, an accident\naccident", "___, an ..."),
        ("see: I can't see the cats\ncan\ncat", "I ... ___ the ..."),
        ("spoon: A spoon for ice-cream\nice cream", "A ___ for ..."),
    ],
)
def test_another_word_of_the_test_is_hidden_whole(sit, words, clue):
    assert lines_starting(sit("", [], words=words), "Clue") == [f"Clue: {clue}"]


def test_forms_that_share_a_clue_say_which_is_wanted(sit):
    output = sit("", ["ami", "amie", "chat"], words="ami(e): friend\nchat: cat")
    assert lines_starting(output, ("Word", "This word")) == [
        *("Word 1 of 3", "This word has 2 forms on the list. Spell the first."),
        *("Word 2 of 3", "This word has 2 forms on the list. Spell the second."),
        "Word 3 of 3",
    ]


@pytest.mark.parametrize(
    ("entry", "typed", "score"),
    [
        ("grey/gray", ["gray", "gray"], 2),
        ("colour or color", ["color", "colour"], 2),
        ("centre/center", ["center", "centre"], 2),
        ("ax or axe", ["axe", "ax"], 2),
        ("swam/swum", ["swum", "swam"], 0),
        ("petit(e)", ["petite", "petit"], 0),
        ("sledge(s)", ["sledges", "sledge"], 0),
        ("igloo/sledge", ["sledge", "igloo"], 0),
    ],
)
def test_only_alternatives_that_look_alike_are_right_for_each_other(
    sit, entry, typed, score
):
    assert f"Score: {score} of 2" in sit("", typed, words=entry)


def test_a_test_that_is_left_goes_on_that_day_and_is_new_the_next(sit):
    left = sit("Ana", ["iglu", "quit"])
    assert "You can go on with the test today." in left
    assert "Score" not in left
    rest = sit("Ana", ["sledge", "mittens"])
    assert lines_starting(rest, ("Word", "Score")) == [
        *("Word 2 of 3", "Word 3 of 3", "Score: 2 of 3")
    ]
    again = sit("Ana", ["igloo"])
    assert "Spell it" not in again
    assert again.split("Score")[1] == rest.split("Score")[1]
    assert "Score: 3 of 3" in sit("Ana", WEEK_1.split(), day=9)


def test_of_two_windows_the_first_answer_counts(sit):
    def answer_in_another_window_first(_):
        sit("Ana", ["iglu"])
        return "igloo"

    typed = [answer_in_another_window_first, "sledge", "mittens"]
    assert "Score: 2 of 3" in sit("Ana", typed)
    assert saved("ending") == [("lost",), ("won",), ("won",)]


def test_the_missed_words_are_revised_and_the_score_stays(sit, save, marks):
    path = save(WEEK_1)
    sit("Ana", ["iglu", "sledge", "mittens"])
    before = marks()
    output = run(path, "--spell", "--player=Ana", typed=["", "igloo"]).stdout
    assert lines_starting(output, "Look:") == ["Look: igloo"]
    assert "All learned" in output
    assert marks() == before
    assert "Played: 1\n" in run("--stats", "--player=Ana").stdout
    assert "You have saved 1 snowman." in run("--player=Ana").stdout


def test_a_class_of_four_over_two_weeks(sit, marks):
    week_2 = "sledge\nigloo\nicicle"
    sit("Ana", WEEK_1.split())
    sit("Ben", ["right", "skip", "=mitens"])
    sit("Cy", ["iglu", "quit"])
    sit("Ana", ["sledge", "igloo", "icycle"], words=week_2, day=15)
    sit("Di", week_2.split(), words=week_2, day=15)
    assert marks() == [
        ["Player", "Date", "Score", "Of", "igloo", "sledge", "mittens", "First score"],
        ["Ana", "2027-01-08", "3", "3", "right", "right", "right", "3"],
        ["Ben", "2027-01-08", "0", "3", 'wrote "right"', "skipped", "'=mitens", "0"],
        ["Cy", "not finished", "", "3", "iglu", "", "", ""],
    ]
    assert [row[:3] for row in marks(week_2)[1:]] == [
        ["Ana", "2027-01-15", "2"],
        ["Di", "2027-01-15", "3"],
    ]
    assert sit("", [], "--stats").splitlines() == [
        "Scores",
        "  Ana: 3 of 3, on 2027-01-08",
        "  Ben: 0 of 3, on 2027-01-08",
        "  Cy: not finished, begun on 2027-01-08",
        "",
        "Wrong answers",
        "  igloo: right, iglu",
        "  sledge: (skipped)",
        "  mittens: =mitens",
        "",
        '2 other papers have the title "list", with other words. See --scores.',
    ]


def test_the_score_is_that_of_the_latest_finished_test(sit, marks):
    sit("Ana", WEEK_1.split(), day=7)
    sit("Ana", ["iglu", "sledge", "mittens"], day=8)
    sit("Ana", ["igloo"], day=9)
    assert marks()[1][:3] == ["Ana", "2027-01-08", "2"]


def test_two_lists_on_one_day_are_two_tests(sit, marks):
    sit("Ana", ["iglu", "sledge", "mittens"])
    assert "Score: 2 of 2" in sit("Ana", ["igloo", "ice"], words="igloo\nice")
    assert marks()[1][2:5] == ["2", "3", "iglu"]


def test_the_list_to_read_out_has_every_word(sit):
    sit("Ana", WEEK_1.split())
    assert sit("", [], "--list") == f"{WEEK_1}\n"


@pytest.mark.parametrize("arguments", [[], ["--no-save", "--player=Ana"]])
def test_a_test_that_is_not_saved_says_so_first(sit, arguments):
    assert "will not be saved" in sit("", [], *arguments).split("Word 1")[0]
    assert "not be saved" not in sit("Ana", [])


def test_a_record_that_cannot_be_made_is_named_before_the_first_word(save):
    def check(output):
        assert "will not be saved" in output
        return "igloo"

    home = str(save("", "a file") / "home")
    result = run(
        save("igloo"), "--test", "--player=A", typed=[check], SNOWMAN_HOME=home
    )
    assert "cannot be used" in result.stderr
    assert "This test is not saved." in result.stdout
