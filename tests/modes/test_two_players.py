import pytest
from helpers import lines_starting, run


def play(*typed):
    result = run("--two-player", typed=typed)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_each_round_has_a_new_secret():
    first = ["Ice cream", "ice cream", "Cold", "solve icecream"]
    output = play(*first, "y", "owl", "owl", "", "clue", "quit")
    before, after = output.split("Guess a letter", 1)
    assert before.endswith("Word: _ _ _   _ _ _ _ _\n")
    assert "cream" not in before
    assert "Cold" not in before
    assert 'The word was "Ice cream".\nClue: Cold' in after
    assert "no clue" in after
    assert 'The word was "owl"' in after


@pytest.mark.parametrize(
    ("mistake", "explanation"),
    [
        (["123"], "has no letters"),
        ([""], "has no letters"),
        (["x" * 61], "longer than 60"),
        (["ca\x1b[Dt"], "control"),
        (["cat", "cot"], "did not match"),
        (["cat", ""], "did not match"),
    ],
)
def test_a_bad_secret_is_explained_and_asked_for_again(mistake, explanation):
    output = play(*mistake, "owl", "owl", "")
    assert explanation in output
    assert "\x1b" not in output
    assert lines_starting(output, "Word:") == ["Word: _ _ _"]


def test_a_bad_clue_does_not_cost_the_secret():
    output = play("owl", "owl", "x" * 201, "It hoots", "clue")
    assert "longer than 200" in output
    assert "Clue: It hoots" in output


@pytest.mark.parametrize("typed", [[], ["owl"], ["owl", "owl"]])
def test_input_may_end_at_any_prompt(typed):
    assert play(*typed).endswith(": \nThanks for playing!\n")


@pytest.mark.parametrize(
    ("level", "guess", "scores"),
    [
        ("easy", "a", "Player 2: won 1 of 1."),
        ("easy", "hint", "Player 2: won 1 of 1 (1 with help)."),
        ("starter", "a", "Player 2: won 1 of 1."),
    ],
)
def test_the_scores_tell_a_win_with_help_apart(level, guess, scores):
    output = run("--two-player", "-d", level, typed=["a", "a", "", guess]).stdout
    assert scores in output.splitlines()


def turn(*guesses):
    return ["a", "a", "", *guesses, "y"]


@pytest.mark.parametrize(
    ("turns", "verdict"),
    [
        (["a", "skip"], ["Player 2 is the winner, 1 to 0!"]),
        (["skip", "a", "a", "a"], ["Player 1 is the winner, 2 to 1!"]),
        (["hint", "a"], ["Player 1 is the winner, with less help!"]),
        (["a", "a"], ["It's a tie, 1 to 1!"]),
        (["a", "skip", "a"], []),
        ([], []),
    ],
)
def test_after_equal_turns_the_winner_is_named(turns, verdict):
    lines = play(*(line for guess in turns for line in turn(guess))).splitlines()
    assert [line for line in lines if "winner" in line or "a tie" in line] == verdict


@pytest.mark.parametrize(
    ("typed", "word", "times_asked"),
    [
        (["elefant", "elefant", "", "elephant", "elephant"], "elephant", 1),
        (["big elefant", "big elefant", "what", "y"], "big elefant", 2),
        (["colour", "colour"], "colour", 0),
        (["xqzzyk", "xqzzyk"], "xqzzyk", 0),
    ],
)
def test_a_secret_that_may_be_a_slip_is_asked_about_unseen(typed, word, times_asked):
    output = run("--two-player", typed=[*typed, "", "quit"], keyboard=True).stdout
    before, after = output.split("Guess a letter")
    assert before.count("Keep it?") == times_asked
    assert "ele" not in before
    assert f'The word was "{word}"' in after


def test_a_script_is_not_asked_about_its_secret():
    assert 'The word was "elefant"' in play("elefant", "elefant", "", "quit")
