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


def test_a_test_erases_the_list_and_only_counts_its_notes(shell, save):
    path = save("Date: ______\nnecessary\nrecieve\nbecause\nthrough")
    shell.answer("$ ", f"game {path} --test --list; seq 30; game {path} --test")
    shell.expect_exact("Ready")
    before, _, after = shell.output.rpartition("\x1b[3J")
    assert "necessary" in before
    assert "2 notes on the list" in after
    assert not any(secret in after for secret in ("necessary", "recieve", "Date"))
    assert not has_the_word(shell.window)
    shell.sendline("n")
    shell.answer("$ ", "exit")


def test_spelling_erases_its_notes_with_the_first_cover(start, save):
    terminal = start(save("necessary\nnecessary"), "--spell", "--no-save")
    terminal.answer("Press Enter", "")
    terminal.expect_exact("Spell it: ")
    assert "\x1b[3J" in terminal.output
    assert not has_the_word(terminal.everything)


def test_a_result_is_put_away_with_player_too(start, save):
    terminal = start(save("necessary"), "--test", "--player=Ana")
    terminal.answer("Ready", "y")
    terminal.answer("Spell it: ", "nesesary")
    terminal.answer("Hand in", "")
    terminal.answer("put your paper away: ", "")
    terminal.finish()
    assert not has_the_word(terminal.everything)
    assert "Score" not in "".join(terminal.everything)


def test_up_recalls_no_answer(start, save):
    terminal = start(save("igloo\nsledge"), "--test", "--no-save")
    terminal.answer("Ready", "y")
    terminal.answer("Spell it: ", "igloo", "\x1b[Ax")
    terminal.answer("Hand in", "")
    terminal.expect_exact("sledge  (you wrote: x)")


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
