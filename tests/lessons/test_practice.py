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
    assert "1 snowman!\nLearned 1 of 1" in output


@pytest.mark.parametrize("word", ["left", "help", "quit", "solve", "solve it", "a"])
def test_typing_the_word_wins_even_if_it_is_a_command(save, word):
    output = run("--practice", "-w", save(word), typed=[word.upper()]).stdout
    assert "You win in 1 guess!" in output
    assert "All learned! You know your word." in output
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


def answer(save, entries, *typed):
    """Practice the first of some entries, and give the replies and all the output."""
    path = save("# Snowman list: read exactly as written\n" + "\n".join(entries))
    for seed in range(50):
        arguments = (path, "--practice", "--plain", "--seed", seed)
        if words_played(run(*arguments).stdout) == [entries[0].split("\t")[0]]:
            break
    output = run(*arguments, typed=typed).stdout
    return [turn.split("\n\n")[0] for turn in output.split("(or hint): \n")[1:]], output


@pytest.mark.parametrize(
    ("word", "typed"),
    [("it's", "its"), ("we'll", "well"), ("a lot", "alot"), ("cat", "solve caat")],
)
def test_a_near_miss_is_a_miss_and_stays_in_view(save, word, typed):
    _, output = answer(save, [word], typed, "z", word)
    wrote = f"You wrote: {typed.removeprefix('solve ')}"
    assert lines_starting(output, "You wrote") == [wrote] * 3
    assert "Learned 0 of 1" in output


@pytest.mark.parametrize(
    ("word", "typed", "remark"),
    [
        ("colour/color", "color", ""),
        ("accident(ally)", "ACCIDENT", ""),
        ("it’s", "it's", ""),
        ("café", "cafe", '\nIt is spelled "café".'),
        ("February", "february", '\nIt is spelled "February".'),
        ("well-known", "well known", '\nIt is spelled "well-known".'),
    ],
)
def test_a_forgiven_answer_wins_and_is_told_the_spelling(save, word, typed, remark):
    replies, output = answer(save, [word], typed)
    assert replies == ["Yes, that's it!" + remark]
    assert "All learned! You know your word." in output


@pytest.mark.parametrize(
    ("entries", "misses"),
    [
        (["big\tgrand", "large\tGrand"], 0),
        (["big", "large"], 0),
        (["big\tgrand", "large\twide"], 1),
        (["big", "large\twide"], 1),
    ],
)
def test_another_word_that_fits_the_clue_is_free(save, entries, misses):
    replies, output = answer(save, entries, "large", "big")
    assert ("on the list too" in replies[0]) == (not misses)
    assert f"Learned {1 - misses} of 2" in output


@pytest.mark.parametrize(
    ("word", "typed", "way_out", "effect"),
    [
        ("quite", "quit", "exit", 'The word was "quite"'),
        ("edit", "exit", "quit", 'The word was "edit"'),
        ("held", "help", "?", "Type a letter to guess it"),
        ("hunt", "HINT", "/hint", "Hint: "),
    ],
)
def test_a_command_near_the_word_is_an_answer(save, word, typed, way_out, effect):
    replies, _ = answer(save, [word], typed, way_out)
    assert replies[0].startswith("That is not the word.")
    assert replies[0].endswith(f", type {way_out}")
    assert replies[1].startswith(effect)


def test_a_command_may_be_typed_full_width(save):
    replies, _ = answer(save, ["zebra"], "ｈｉｎｔ", "ｓｏｌｖｅ ｚｅｂｒａ")
    assert replies == ['Hint: The word has "z" once.', "Yes, that's it!"]


@pytest.mark.parametrize(
    ("entry", "clue"),
    [("orange\torange", "orange"), ("colour/color\tRed is a color", "Red is a blank")],
)
def test_a_clue_hides_each_alternative_unless_nothing_would_be_left(save, entry, clue):
    assert lines_starting(answer(save, [entry])[1], "Clue:") == [f"Clue: {clue}"]


def test_a_list_mostly_without_clues_points_to_spelling(save):
    assert "use --spell" in answer(save, ["ant", "bee", "cat\tIt purrs"])[1]
    assert "--spell" not in answer(save, ["ant", "cat\tIt purrs"])[1]


def test_words_that_keep_slipping_do_not_crowd_out_the_rest(practice):
    words = words_played(practice(5, ["skip", "y"] * 8))
    assert words[3:6] == words[:3]
    assert len(set(words)) == 5


def test_the_same_wrong_answer_again_is_free(save):
    replies, output = answer(save, ["cat"], "kat", "KAT")
    assert replies[1].startswith("You already tried that answer.")
    assert "Guesses: 5" not in output
