"""Whole games, with the guesses piped in."""

import re
import sys

import pytest
from helpers import command, lines_starting, run, words_played

from snowman.vocabulary.bank import bundled_words


@pytest.fixture
def carrot(save):
    """Play from a list that has only "carrot" in it."""
    path = save("carrot: An orange root\n")
    return lambda typed, *arguments, **more: run(
        "-w", path, *arguments, typed=typed, **more
    )


def test_a_won_round(carrot):
    result = carrot([*"ardcot", "n"])
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Read 1 word from your list. Check with --list.\n")
    assert (
        "\nRemaining Incorrect Guesses: 6\n"
        "Letters Guessed: a, r, d\n"
        "Word: _ a r r _ _\n"
        "Guess a letter"
    ) in result.stdout
    assert len(lines_starting(result.stdout, "Word:")) == 7
    assert result.stdout.splitlines()[-7:] == [
        "Word: c a r r o t",
        "",
        'You win in 6 guesses! The word was "carrot".',
        "Clue: An orange root",
        "You have saved 1 snowman!",
        "Play again? (y/n): ",
        "Thanks for playing!",
    ]


@pytest.mark.parametrize(
    ("arguments", "misses"), [([], 7), (["-d", "hard"], 4), (["-dhard", "-g2"], 2)]
)
def test_a_lost_round(carrot, arguments, misses):
    output = carrot("bdefghi"[:misses], *arguments).stdout
    counts = [int(line[-1]) for line in lines_starting(output, "Remaining")]
    assert counts == list(range(misses, -1, -1))
    assert '\nYou lose this time. The word was "carrot".\nClue: An orange' in output


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["solve carrot"], "in 1 guess!"),
        (["solve parrot", "solve PARROT", "solve x", " SOLVE Carrot"], "in 2 guesses!"),
        (["hint", "a", "a", "solve carrot"], "in 2 guesses, with 1 hint!"),
        (["clue", *["HINT"] * 5], "in 0 guesses, with 5 hints and the clue!"),
    ],
)
def test_a_win_counts_guesses_and_names_help(carrot, typed, message):
    assert f"\nYou win {message}" in carrot(typed).stdout


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        *[(text, "enter a letter.* help") for text in ["3", "carrot", ""]],
        ("\x1b[2J", "enter a letter"),
        (" D ", 'already played "d"'),
        ("я", "another alphabet"),
        ("solve", "then your answer"),
        ("solve car", "has 6 letters"),
        ("letters", "^Letters Guessed: d$"),
        ("LEFT", "^Remaining Incorrect Guesses: 6$"),
        ("clue", "^Clue: An orange root$"),
    ],
)
def test_a_line_that_is_no_move_gets_one_line_and_is_free(carrot, typed, reply):
    output = carrot(["d", typed, "left"]).stdout
    answer, left = re.split("Guess a letter.*\n", output)[2:4]
    assert re.search(reply, answer)
    assert answer.count("\n") == 1
    assert left == "Remaining Incorrect Guesses: 6\n"
    assert "\x1b" not in output


@pytest.mark.parametrize("typed", ["help", "?"])
def test_help_lists_the_commands(carrot, typed):
    listed = [line.split()[0] for line in lines_starting(carrot([typed]).stdout, "  ")]
    assert {"hint", "clue", "solve", "letters", "left", "help", "quit,"} <= set(listed)


def test_a_word_without_a_clue_says_so(save):
    output = run("-w", save("hint"), typed=["clue", *"hint"]).stdout
    assert "no clue" in output
    assert "You win in 4 guesses!" in output


@pytest.mark.parametrize("typed", [["quit", "a"], [" EXIT ", "a"], []])
def test_leaving_shows_the_word(carrot, typed):
    result = carrot(typed)
    assert result.returncode == 0
    assert result.stdout.endswith('The word was "carrot".\nThanks for playing!\n')
    assert result.stdout.count("Word:") == 1


@pytest.mark.parametrize("answer", ["n", "no", "q", "quit", " EXIT ", "/quit"])
def test_ways_to_stop_at_play_again(carrot, answer):
    output = carrot(["solve carrot", answer, "y"]).stdout
    assert output.endswith("snowman!\nPlay again? (y/n): \nThanks for playing!\n")


def test_replay_and_the_tally(carrot):
    win = "solve carrot"
    typed = [win, "maybe", "", "Y", "hint", win, " yes ", "z", "y", win, "NO", win]
    output = carrot(typed, "-g", "1").stdout
    assert len(lines_starting(output, "Play again")) == 6
    assert lines_starting(output, "You have") == [
        "You have saved 1 snowman!",
        "You have saved 2 snowmen! 2 in a row!",
        "You have saved 2 snowmen so far.",
        "You have saved 3 snowmen!",
    ]


