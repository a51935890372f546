"""What the voice says in the course. Each speech would cut short the one before."""

import pytest
from child import has_learned, missing, reviewed, sit, words_of
from helpers import lines_starting, run

from snowman.terminal import voice
from snowman.vocabulary.course import lessons


@pytest.fixture
def said(monkeypatch):
    """Every speech, in order."""
    speeches = []
    monkeypatch.setattr(voice, "_command", lambda: ["a voice"])
    monkeypatch.setattr(voice.Voice, "say", lambda _, text: speeches.append(text))
    return speeches


def speech_with(text, said):
    [speech] = [each for each in said if text in each]
    return speech.splitlines()


def test_a_new_reader_hears_each_question(said):
    sit("--aloud", player=None, says=["Mia", "1", "m", "", "n"])
    who, grade, opening, *_, end, menu, again, goodbye = said
    assert who.startswith("Who is spelling?\nType your name.")
    assert grade.startswith("Which grade are you in?")
    assert opening.startswith(f"Hello, Mia!\nLesson 1.\n{lessons(1)[0].rule}\n")
    assert end.splitlines() == [
        "Yes, that's it!",
        "All learned! You can spell all 10 words. Well done!",
        "You have done today's work!",
        again,
    ]
    assert again == "To stop, press Enter. To go on, type Y."
    assert menu.startswith("Type a lesson's number.")
    assert goodbye == "Thanks for playing!"


def test_she_hears_which_number_is_her_name(said):
    has_learned(1, [1])
    sit("--aloud", player=None, says=["Mya", "quit"])
    assert "Mia, type 1." in said[0].splitlines()
    assert said[1].startswith("Are you Mia?")


def test_no_speech_is_cut_short_by_another_before_she_has_typed(said):
    tries = {"cat": ["kat", "hint"], "the": ["x", "y", "z", "teh"], "am": ["skip"]}
    has_learned(1, [2])
    output = sit("--aloud", "--grade=1", day=1, says=["m", "1", "n"], tries=tries)
    prompts = ("Spell it", "Copy it", "Press Enter", "Go on", "Choose")
    assert len(said) == len(lines_starting(output, prompts)) + 1  # And goodbye.


def test_a_reply_is_said_with_the_word_that_follows(said):
    sit("--aloud", "--grade=1", tries={"map": ["mab"], "hat": ["hint"]})
    tip, *dictation = speech_with("Nearly!", said)[1:]
    assert tip == f"Tip: {lessons(1)[0].rule}"
    assert dictation == ["map.", "Find our town on this map.", "map."]
    assert speech_with("Look at the word.", said)
    right = [each.splitlines() for each in said[:-2] if each.startswith("Yes")]
    assert len(right) == 11
    assert all(lines[1] == lines[3] for lines in right)


def test_back_from_the_menu_she_hears_the_word_again(said):
    tries = {word: ["menu"] for word in words_of(3, 1)}
    sit("--aloud", "--grade=3", tries=tries, says=["", "quit"])
    assert said[0] == said[1] != said[2]


def test_an_older_child_hears_only_the_words(said):
    sit("--aloud", "--grade=3", tries=missing(words_of(3, 1)[0]), says="n")
    assert len(said) == 11
    assert {each.splitlines()[0][:-1] for each in said} == set(words_of(3, 1))


def test_review_is_dictated_and_shows_no_first_letter(said):
    has_learned(3, [1])
    output = sit("--aloud", day=1, words="review")
    assert [each.splitlines()[0][:-1] for each in said[:10]] == words_of(3, 1)
    assert "(or hint)" not in output
    assert " ___" in lines_starting(output, "Clue")[0]


def test_if_the_voice_fails_in_review_the_first_letter_is_shown(said, monkeypatch):
    monkeypatch.setattr(voice.Voice, "works", lambda _: len(said) < 2)
    has_learned(1, [1])
    output = sit("--aloud", day=1)
    assert reviewed(output) == words_of(1, 1)
    assert "Clue: Find our town on this m___." in output
    assert "Look:" not in output.split("Grade 1, lesson 2")[0]


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("caster castor", 2),
        ("castor caster", 2),
        ("castor castor", 1),
        ("caster caster", 1),
        ("kaster caster", 1),
        ("castor kaster", 1),
    ],
)
def test_sound_alikes_count_once_each_in_any_order(said, save, typed, score):
    test = (save("caster\ncastor"), "--test", "--player=Ana")
    assert f"Score: {score} of 2" in run(*test, "--aloud", typed=typed.split()).stdout
    assert f"Ana: {score} of 2" in run(*test, "--stats").stdout


def test_a_grown_up_who_reads_can_tell_them_apart(save):
    output = run(
        save("caster\ncastor"), "--test", "--no-save", typed=["castor", "caster"]
    )
    assert "Score: 0 of 2" in output.stdout
