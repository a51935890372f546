"""Judging a list's language, and loading a dictionary only when one is needed."""

import sys
from unittest.mock import patch

import pytest
from helpers import run

from snowman.language import dictionaries
from snowman.language.dictionaries import ListLanguage, _dictionary
from snowman.vocabulary.course import every_lesson


def dictionaries_loaded(*arguments, typed=()):
    """How many dictionaries a whole run of the game needs."""
    with patch.object(dictionaries, "_dictionary", wraps=_dictionary) as load:
        assert run(*arguments, typed=typed).returncode == 0
    return len({call.args for call in load.call_args_list})


def test_their_library_is_imported_only_to_load_one(save):
    code = "import sys, snowman.cli; snowman.cli.main(); print(*sys.modules)"
    program = [sys.executable, "-c", code]
    modules = run(save("igloo"), "--spell", "--list", program=program).stdout.split()
    assert "snowman.language.dictionaries" in modules
    assert "spellchecker" not in modules


def test_the_plain_game_loads_none(save):
    assert dictionaries_loaded(typed=["e", "clue", "quit"]) == 0
    for entry in ["wolf(es)", "child/ren", "stop(p)ed", "amig(o/a)", "sportif, -ive"]:
        path = save(f"{entry}: Two wolves")
        assert dictionaries_loaded(path, typed=["clue", "quit"]) == 0


@pytest.mark.parametrize(
    ("words", "mode"),
    [
        ("their\nice cream\no’clock\ncafé", "--spell"),
        ("Because\nRhinoceros\nHippopotamus\ngiraffe", "--spell"),
        ("Schule\nlaufen\nschreiben", "--spell"),
        ("Paris\nBecause\nRecieve\nFriend\nPeople\nStomata", "--spell"),
        ("bridal\nbridle\ncolour\nrecieve\nbecause", "--test"),
        ("their: It is their dog\nread: I read it last week", "--test"),
        ("igloo\nsledge", "--test"),
        ("le chien: the dog\ns'il vous plaît: please", "--practice"),
    ],
)
def test_a_list_that_needs_none_loads_none(save, words, mode):
    assert dictionaries_loaded(save(words), mode, "--list") == 0


@pytest.mark.parametrize("grade", range(1, 6))
def test_the_course_loads_none(grade):
    assert dictionaries_loaded("--grade", grade, "--lesson=1", "--test", "--list") == 0


def test_an_english_list_with_endings_loads_only_english(save):
    path = save("make(ing)\nleaf(ves)\ncat")
    assert dictionaries_loaded(path, "--spell", "--list") == 1


def test_a_french_list_with_an_ending_loads_only_french(save):
    path = save("fille\ngarçon\nmaison\nécole\nchien\npetit(e)")
    assert dictionaries_loaded(path, "--spell", "--list") == 1


def test_every_lesson_of_the_course_is_taken_for_english():
    for lesson in every_lesson():
        assert ListLanguage(each.word for each in lesson.entries).is_english


@pytest.mark.parametrize(
    ("words", "is_english"),
    [
        ("their photosynthesis chlorophyll stomata xylem", True),
        ("colour centre neighbour jewellery plough", True),
        ("pain chat table fromage beurre", False),
        ("pan once come leche queso", False),
        ("Hand Kind Arm Schule laufen", False),
        ("kissa koira talo on", False),
    ],
)
def test_the_dictionaries_judge_whether_a_list_is_english(words, is_english):
    assert ListLanguage(words.split()).is_english == is_english
