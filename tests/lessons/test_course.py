"""Going through the course, and borrowing its sentences."""

import re
from itertools import repeat

import pytest
from child import has_learned, has_spelled, missing, places, sit, word_asked, words_of
from helpers import lines_starting, run, words_played

from snowman.vocabulary.course import course_words, lessons

FIRST, SECOND, *_ = lessons(1)
WORDS = [entry.word for entry in FIRST.entries]


def copy(output):
    return lines_starting(output, "Look: ")[-1].split()[1]


def spell(*arguments, first=(), words=10, **more):
    typed = [*first, *["", copy] * words]
    return run("--spell", "--player=Mia", *arguments, typed=typed, **more).stdout


def heading(output):
    [line] = re.findall(r"(?m)^Grade \d, lesson \d+", output)
    return line


def test_a_lesson_opens_with_its_title_and_rule_and_teaches_its_ten_words():
    output = spell("--grade=1")
    assert output.startswith(f"Grade 1, lesson 1 of 30: {FIRST.title}\n{FIRST.rule}\n")
    looks = {f"Look: {entry.word}   ({entry.clue})" for entry in FIRST.entries}
    assert set(lines_starting(output, "Look:")) == looks
    assert "All learned! You can spell all 10 words." in output


def test_a_lesson_its_test_its_revision_and_the_next():
    spell("--grade=1")
    test = run("--test", "--grade=1", "--player=Mia", typed=["kat", *WORDS[1:]]).stdout
    assert heading(test) == "Grade 1, lesson 1"
    assert FIRST.rule not in test
    assert "Score: 9 of 10" in test
    revision = spell("--grade=1")
    assert heading(revision) == "Grade 1, lesson 1"
    assert [line.split()[1] for line in lines_starting(revision, "Look:")] == WORDS[:1]
    assert heading(spell("--grade=1", words=1)) == "Grade 1, lesson 2"
    assert "Mia: 9 of 10" in run("--test", "--grade=1", "--stats").stdout
    spell("--grade=1")
    assert heading(run("--test", "--grade=1", "--player=Mia").stdout).endswith("2")
    to_read_out = run("--test", "--grade=1", "--list").stdout
    assert to_read_out.splitlines() == list(map(str, SECOND.entries))


def test_a_report_on_a_test_names_its_lesson(tmp_path):
    for name, lesson in [("Ben", 1), ("Ana", 12)]:
        run("--test", "--grade=3", "--lesson", lesson, "--player", name, typed=["skip"])
    for report in ("--stats", f"--export={tmp_path / 'marks.csv'}"):
        assert heading(run("--test", "--grade=3", report).stdout).endswith("lesson 12")


def test_the_grade_is_asked_for_once():
    first = spell(first=["", "9", "Grade 3"], words=1, keyboard=True)
    assert "Grade 3: ages 8 to 9" in first
    assert first.count("Type a number from 1 to 5.\nWhich grade") == 2
    for option in ("--spell", "--test"):
        later = run(option, "--player=Mia", keyboard=True, typed="y").stdout
        assert "Which grade" not in later
        assert heading(later) == "Grade 3, lesson 1"
    assert "Which grade" in run("--spell", "--player=Ben", keyboard=True).stdout


def test_a_list_with_a_word_of_the_course_chooses_no_grade(save):
    spell(save("cat"), words=1)
    assert "Which grade" in spell(words=0, keyboard=True)


def test_she_goes_on_from_the_lesson_that_she_last_spelled():
    spell("--grade=1", "--lesson=12", words=3)
    assert places(sit()) == ["1.12"]
    assert places(sit("--grade=1", words=0)) == ["1.13"]
    assert places(sit("--grade=2", words=0)) == ["2.1"]


def test_after_lesson_30_comes_the_next_grade_unless_one_is_named():
    has_learned(2, [1, 30])
    assert places(sit(words=0)) == ["3.1"]
    assert places(sit("--grade=2", words=0)) == ["2.2"]


def test_a_test_is_on_the_last_lesson_whose_words_she_has_all_met():
    def tested(*grade):
        return places(sit("--test", *grade, says="y", words=0))

    has_spelled({"1.4": words_of(1, 4), "3.7": words_of(3, 7)[:9], "3.8": ["x"]})
    assert tested() == tested("--grade=1") == ["1.4"]
    assert tested("--grade=3") == ["3.8"]
    assert tested("--grade=2") == ["2.1"]
    sit("--grade=3", "--lesson=7", tries={words_of(3, 7)[9]: ["skip", "quit"]})
    assert tested() == tested("--grade=3") == ["3.7"]


