import pytest
from helpers import lines_starting, run, words_played

WORDS = {"1": "ant", "2": "bee", "3": "cat", "4": "dog", "5": "elm"}


def right(output):
    """The word that goes with the latest clue."""
    return WORDS[lines_starting(output, "Clue:")[-1][-1]]


@pytest.fixture
def practice(save):
    """Practice the first few of WORDS, and give what was printed."""

    def practice(count, typed, *arguments):
        lines = [f"{word}: Number {number}" for number, word in WORDS.items()]
        path = save("\n".join(lines[:count]))
        return run(path, "--practice", *arguments, typed=typed).stdout

    return practice


@pytest.mark.parametrize(
    "slip", [["hint", right], ["xx", right], ["solve x", right], [*"jkqvxyz"]]
)
def test_a_slipped_word_comes_back_after_two_others(practice, slip):
    words = words_played(practice(5, [*slip, *["y", right] * 5]))
    assert len(words) == 6
    assert words[3] == words[0]


@pytest.mark.parametrize(
    "typed", [["z", "q"], ["clue"], ["3", "", "\x1b[A\x1b[B", "кот"]]
)
def test_wrong_letters_the_clue_and_junk_are_no_slip(practice, typed):
    output = practice(1, [*typed, right])
    assert "wins without help 1.\nLearned 1 of 1" in output


@pytest.mark.parametrize("word", ["left", "help", "quit", "solve", "solve it", "a"])
def test_typing_the_word_wins_even_if_it_is_a_command(save, word):
    output = run("--practice", "-w", save(word), typed=[word.upper()]).stdout
    assert "You win in 1 guess!" in output
    assert "All learned! You can spell your word." in output
    assert "Play again" not in output


def test_unmet_words_come_before_old_slips(practice):
    [slipped] = words_played(practice(3, ["hint", right], "--player=Ana"))
    assert words_played(practice(3, [right, "y"] * 3, "--player=Ana"))[-1] == slipped


def test_with_no_list_it_plays_the_slips_of_every_level():
    ana = ("--player", "Ana")
    assert "no slips to practice" in run("--practice", *ana).stdout
    lost = run("-d", "hard", *ana, typed=["hint"] * 26).stdout
    [line] = run("--practice", "--list", *ana).stdout.splitlines()
    word = line.split("\t")[0]
    assert f'"{word}"' in lost
    assert run("--practice", "--list", "-d", "easy", *ana).stdout == ""
    output = run("--practice", *ana, typed=[word]).stdout
    assert lines_starting(output, "Learned") == ["Learned 1 of 1 [*]"]
    result = run("--practice", "--list", *ana)
    assert (result.stdout, result.returncode) == ("", 0)
    assert "no words still to learn" in result.stderr


def test_a_long_list_has_a_track_that_fits(save):
    words = save("\n".join(f"a{n}" for n in range(40)))
    output = run("--practice", "-w", words, typed="ayayay").stdout
    assert lines_starting(output, "Learned")[-1] == f"Learned 3 of 40 [*{'.' * 19}]"


def test_a_seed_gives_one_order_whatever_the_record(save):
    def first_word(player):
        options = ("--practice", "--seed", "1", "--player", player)
        output = run(save("cat\ndog\nhen"), *options, typed=["hint"] * 3).stdout
        return lines_starting(output, "You win")

    assert first_word("Ana") == first_word("Ana") == first_word("Ben") != []


def test_the_cheer_is_green_and_its_picture_is_never_wrapped(save):
    options = ("--practice", "--color=always")
    output = run(save("cat"), *options, typed=["cat"], COLUMNS="20").stdout
    assert " * (  :  ) * (  :  ) * (  :  ) *\n\x1b[32mAll learned!" in output