@pytest.mark.parametrize("program", [[command()], [sys.executable, "-m", "snowman"]])
@pytest.mark.parametrize(("arguments", "level"), [([], "easy"), (["-dhard"], "hard")])
def test_a_round_from_the_bank_shows_its_theme(program, arguments, level):
    output = run(*arguments, typed=["hint"] * 26, program=program).stdout
    themes = {entry.word: entry.theme for entry in bundled_words(level)}
    [word] = words_played(output)
    assert f"\nTheme: {themes[word]}\nRemaining" in output


def test_a_seed_gives_the_same_words_however_they_are_played():
    def first_words(seed, one_round):
        return words_played(run("--seed", seed, typed=one_round * 5).stdout)[:5]

    by_hints = first_words("class 4", ["hint"] * 26 + ["y"])
    assert len(set(by_hints)) == 5
    assert by_hints == first_words("class 4", [*"qzjxvk", *["hint"] * 26, "yes"])
    assert by_hints != first_words("class 5", ["hint"] * 26 + ["y"])


def test_list_prints_the_pool_and_puts_notes_on_standard_error(save):
    result = run("--list", "-w", save("Week 3:\nCafé: A place\nice cream"))
    assert (result.returncode, result.stdout) == (0, "Café\tA place\nice cream\n")
    assert result.stderr.endswith('line 1: "Week 3:" is not played: it is a title\n')


def test_the_listed_bank_can_be_played_as_a_list(save):
    listed = run("--list", "-d", "hard", "-t", "Winter").stdout
    assert "\nblizzard\t" in listed
    assert run("--list", "-w", save(listed)).stdout == listed


def test_an_unusable_list_exits_2(save):
    result = run("-w", save(b"%PDF-1.7", "week.pdf"))
    assert (result.returncode, result.stdout) == (2, "")
    assert "week.pdf: this is a PDF" in result.stderr


def test_a_win_is_green_and_a_loss_red(carrot):
    output = carrot(["solve carrot", "y", "z"], "-g1", "--color=always").stdout
    assert "\x1b[32mYou win" in output
    assert "\x1b[1m\x1b[31mYou lose" in output


def test_plain_has_no_picture_no_color_and_no_underscores(carrot):
    output = carrot(["r", "z", "solve carrot"], "--plain", FORCE_COLOR="1").stdout
    assert not set(output) & set("\x1b_|#")
    assert 'Yes! The word has "r" twice.' in output
    assert "Word: blank, blank, r, r, blank, blank" in output
    assert 'There is no "z".' in output


def test_a_whole_game_fits_40_columns(carrot):
    typed = ["help", "3", "я", "solve x", "clue", *"bdefghi", "?", "y", *["hint"] * 5]
    output = carrot(typed, COLUMNS="40").stdout
    assert "You lose" in output
    assert "You win" in output
    assert max(map(len, output.splitlines())) <= 40


@pytest.mark.parametrize("level", ["starter", "easy", "hard"])
def test_a_whole_listed_level_reads_back_without_a_note(save, level):
    listed = run("--list", "-d", level).stdout
    result = run("--list", save(listed))
    assert (result.stdout, result.stderr) == (listed, "")


def test_skip_loses_the_round_and_the_game_goes_on(carrot):
    output = carrot(["a", "skip", "y", "solve carrot"]).stdout
    assert "Guesses: 0\nLetters Guessed: a\nWord: _ a _ _ _ _\n\nYou lose" in output
    assert "You have saved 1 snowman!" in output


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        (["carrot"], "Yes, that's it!"),
        (["parrot"], "That is not the word."),
        (["carrots"], "Type solve and then your answer"),
        (["carrot", "left"], "Type solve and then your answer"),
    ],
)
def test_solve_alone_answers_with_the_word_just_typed(carrot, typed, reply):
    turns = carrot([*typed, "solve"]).stdout.split("hint): \n")
    assert turns[len(typed) + 1].startswith(reply)


@pytest.mark.parametrize(("keyboard", "rounds"), [(True, 2), (False, 1)])
def test_enter_plays_again_only_at_a_terminal(carrot, keyboard, rounds):
    output = carrot(["solve carrot", "", "solve carrot"], keyboard=keyboard).stdout
    assert output.count("You win") == rounds


@pytest.mark.parametrize("word", ["face", "skip", "help"])
def test_at_starter_the_word_wins_and_a_wrong_one_is_free(save, word):
    typed = ["fish", "solve", word.upper()]
    output = run(save(word), "-d", "starter", typed=typed, keyboard=True).stdout
    assert "It is not that word." in output
    assert "You win in 1 guess!" in output
    assert "Your games are saved.\n" in output
    assert "sqlite" not in output


