import pytest
from helpers import played, round_of

from snowman import commands
from snowman.view.display import Display
from snowman.view.messages import turns


def reply(secret, typed, level="easy"):
    current = round_of(played(secret), level=level)
    found = commands.play_line(typed, current)
    return f"{found.message}\n{found.spelling}".strip()


@pytest.mark.parametrize(
    ("secret", "clue", "blanked"),
    [
        ("cat", "A Cat is like other cats.", "A ___ is like other ___s."),
        ("café", "CAFE society meets in a café", "___ society meets in a ___"),
        ("ice cream", "Ice-cream, or icecream", "___, or ___"),
        ("at", "Look at that attic", "Look ___ that attic"),
        ("猫", "子猫です", "子___です"),
        ("C++?", "c is older", "___ is older"),
        ("ant", "Ants live on important plants", "___s live on important plants"),
        ("ball", "Football needs one", "Foot___ needs one"),
        ("cœur", "le coeur bat", "le ___ bat"),
        ("sunflower", "A sun-flower", "A ___"),
        ("dog", "It barks", "It barks"),
    ],
)
def test_a_clue_hides_its_word_until_the_round_ends(secret, clue, blanked):
    game = played(secret, clue=clue)
    assert turns.clue(round_of(game)) == f"Clue: {blanked}"
    game.solve(secret)
    assert turns.clue(round_of(game)) == f"Clue: {clue}"


def test_a_screen_reader_hears_the_blank():
    text = turns.clue(round_of(played("cat", clue="The cat sat on cats")))
    assert Display(plain=True).rows(text) == ["Clue: The blank sat on blank s"]


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(
    ("secret", "right", "wrong"),
    [("cat", "cat", "dog"), ("cœur", "coeur", "fleur"), ("Fuß", "fuß", "arm")],
)
def test_a_bare_word_that_fits_points_to_solve_right_or_wrong(
    level, secret, right, wrong
):
    offer = reply(secret, right, level).replace(f'"{right}"', f'"{wrong}"')
    assert offer == reply(secret, wrong, level)
    for words in ("enter a letter", "help", "solve"):
        assert words in reply(secret, wrong, level)
    assert "solve" not in reply(secret, "elephant", level)


@pytest.mark.parametrize(
    ("secret", "answer", "remark"),
    [
        ("café", "cafe", ['It is spelled "café".']),
        ("cafe", "café", ['It is spelled "cafe".']),
        ("Straße", "strasse", ['It is spelled "Straße".']),
        ("Café au lait", "CAFE\u0301-AULAIT", []),
    ],
)
def test_an_answer_with_other_accents_is_told_the_spelling(secret, answer, remark):
    assert reply(secret, f"solve {answer}").splitlines() == ["Yes, that's it!", *remark]


def test_a_ligature_counts_for_each_of_its_letters():
    assert reply("œuvre", "e") == 'Yes! The word has "e" twice.'


def test_one_letter_is_not_letters():
    assert "the word has 1 letter." in reply("a", "solve an")
