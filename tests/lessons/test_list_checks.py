"""What a teacher is told about her list: likely slips, and words that sound alike."""

import pytest
from helpers import run

from snowman.lessons.preparing.words import words_to_spell
from snowman.vocabulary.entry import Entry


@pytest.fixture
def check(save):
    """Monday's check of a list, whose lines commas part. Gives the lines and notes."""

    def check(words, mode="--test"):
        result = run(save(words.replace(", ", "\n")), mode, "--list")
        assert result.returncode == 0
        return result.stdout.splitlines(), result.stderr

    return check


@pytest.mark.parametrize("mode", ["--spell", "--test", "--practice", "--no-save"])
def test_a_slip_gets_a_note_with_both_spellings(check, mode):
    _, notes = check("believe: To trust, recieve: To get, ceiling: The top", mode)
    assert '"recieve" is not in the dictionary; is "receive" meant?' in notes
    assert notes.count("not in the dictionary") == 1


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("recieve", ["receive"]),
        ("recieve, seperate, because", ["receive", "separate"]),
        ("Febuary, Monday, Because", ["February"]),
        ("to recieve a gift, friend", ["receive"]),
        ("peice/piece, friend, because", ["piece"]),
    ],
)
def test_a_slip_is_found_wherever_it_is(check, words, meant):
    _, notes = check(words, "--spell")
    assert notes.count("not in the dictionary") == len(meant)
    assert all(f'is "{word}" meant?' in notes for word in meant)


@pytest.mark.parametrize(
    "words",
    [
        "colour, favourite, centre, aeroplane, pyjamas, learnt, travelled, plough",
        "frend, becos, splot, blurk, strom, chair",  # Many are unknown.
        "wich, friend, because",  # It is too short to judge.
        "fille, maison, lettre, fleur, jardin",
        "Elefant, Hund, Katze",
        "gatto, ragazzo, cane",
    ],
)
def test_what_is_not_doubted(check, words):
    assert "dictionary" not in check(words, "--spell")[1]


def test_a_doubted_word_is_taught_and_marked_as_the_teacher_wrote_it(save):
    path = save("recieve\nfriend")
    assert "Score: 2 of 2" in run(path, "--test", typed=["recieve", "friend"]).stdout
    assert "Score: 1 of 2" in run(path, "--test", typed=["receive", "friend"]).stdout


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_a_sound_alike_borrows_a_sentence(check, case):
    lines, notes = check(case("bridal, kernel, naval, brakes, ring"))
    output = "\n".join(lines)
    for sign in ["wedding", "nut", "ships", "bike", "finger"]:
        assert sign in output
    assert "sound the same" not in notes


def test_a_month_borrows_the_sentence_of_the_month(check):
    assert " May" in check("April, May")[0][-1].partition("May")[2]


def test_a_french_list_borrows_no_sentence(check):
    assert "." not in "".join(check("pain, laid, fromage, beurre")[0]).replace(". ", "")


def test_a_word_with_two_sounds_takes_that_of_its_neighbor(check):
    lines, notes = check("bow, bough")
    assert "The actors will bow" in "\n".join(lines)
    assert notes == ""


@pytest.mark.parametrize(
    ("words", "first", "second", "remedy"),
    [
        ("caster, castor, friend", "caster", "castor", "give each a sentence"),
        ("right, wright: A maker, rite: A maker", "rite", "wright", "give each a"),
        ("girls, girl's", "girl's", "girls", "give each a sentence"),
        ("baby's, babies', friend", "babies'", "baby's", "give each a sentence"),
        ("fox's, foxes, friend", "fox's", "foxes", "give each a sentence"),
        ("flavour, flavor, friend", "flavor", "flavour", "keep just one"),
    ],
)
def test_two_words_that_still_sound_the_same_get_one_note(
    check, words, first, second, remedy
):
    _, notes = check(words)
    assert f'"{first}" and "{second}" can sound the same, so {remedy}' in notes
    assert notes.count("sound the same") == 1


@pytest.mark.parametrize(
    "words",
    [
        "bridal, bridle",
        "caster: Use caster sugar, castor: Take castor oil",
        "when, win, been, bun",
        "grey/gray, friend",
    ],
)
def test_words_that_a_child_can_tell_apart_get_none(check, words):
    assert "sound the same" not in check(words)[1]


def test_words_that_are_seen_need_no_note(check):
    assert check("caster, castor", "--spell") == (["caster", "castor"], "")


def test_each_word_knows_those_that_it_cannot_be_told_from():
    entries = [Entry(word) for word in ["girls", "girl's", "girls'", "friend"]]
    words = words_to_spell(entries, is_heard=True, encoding_is_guessed=False).words
    assert [each.sounds_like for each in words] == [
        ("girl's", "girls'"),
        ("girls", "girls'"),
        ("girls", "girl's"),
        (),
    ]
