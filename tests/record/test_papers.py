"""A score is a stored fact, which no other test changes or hides."""

import itertools
import random

import pytest
from helpers import WEEK_1, execute, lines_starting, run, saved

WORDS = WEEK_1.split()


def scores(output):
    return output.split("\n\n")[0].splitlines()[1:]


def test_a_term_test_leaves_januarys_mark_alone(sit, marks):
    january = {"words": "pebble\nlantern", "title": "week 1"}
    term = {"words": "pebble\nlantern\nwalnut", "title": "term", "day": 29}
    sit("Ana", ["pebbel", "lantin"], **january)
    for name in ("Ana", "Ben"):
        sit(name, term["words"].split(), **term)
    assert scores(sit("", [], "--stats", **january)) == ["  Ana: 0 of 2, on 2027-01-08"]
    assert [row[:3] for row in marks(**january)[1:]] == [["Ana", "2027-01-08", "0"]]


def test_a_longer_test_with_the_same_title_hides_no_mark(sit, marks):
    sit("Ana", ["iglu", "sledge"], words="igloo\nsledge")
    sit("Ana", WORDS, day=29)
    assert marks("igloo\nsledge")[1][:3] == ["Ana", "2027-01-08", "1"]


def test_a_retake_is_listed_beside_the_first_go(sit):
    sit("Ana", ["iglu", "sledge", "mittens"])
    sit("Ben", WORDS, day=9)
    sit("Ana", WORDS, day=11)
    assert scores(sit("", [], "--stats")) == [
        "  Ana: 2 of 3, on 2027-01-08",
        "  Ben: 3 of 3, on 2027-01-09",
        "  Ana: 3 of 3, on 2027-01-11",
    ]


def test_a_paper_with_more_words_is_never_on_a_list_by_itself(sit, marks):
    sit("Ana", [*WORDS, "ice"], words=f"{WEEK_1}\nice")
    assert "Nobody has taken a test" in sit("", [], "--stats")
    assert marks() == []


def test_a_report_on_one_child_shows_no_other(sit):
    sit("Ana", WORDS)
    sit("Ben", ["iglu", "sledge", "mittens"])
    assert sit("Ana", [], "--stats") == "Scores\n  Ana: 3 of 3, on 2027-01-08\n"
    assert sit("Cy", [], "--stats") == "Cy has not taken a test on these words.\n"


def test_a_paper_keeps_its_mark_when_its_lesson_gets_other_words(sit, exported):
    sit("Ana", ["cat", "zebu"], words="cat\nzebra", title="Grade 1, lesson 1")
    lesson = ["--test", "--grade=1", "--lesson=1"]
    assert "  Ana: 1 of 2, on 2027-01-08\n" in run(*lesson, "--stats").stdout
    assert exported(*lesson)[1][:4] == ["Ana", "2027-01-08", "1", "2"]


def test_spelling_rounds_are_no_test_answers(sit, save):
    run(save("igloo"), "--spell", "--player=Ana", typed=["", "igloo"])
    assert "Nobody has taken a test" in sit("", [], "--stats", words="igloo")
    assert "Score: 0 of 1" in sit("Ana", ["iglu"], words="igloo")
    report = sit("", [], "--stats", words="igloo")
    assert scores(report) == ["  Ana: 0 of 1, on 2027-01-08"]


def test_a_name_in_other_capitals_has_the_same_paper(sit):
    sit("Ana", ["iglu"])
    assert "Score: 2 of 3" in sit("ana", ["sledge", "mittens"])
    assert scores(sit("", [], "--stats")) == ["  Ana: 2 of 3, on 2027-01-08"]


def test_a_list_in_another_order_is_the_same_test(sit):
    sit("Ana", ["iglu"])
    output = sit("Ana", ["mittens", "sledge"], words="mittens\nigloo\nsledge")
    assert lines_starting(output, ("Word", "Score")) == [
        *("Word 1 of 3", "Word 3 of 3", "Score: 2 of 3")
    ]


