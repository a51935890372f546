"""A word to spell, on and off a real screen."""

import shutil

import pytest
from helpers import run


@pytest.fixture
def lesson(start, save):
    path = save("necessary: Water is necessary")
    return lambda *more, **sizes: start(path, "--spell", "--no-save", *more, **sizes)


def has_the_word(rows):
    return "necessary" in "".join(rows).replace(" ", "").replace(",", "")


def slip_and_come_back(terminal):
    terminal.answer("Press Enter", "")
    terminal.answer("Spell it: ", "hint")
    terminal.answer("Press Enter", "")
    terminal.answer("Spell it: ", "neccessary", "x", "y")
    terminal.answer("Copy it: ", "necessary")
    terminal.answer("Press Enter", "")
    terminal.answer("Spell it: ", "x")
    terminal.expect_exact("Spell it: ")
    terminal.send("necessary\r\r")  # Typing ahead skips the finale.
    terminal.expect_exact("Press Enter")
    terminal.expect_exact("Spell it: ")


@pytest.mark.parametrize(
    ("arguments", "sizes"),
    [([], {}), (["--color=never"], {}), ([], {"rows": 12, "columns": 40})],
)
def test_a_covered_word_is_not_even_in_the_scrollback(lesson, arguments, sizes):
    terminal = lesson(*arguments, **sizes)
    slip_and_come_back(terminal)
    assert not has_the_word(terminal.everything)
    assert "Clue: Water is ___" in terminal.window
    assert "Hello!" in terminal.everything


@pytest.mark.parametrize(
    ("arguments", "settings"), [(["--plain"], {}), ([], {"TERM": "dumb"})]
)
def test_where_nothing_can_be_erased_it_is_scrolled_away(lesson, arguments, settings):
    terminal = lesson(*arguments, **settings)
    slip_and_come_back(terminal)
    assert not has_the_word(terminal.window)
    assert "\x1b" not in terminal.output


@pytest.mark.parametrize("arguments", [[], ["--plain"]])
def test_a_word_that_is_dictated_again_is_not_in_view(lesson, arguments):
    terminal = lesson("--aloud", *arguments, SNOWMAN_VOICE=shutil.which("cat"))
    terminal.answer("Spell it: ", "x", "y", "z")
    terminal.answer("Copy it: ", "necessary")
    terminal.expect_exact("Spell it: ")
    assert not has_the_word(terminal.window)
    assert "This word will come back." in "".join(terminal.window)


@pytest.mark.parametrize(
    ("words", "first"),
    [("accident(ally)", "accident"), ("accidentally/accident", "accidentally")],
)
def test_a_learned_word_does_not_give_away_the_next_one(start, save, words, first):
    options = ("--spell", "--aloud", "--no-save", "--plain", "--seed=2")
    terminal = start(save(words), *options, SNOWMAN_VOICE=shutil.which("cat"))
    terminal.answer("Spell it: ", first)
    terminal.expect_exact("Spell it: ")
    assert "Learned 1 of 2." in terminal.window
    assert "accident" not in "".join(terminal.window)


def test_an_enter_during_the_dance_does_not_cover_the_next_word(start, save):
    terminal = start(save("cat\ndog"), "--spell", "--no-save", "--seed=2")
    terminal.answer("Press Enter", "")
    terminal.answer("Spell it: ", "cat")
    terminal.answer("Perfect!", "")
    terminal.answer("Press Enter", "quit")
    terminal.finish()
    assert "Look: dog" in terminal.window


@pytest.mark.parametrize("arguments", [[], ["--color=never"], ["--plain"]])
def test_in_the_test_an_earlier_answer_is_covered(start, save, arguments):
    terminal = start(save("igloo\nsledge"), "--test", "--no-save", *arguments)
    terminal.answer("Ready", "y")
    terminal.answer("Spell it: ", "iglu")
    terminal.expect_exact("Spell it: ")
    assert "Word 2 of 2" in terminal.window
    assert "igl" not in "".join(
        terminal.window if arguments == ["--plain"] else terminal.everything
    )


def test_the_next_child_does_not_see_the_last_ones_words(start, save):
    words = save("necessary")
    run(words, "--test", "--player=Ana", typed=["necessary"])
    terminal = start(words, "--test")
    terminal.answer("Who is spelling", "Ben")
    terminal.answer("Ready", "y")
    terminal.answer("Spell it: ", "nesesary")
    terminal.answer("Hand in", "")
    terminal.expect_exact("next child: ")
    assert has_the_word(terminal.window)
    terminal.sendline("")
    terminal.expect_exact("Who is spelling")
    assert not has_the_word(terminal.everything)


def test_notes_on_a_test_stay_until_the_first_answer_and_leave_no_trace(start, save):
    terminal = start(save("Date: ______\nigloo\nsledge"), "--test")
    terminal.expect_exact("Who is spelling")
    assert "Date: ______" in "".join(terminal.window)
    terminal.sendline("Ana")
    terminal.expect_exact("Ready")
    assert "Date" not in "".join(terminal.everything)


def test_a_result_that_is_taller_than_the_window_leaves_no_trace(start, save):
    words = [f"necessary{letter * 2}" for letter in "abcdefghijklmnopqrst"]
    terminal = start(save("\n".join(words)), "--test")
    terminal.answer("Who is spelling", "Ana")
    terminal.answer("Ready", "y")
    terminal.answer("Spell it: ", *["skip"] * len(words))
    terminal.answer("Hand in", "")
    terminal.expect_exact("to see more: ")
    assert "Score: 0 of 20" in terminal.window
    terminal.sendline("")
    terminal.expect_exact("put your paper away: ")
    assert "  necessarytt  (skipped)" in terminal.window
    terminal.sendline("")
    terminal.finish()
    assert not has_the_word(terminal.everything)


@pytest.mark.parametrize("key", "dcm")
def test_a_result_is_erased_however_it_is_left(start, save, key):
    words = [f"necessary{letter * 2}" for letter in "abcdef"]
    terminal = start(save("\n".join(words)), "--test", columns=40)
    terminal.answer("Who is spelling", "Ana")
    terminal.answer("Ready", "y")
    terminal.answer("Spell it: ", *["wrong" * 11] * len(words))
    terminal.answer("Hand in", "")
    terminal.answer("to see more: ", "")
    terminal.expect_exact("put your paper away: ")
    assert has_the_word(terminal.window)
    terminal.press(key)
    terminal.finish()
    assert not has_the_word(terminal.everything)
