"""The end of a lesson at a terminal: the map, `Go on`, and the menu."""

import pytest
from child import has_learned, missing, places, sit, words_of
from helpers import lines_starting, run, saved

NARROW_MAP = r"""Your map of grade 1: 2 of 30 snowmen
\^/ _n_
(") (")          *       *       *
(:) (:) (:)  *       *       *       *
~1~~~2~~[3]~~4~~~5~~~6~~~7~~~8~~~9~~~10~
"""


def ending(output):
    return output[output.rindex("All learned") :]


def test_a_lesson_ends_on_the_map_and_y_starts_the_next():
    output = sit("--grade=1", says=["what", "y", "/y", ""])
    assert places(output) == ["1.1", "1.2", "1.3"]
    assert lines_starting(output, "Your map") == [
        f"Your map of grade 1: {count} of 30 snowmen" for count in (1, 2, 3)
    ]
    assert "today's work!\nNext is grade 1, lesson 2: Short i\nGo on" in output
    assert "Type y to go on, or press Enter to stop." in output
    assert output.count("Thanks for playing!") == output.count("Hello") == 1
    assert "snowman -" not in output


def test_she_goes_on_even_if_nothing_is_saved():
    output = sit("--grade=1", "--no-save", says="yn")
    assert places(output) == ["1.1", "1.2"]
    assert "2 of 30 snowmen" in output


def test_a_script_meets_no_map_no_menu_and_no_question():
    output = sit("--grade=1", keyboard=False, says="y", tries={"cat": ["menu"]})
    assert "There is no menu" in output
    assert ending(output).splitlines()[1:] == ["Thanks for playing!"]


def test_the_map_tells_begun_from_learned_from_remembered():
    has_learned(1, [1])
    sit(day=1, words="review")
    sit(day=8, says="y", words=21)
    menu = {word: ["menu", "quit"] for word in words_of(1, 3)}
    assert NARROW_MAP in sit(day=8, tries=menu, says=[""], COLUMNS="40")
    plain = sit("--plain", day=8, tries=menu, says=[""])
    assert lines_starting(plain, "Lesson") == [
        "Lesson 1: remembered.",
        "Lesson 2: learned.",
        "Lesson 3: begun.",
        "Lessons 4 to 30: not begun.",
    ]


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.parametrize(("grade", "number"), [(2, 12), (4, 30), (5, 30)])
def test_an_ending_fits_24_rows(columns, grade, number):
    place = (f"--grade={grade}", f"--lesson={number}", "--no-save")
    tries = missing(*words_of(grade, number))
    output = sit(*place, tries=tries, COLUMNS=str(columns))
    top = "Your map" if grade == 5 else "All learned"  # A party takes some room.
    rows = output[output.index(top) :].splitlines()[:-1]
    assert rows[-1].startswith("Go on")
    assert len(rows) <= 24
    assert max(map(len, rows)) <= columns


@pytest.mark.parametrize(("slips", "is_offered"), [(5, False), (6, True)])
def test_after_mostly_slips_the_grade_below_is_offered(slips, is_offered):
    output = sit("--grade=3", tries=missing(*words_of(3, 1)[:slips]), says="e")
    assert ("Type e for easier grade 2." in output) == is_offered
    assert places(output) == (["3.1", "2.1"] if is_offered else ["3.1"])


def test_the_slips_of_an_earlier_sitting_count_but_not_once_she_knows_the_words():
    sit("--grade=3", tries=missing(*words_of(3, 1)), words=15)
    assert "easier" in sit("--grade=3")
    assert "easier" not in sit("--grade=3", "--lesson=1")


def test_nothing_is_offered_below_grade_1():
    assert "easier" not in sit("--grade=1", tries=missing(*words_of(1, 1)))


@pytest.mark.parametrize(
    ("choice", "place"),
    [
        ("12", "1.12"),
        ("Lesson 30", "1.30"),
        ("grade 3", "3.5"),
        ("g2", "2.1"),
        ("Grade 4, lesson 7", "4.7"),
    ],
)
def test_the_menu_changes_the_lesson_or_the_grade(choice, place):
    has_learned(3, [4])
    output = sit("--grade=1", says=["m", choice], words=10)
    assert places(output) == ["1.1", place]


@pytest.mark.parametrize("choice", ["0", "31", "grade 6", "grade", "g 12", "cat", "."])
def test_the_menu_says_what_it_takes_and_enter_goes_back(choice):
    output = sit("--grade=1", says=["menu", choice, "", "n"])
    assert "Type a lesson from 1 to 30, or a grade" in output
    assert len(lines_starting(output, "Go on")) == 2
    assert places(output) == ["1.1"]


def test_the_menu_opens_at_any_word_and_a_slip_before_it_is_kept():
    tries = {word: ["help", "zzz", "menu"] for word in words_of(1, 1)}
    output = sit("--grade=1", tries=tries, says=["2"], words=1)
    assert "  menu        see your map" in output
    assert "You are at grade 1, lesson 1: Short a" in output
    assert "All learned" not in output
    assert places(output) == ["1.1", "1.2"]
    assert saved("origin, ending") == [("course:1.1", "open"), ("course:1.2", "won")]


def test_the_menu_opens_in_review():
    has_learned(1, [1])
    output = sit(day=1, tries={"map": ["menu"]}, says=["9"], words=2)
    assert places(output) == ["1.9"]


def test_the_end_of_a_grade_leads_to_the_next():
    has_learned(1, [29])
    output = sit(says="y", words=10)
    assert "You have reached the end of grade 1!" in output
    assert places(output) == ["1.30", "2.1"]


def test_the_end_of_grade_5_is_celebrated_and_revising_it_is_not():
    has_learned(5, range(1, 29))
    first, last, revision = sit(says="yy").split("Go on")[:3]
    assert "reached the end" not in first + revision
    assert "30 of 30 snowmen" in last
    assert "reached the end of the course" in last
    assert places(revision) == ["5.1"]


def test_after_no_the_next_child_has_her_turn(save):
    for name in ("Ana", "Ben"):
        run(save("hen"), "--spell", "--player", name, typed=["skip"])
    output = sit("--grade=1", player=None, says=["1", "n", "", "2", "quit"])
    assert lines_starting(output, "Hello") == ["Hello, Ana!", "Hello, Ben!"]
    assert places(output) == ["1.1", "1.1"]