def test_a_word_with_a_capital_is_not_asked_again(sit):
    sit("Ana", ["Monday"], words="Monday\nigloo")
    output = sit("Ana", ["igloo"], words="Monday\nigloo")
    assert lines_starting(output, ("Word", "Score")) == ["Word 2 of 2", "Score: 2 of 2"]


def test_answers_after_midnight_keep_the_papers_date(sit, set_clock):
    def past_midnight(_):
        set_clock("2027-01-09T00:00:05+00:00")
        return "sledge"

    sit("Ana", ["igloo", past_midnight, "mittens"])
    assert scores(sit("", [], "--stats")) == ["  Ana: 3 of 3, on 2027-01-08"]
    assert saved("DISTINCT day") == [("2027-01-08",)]


def test_a_right_answer_is_stored_as_it_was_typed(sit):
    sit("Ana", ["IGLOO."], words="igloo")
    assert saved("ending, written") == [("won", "IGLOO.")]


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        (["--grade=2", "--lesson=7"], "Grade 2, lesson 7"),
        (["--theme=food"], "food"),
    ],
)
def test_a_paper_has_the_title_of_its_lesson_or_theme(exported, arguments, title):
    run("--test", *arguments, "--player=Ana", typed=["skip"])
    assert exported("--scores")[1][1] == title


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE papers SET day = 'Friday' WHERE name = 'Ben'",
        "UPDATE papers SET words = x'ff' WHERE name = 'Ben'",
        "UPDATE rounds SET ending = 'tie' WHERE name = 'Ben'",
    ],
)
def test_an_odd_paper_is_passed_over_and_can_be_erased(sit, change):
    sit("Ana", WORDS), sit("Ben", WORDS)
    execute(change)
    result = run("--scores", "--plain")
    assert lines_starting(result.stdout, ("Ana", "Ben")) == ["Ana: 100%"]
    assert "passed over 1 row" in result.stderr
    run("--forget", "--player=Ben", typed="y")
    assert run("--scores").stderr == ""


class Child:
    """Takes a test by chance, and knows which of her answers should count."""

    def __init__(self, dice, words, answers):
        self.dice, self.words, self.answers, self.last = dice, words, answers, None

    def __call__(self, output):
        prompt = output.splitlines()[-1]
        if prompt.startswith("Ready"):
            return "y"
        if prompt.startswith("Press Enter to put"):
            return ""
        step = self.dice.choice(
            [*["right", "wrong"] * 4, "skip", "/back", "quit", None]
        )
        if step == "/back":
            self.answers.pop(self.last, None)
            self.last = None
        if step in ("/back", "quit", None):
            return step
        if prompt.startswith("Hand in"):
            return ""
        self.last = self.words[int(lines_starting(output, "Word ")[-1].split()[1]) - 1]
        self.answers[self.last] = step == "right"
        return {"right": self.last, "wrong": f"{self.last}x"}.get(step, step)


@pytest.mark.parametrize("seed", range(8))
def test_each_papers_score_is_what_its_child_was_shown(sit, exported, seed):
    dice, pool = random.Random(seed), ["pebble", "lantern", "walnut", "igloo"]
    lists = [dice.sample(pool, dice.randint(2, 4)) for _ in range(3)]
    papers, shown = {}, {}
    for day in sorted(dice.choices(range(4, 9), k=20)):
        name, words = dice.choice(["Ana", "ana", "Ben"]), dice.choice(lists)
        dice.shuffle(words)
        paper = (name.lower(), f"2027-01-{day:02}", frozenset(words))
        answers = dict(papers.get(paper, {}))
        child = Child(dice, words, answers)
        options = {"words": "\n".join(words), "title": dice.choice("ab"), "day": day}
        output = sit(name, itertools.repeat(child), keyboard=True, **options)
        if answers or "is taken back" in output:
            papers[paper] = answers
        if len(answers) == len(words):
            shown[paper] = str(sum(answers.values()))
            assert f"Score: {shown[paper]} of {len(words)}" in output
    expected = [
        (name, day, shown.get((name, day, words), ""), str(len(words)))
        for name, day, words in papers
    ]
    rows = [(row[0].lower(), *row[2:5]) for row in exported("--scores")[1:]]
    assert shown
    assert sorted(rows) == sorted(expected)
