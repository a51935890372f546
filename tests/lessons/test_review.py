"""Review: which words come back on which day, and what it must leave alone."""

from datetime import date

import pytest
from child import has_learned, has_spelled, missing, places, reviewed, sit, words_of
from helpers import lines_starting, run, saved

from snowman.lessons.course.schedule import Schedule
from snowman.record import rounds
from snowman.record.player import PlayerRecord
from snowman.vocabulary.course import every_lesson

FIRST = words_of(1, 1)
BOTH = FIRST + words_of(1, 2)


def review_on(day, *arguments, words="review", **more):
    """The words reviewed on a day, by a child who then does no lesson."""
    return reviewed(sit(*arguments, day=day, words=words, **more))


def days_of_review(word, days, missed_on=()):
    """Those of some days on which a word is reviewed."""
    tries = {day: missing(word) for day in missed_on}
    return [day for day in days if word in review_on(day, tries=tries.get(day))]


def learn_cat_alone():
    has_spelled({"1.1": ["cat"]})


def test_a_word_comes_back_after_1_7_and_28_days_and_then_no_more():
    learn_cat_alone()
    days = [1, 7, 8, 35, 36, 37, 400]
    assert days_of_review("cat", days) == [1, 8, 36]


def test_a_missed_word_is_due_the_next_day_and_starts_over():
    learn_cat_alone()
    days = [1, 8, 9, 15, 16, 43, 44]
    assert days_of_review("cat", days, missed_on=[8]) == [1, 8, 9, 16, 44]


@pytest.mark.parametrize("slip", [["kat"], ["hint"], ["skip"], ["x", "y", "z"]])
def test_each_kind_of_slip_is_a_miss_and_the_word_is_asked_once(slip):
    has_learned(1, [1])
    output = sit(day=1, tries={"cat": slip}, words="review")
    assert reviewed(output) == FIRST
    assert "You got 9 words right." in output
    assert review_on(2) == ["cat"]


def test_a_slip_is_a_miss_however_she_leaves():
    has_learned(1, [1])
    output = sit(day=1, tries={"can": ["kan", "quit"]})
    assert "You got" not in output
    assert "The word was" not in output
    assert places(output) == []
    assert review_on(2) == ["can", "ran", "I", "the"]


def test_a_word_missed_in_a_test_is_due_the_next_day():
    has_learned(1, [1])
    review_on(1)
    sit("--test", day=2, says=["y", ""], tries=missing("hat"))
    assert review_on(3) == ["hat"]


def test_the_missed_words_come_first_and_then_the_longest_overdue():
    has_spelled({"1.1": FIRST, "1.2": ["pig", "big"]})
    review_on(1, words=4)  # Due on day 8.
    review_on(2, words=5, tries=missing("ran"))  # Due on day 9, but for "ran".
    output = sit(day=60)
    order = "ran the pig big cat map hat bag am at can I"
    assert reviewed(output) == order.split()
    assert "Review: can you still spell these 12 words?" in output


def test_a_wrong_clock_does_not_put_a_word_away():
    has_spelled({"1.1": ["cat"]}, day=3000)
    assert days_of_review("cat", [1, 2, 8]) == [1, 8]


def test_a_review_that_was_not_due_is_no_step():
    schedule = Schedule()
    schedule.add_learning("cat", date(2027, 1, 1))
    for _ in ("this computer", "another"):
        schedule.add_review("cat", date(2027, 1, 2), is_slip=False)
    assert schedule.due(["cat"], date(2027, 1, 9)) == ["cat"]


def test_twenty_words_at_most_and_the_rest_open_her_next_sitting():
    has_learned(1, [1, 2, 3])
    assert review_on(0) == []
    assert review_on(1) == BOTH
    assert review_on(1) == words_of(1, 3)
    assert review_on(1) == []


def test_a_script_a_named_lesson_and_a_test_have_none():
    has_learned(1, [1])
    script = sit("--grade=1", day=1, keyboard=False, words=0)
    lesson = sit("--grade=1", "--lesson=2", day=1, words=0)
    test = sit("--test", day=1, says="y", words=0)
    assert "Review" not in script + lesson + test
    assert review_on(1, "--grade=1") == FIRST


def test_a_list_brings_none_of_its_words_to_review(save):
    learn_cat_alone()
    run(save("because"), "--spell", "--player=Mia", typed=["", "because"])
    assert review_on(9000) == ["cat"]