def test_a_test_in_another_grade_does_not_move_her():
    has_learned(1, [1])
    sit("--test", "--grade=4", says="y", words=1)
    assert places(sit(words=0)) == ["1.2"]


def test_a_learned_lesson_that_has_gained_a_word_stays_learned():
    old = {f"1.{n}": [*words_of(1, n)[:9], f"gone{'e' * n}"] for n in (2, 1)}
    has_spelled(old)
    assert places(sit(words=0)) == ["1.3"]
    sit("--test", "--grade=1", "--lesson=2", says="y", tries=missing("pig"), words=1)
    assert places(sit(words=0)) == ["1.2"]


def test_the_month_of_may_is_taught_to_a_child_who_has_the_verb():
    has_spelled({"1.26": ["may"]})
    lesson = ("--grade=3", "--lesson=26", "--player=Mia")
    assert "May\t" in run(*lesson, "--spell", "--list").stdout
    assert "Mia" not in run(*lesson, "--stats").stdout
    output = sit("--grade=3", "--lesson=26", tries=missing("May"))
    assert len(lines_starting(output, "Look: May")) == 2
    assert len(lines_starting(output, "You win")) == 10


def test_only_a_tricky_word_is_called_tricky_when_it_is_shown():
    called = re.findall(r"Look: (\w+) .*\nThis word is tricky", spell("--grade=1"))
    assert sorted(called) == ["I", "the"]


@pytest.mark.parametrize(
    ("word", "tries", "reminder"),
    [
        ("cat", ["kat"], f"Tip: {FIRST.rule}"),
        ("cat", ["x", "y", "z"], f"Tip: {FIRST.rule}"),
        ("the", ["thu"], "This word is tricky. Learn it by heart."),
    ],
)
def test_a_wrong_try_brings_the_rule_or_says_tricky(word, tries, reminder):
    output = sit("--grade=1", tries={word: tries})
    assert "tricky one" not in output
    replies = re.findall(r"(?m)^(?:Nearly|Not yet|That is a).*\n(.*)", output)
    assert replies == [reminder] * len(tries)


def test_a_word_of_another_pattern_is_not_called_tricky_and_brings_no_rule():
    # "More than one" teaches adding s, and also has "our", "out" and "next".
    tries = {"next": ["nekst"], "dogs": ["dogz"]}
    output = sit("--grade=1", "--lesson=18", tries=tries)
    assert len(lines_starting(output, "Look: next")) == 2
    assert "tricky" not in output
    assert lines_starting(output, "Tip") == [f"Tip: {lessons(1)[17].rule}"]


def test_a_lesson_may_have_words_of_all_three_kinds():
    # "Starting with wh" has "now" and "how" of another pattern, and the tricky "many".
    tries = {"when": ["wen"], "now": ["nou"], "many": ["meny"]}
    lesson = ("--grade=1", "--lesson=25")
    called = re.findall(r"Look: (\w+) .*\nThis word is tricky", spell(*lesson))
    assert called == ["many"]
    output = sit(*lesson, tries=tries)
    replies = re.findall(
        r"(?m)^(?:Nearly|Not yet).*\n(Tip|This word is tricky)?", output
    )
    assert sorted(replies) == ["", "This word is tricky", "Tip"]


def test_a_sound_alike_that_she_wrote_is_shown_in_its_own_sentence():
    output = sit("--grade=1", "--lesson=2", tries={"to": ["Two", "tu"]})
    assert lines_starting(output, '"') == [
        SECOND.rule,
        f'"two" is another word: {SENTENCES["two"]}',
    ]


def test_a_list_of_her_own_has_no_rule(save):
    output = run(save("the"), "--spell", typed=["", "thu"]).stdout
    assert "tricky" not in output
    assert "Tip" not in output


def test_a_grade_that_is_all_learned_is_revised_or_left_behind():
    has_learned(1, range(1, 31))
    assert places(sit(words=0)) == ["2.1"]
    again = spell("--grade=1", words=0)
    assert heading(again) == "Grade 1, lesson 1"
    assert "You have learned them all already!" in again