def test_the_starter_tally_has_no_zeros(carrot):
    typed = ["skip", "y", "hint", "carrot", "y", "carrot", "y", "skip"]
    assert lines_starting(
        carrot(typed, "-dstarter").stdout, ("You can", "You have")
    ) == [
        "You can save the next snowman!",
        "You have saved 1 snowman!",
        "You have saved 2 snowmen! 2 in a row!",
        "You have saved 2 snowmen so far.",
    ]


def test_at_a_terminal_the_notes_on_a_list_are_only_counted(save):
    path = save("cat\n" * 13)
    counted = "snowman: 12 notes on the list, which --list will show\n"
    assert run(path, keyboard=True).stderr == counted
    assert "line 2: " in run(path).stderr
    assert "line 2: " in run(path, "--list", keyboard=True).stderr


@pytest.mark.parametrize(("keyboard", "wins"), [(True, 1), (False, 0)])
def test_at_a_terminal_enter_answers_with_the_word_just_typed(carrot, keyboard, wins):
    output = carrot(["carrot", ""], keyboard=keyboard).stdout
    assert output.count('\nPress Enter to try "carrot". ') == wins
    assert output.count("You win in 1 guess") == wins


def test_enter_answers_only_straight_after_the_word(carrot):
    assert "You win" not in carrot(["carrot", "left", ""], keyboard=True).stdout


@pytest.mark.parametrize(
    ("typed", "is_pointed_to"), [("z", True), (["clue", "z"], False)]
)
def test_the_prompt_and_the_last_chance_point_to_an_unseen_clue(
    carrot, typed, is_pointed_to
):
    *_, last_turn = carrot(typed, "-g2").stdout.split('There is no "z".')
    assert ("Type clue." in last_turn) == is_pointed_to
    assert ("Guess a letter (or clue, hint)" in last_turn) == is_pointed_to


def test_a_slash_makes_a_command_even_of_the_word(save):
    assert "You lose" in run(save("skip"), "-dstarter", typed=["/skip"]).stdout


@pytest.mark.parametrize(
    "arguments",
    ["-d starter", "-d hard", "-t trees --practice", "-t trees --spell", ""],
)
def test_other_words_have_no_par(small_bank, save, arguments):
    themes = {"starter/trees": "ash", "easy/trees": "ash", "hard/trees": "elm"}
    small_bank(themes, {"ash": 2})
    typed = ["", "solve ash", "solve elm"]
    output = run(*arguments.split() or [save("ash")], typed=typed).stdout
    assert "You win" in output
    assert not lines_starting(output, "Par")


@pytest.mark.parametrize("word", ["parrot", "carrot", "barrel"])
def test_a_word_that_fits_the_board_is_offered(carrot, word):
    reply, after = carrot(["a", "r", word, "solve"]).stdout.split("hint): \n")[3:5]
    assert reply.startswith(f'Type solve to try "{word}". Or enter a letter, or type')
    assert not after.startswith("Type solve and then your answer")


@pytest.mark.parametrize(
    ("before", "word", "why"),
    [
        ("", "aquarium", "That has 8 letters, but the word has 6."),
        ("ar", "marble", 'Letter 4 of the word is "r".'),
        ("ar", "larrea", 'The word has no other "a".'),
        ("arp", "parrot", 'The word has no "p".'),
        (["solve parrot"], "Parrot", "It is not that word."),
        (["hint"], "parrot", 'Letter 1 of the word is "c".'),
        ("", "морков", "It is not that word."),
    ],
)
def test_a_word_that_does_not_fit_is_told_why_and_is_free(carrot, before, word, why):
    typed = [*before, "left", word, "solve", "left"]
    replies = carrot(typed).stdout.split("hint): \n")[len(before) + 1 :]
    assert replies[1].startswith(f"{why}\nPlease enter a letter, or type help.\n")
    assert replies[2].startswith("Type solve and then your answer")
    assert replies[3] == replies[0]


def test_a_word_that_is_written_out_fits_its_ligature(save):
    assert "You win" in run(save("Straße"), typed=["s", "strasse", "solve"]).stdout


@pytest.mark.parametrize("word", ["exit", "skip", "hint", "solve"])
def test_a_command_that_is_the_secret_is_a_bare_word(save, word):
    output = run(save(word), typed=[word, ""], keyboard=True).stdout
    assert f'Press Enter to try "{word}".' in output
    assert "You win in 1 guess!" in output


def test_without_colorama_one_line_says_how_to_get_it():
    script = (
        "import runpy, sys; sys.modules['colorama'] = None; "
        "runpy.run_module('snowman', run_name='__main__')"
    )
    result = run(program=[sys.executable, "-c", script])
    [line] = result.stderr.splitlines()
    assert line.endswith(" -m pip install colorama")
    assert result.returncode == 2