@pytest.mark.parametrize(
    ("count", "says", "has_lesson"),
    [(10, [], True), (11, [""], False), (11, "y", True)],
)
def test_a_lesson_follows_by_itself_only_after_ten_or_fewer(count, says, has_lesson):
    has_spelled({"1.1": FIRST, "1.2": BOTH[10:count]})
    output = sit(day=1, says=says, words=count)
    assert ("You have done today's work!\nNext is" in output) == (count > 10)
    assert places(output) == (["1.2"] if has_lesson else [])
    assert output.count("Hello, Mia!") == 1


@pytest.mark.parametrize(
    ("tries", "free_tries", "is_missed"),
    [
        (["cow"], 1, False),
        (["cow", "cub"], 2, False),
        (["cow", "cow", "cub"], 3, False),  # The same word again is no second one.
        (["cow", "cub", "calf"], 2, True),
        (["kitten"], 0, True),  # It has another first letter.
        (["cut"], 0, True),  # It is one slip from the word.
        (["cqw"], 0, True),
    ],
)
def test_another_word_with_that_letter_is_a_free_try(tries, free_tries, is_missed):
    learn_cat_alone()
    output = sit(day=1, tries={"cat": tries}, words="review")
    assert output.count("That is a word, but another one is meant.") == free_tries
    assert ("You got 1 word right" in output) != is_missed
    assert ("Word: " in output.split("Yes, that's it")[0]) == is_missed


def test_a_sound_alike_is_no_free_try():
    [lesson] = [each for each in every_lesson() if "which" in each.keys]
    has_spelled({f"{lesson.grade}.{lesson.number}": ["which"]})
    review_on(1, tries={"which": ["witch"]})
    assert review_on(2) == ["which"]


def test_the_sentence_has_the_first_letter_and_there_is_no_look():
    has_learned(1, [1])
    output = sit(day=1).split("Grade 1, lesson 2")[0]
    assert 'Clue: My c___ purrs and says, "Meow."\nTries left: 3\n' in output
    assert "Clue: My dog and ___ are best pals." in output  # "I"
    assert output.count("Spell it (or hint): ") == 10
    assert "Look:" not in output


def test_a_wrong_try_brings_the_rule_of_the_words_own_lesson():
    has_learned(1, [1, 2])
    assert 'Tip: "Apple" starts with short a.' in sit(day=1, tries=missing("cat"))


def test_the_month_and_the_verb_are_each_reviewed():
    has_spelled({"1.26": ["may"], "3.26": ["May"]})
    assert review_on(1, tries={"May": ["may"]}) == ["may", "May"]
    assert review_on(2) == ["May"]


def test_the_report_counts_the_words_remembered():
    def after(day, *missed):
        review_on(day, tries=missing(*missed))
        return lines_starting(run("--grade=1", "--stats").stdout, ("Lesson", " "))

    has_learned(1, [1])
    assert "Mia 10 of 10 (0 remembered)" in "".join(after(1, "cat"))
    assert "(8 remembered)" in "".join(after(8, "hat"))  # "cat" is a review behind.
    assert "(8 remembered)" in "".join(after(36, "map"))  # It is in, and "map" is out.


def test_review_changes_no_other_figure():
    def figures():
        reports = [
            ["--stats"],
            ["--grade=1", "--lesson=1", "--stats"],
            ["--grade=1", "--lesson=1", "--spell", "--stats"],
            ["--grade=1", "--spell", "--list"],
            ["--grade=1", "--test", "--list"],
            ["--grade=1", "--practice", "--list"],
        ]
        texts = [run(*each, "--player=Mia").stdout for each in reports]
        welcome = run("--player=Mia").stdout.splitlines()[0]
        return texts, welcome, list(rounds.words_played("Mia"))

    has_learned(1, [1, 2])
    before = figures()
    assert "You have saved 20 snowmen" in before[1]
    assert review_on(1, tries=missing("cat") | {"hat": ["skip"]}) == BOTH
    assert saved("mode").count(("review",)) == 20
    assert figures() == before
    assert places(sit(day=1, words=0)) == ["1.3"]


def test_the_record_is_read_once_in_a_sitting(monkeypatch):
    has_learned(1, [1])
    history, calls = PlayerRecord.history, []
    monkeypatch.setattr(
        PlayerRecord, "history", lambda *each: calls.append(each) or history(*each)
    )
    output = sit(day=1, says="yy")
    assert len(lines_starting(output, "All learned")) == 3
    assert len(calls) == 1