def test_a_grade_has_a_row_for_each_lesson():
    sit("--grade=1", "--lesson=2", words=3)
    skips = {word: ["skip", "quit"] for word in words_of(1, 3)}
    sit("--grade=1", "--lesson=3", tries=skips)  # Words that she has only met.
    run("--grade=1", "--lesson=1", "--player=Mia", typed=["hint"] * 3)
    rows = run("--grade=1", "--stats").stdout.splitlines()[1:]
    assert len(rows) == 30
    assert rows[0].split() == f"1 {FIRST.title} 0 of 10".split()
    assert rows[1].split() == f"2 {SECOND.title} Mia 3 of 10 (0 remembered)".split()
    assert rows[2].endswith(" Mia 0 of 10 (0 remembered)")


def test_the_course_works_wherever_a_list_does(tmp_path):
    lesson = ("--grade=1", "--lesson=1")
    assert len(run("--grade=5", "--list").stdout.splitlines()) == 300
    played = run(*lesson, "--player=Mia", typed=["skip", "m"], keyboard=True).stdout
    assert words_played(played)[0] in WORDS
    assert "There is no menu" in played
    assert "You have 10 words to learn" in run(*lesson, "--practice").stdout
    run(*lesson, "--export", tmp_path / "marks.csv")
    assert ",".join(WORDS) in (tmp_path / "marks.csv").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--grade 6", "'6' is not a grade of the course: they go from 1 to 5"),
        ("--grade 1 --lesson 0", "there is no lesson 0: the course has its own words"),
        ("--lesson 3", "--lesson needs --grade or a list: the course has its own"),
        ("--grade 1 a.txt", "grades 1 to 5 of 30 lessons each"),
        ("--grade 1 -t food", "--grade cannot be used with --theme"),
        ("--spell", "give a list, a --grade or a --theme"),
    ],
)
def test_a_bad_option_says_what_there_is(arguments, cause):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


SENTENCES = {e.word: e.clue for n in range(1, 6) for e in course_words(n, None)}


@pytest.mark.parametrize(
    ("words", "clue"),
    [
        ("their\nzzz\nxxx", SENTENCES["their"]),
        ("Their\nZzz", SENTENCES["their"]),
        ("don’t\nzzz", SENTENCES["don't"]),
        ("their: It is their dog\nzzz", "It is their dog"),
        ("May\nzzz", SENTENCES["May"]),
        ("May\nJune", SENTENCES["May"]),
        ("pain\nfromage\nbeurre\nlait", ""),
    ],
)
def test_a_word_without_a_clue_borrows_a_sentence_in_an_english_list(save, words, clue):
    first = run(save(words), "--test", "--list").stdout.splitlines()[0]
    assert first.partition("\t")[2] == clue


def test_look_and_cover_borrows_none(save):
    assert "Look: their\n" in run(save("their"), "--spell").stdout


def test_a_borrowed_sentence_tells_alternatives_apart(save):
    output = run(save("there/their"), "--test", typed=["their", "there"]).stdout
    assert "Score: 0 of 2" in output


def test_enter_picks_the_only_name_and_says_so():
    has_learned(1, [1])
    output = sit(player=None, says=[""], words=0)
    assert "Who is spelling? (Enter for Mia): " in output
    assert "Hello, Mia!" in output
    assert places(output) == ["1.2"]


def test_with_several_names_enter_asks_again():
    has_learned(1, [1])
    sit("--grade=1", player="Ana", words=1)
    output = sit(player=None, says=["", "Mia"], words=0)
    assert "Type your number or your name" in output
    assert places(output) == ["1.2"]


def test_enter_stays_with_a_nameless_child_who_has_lessons():
    sit("--grade=2", player=None, says=[""], words=10)
    sit("--grade=1", words=1)
    output = sit(player=None, says=[""], words=0)
    assert "Hello!" in output
    assert places(output) == ["2.2"]


def test_a_scripts_enter_is_still_the_nameless_player():
    has_learned(1, [1])
    assert "Hello!" in run("--spell", "--grade=1", typed=[""]).stdout


def test_practice_has_one_count_in_its_report_and_its_export(exported):
    practice = ("--grade=1", "--practice", "--player=Mia")
    assert (
        "All learned"
        in run(*practice, "--lesson=1", typed=repeat(answer_the_clue)).stdout
    )
    assert "Mia 10 of 10" in run(*practice, "--stats").stdout
    assert exported(*practice)[1].count("learned") == 10
    assert places(sit("--grade=1", words=0)) == ["1.1"]


def answer_the_clue(output):
    if output.splitlines()[-1].startswith("Play again"):
        return "y"
    return word_asked(output[output.rindex("Clue: ") :])
