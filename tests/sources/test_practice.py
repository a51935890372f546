import pytest
from helpers import finish, lines_starting, memory, run

from snowman.entry import Entry
from snowman.options import Options
from snowman.sources.practice import Practice
from snowman.view import progress
from snowman.view.look import Look


def practice(words, *, in_use=True):
    entries = [Entry(word, "A clue") for word in words.split()]
    rules = Options(practice=True).rules
    return Practice(entries, rules, memory(in_use=in_use), None, only_slips=False)


@pytest.mark.parametrize("slip", [["hint"], ["xx"], ["solve x"], "jkqvxyz"])
def test_a_slipped_word_comes_back_after_two_others(slip):
    source = practice("ant bee cat dog elm", in_use=False)
    words = [finish(source, *slip).game.secret]
    while not source.is_used_up():
        words.append(finish(source).game.secret)
    assert len(words) == 6
    assert words[3] == words[0]


@pytest.mark.parametrize(
    "typed", [["z", "q"], ["clue"], ["3", "", "\x1b[A\x1b[B", "кот"]]
)
def test_wrong_letters_the_clue_and_junk_are_no_slip(typed):
    source = practice("cat")
    assert not finish(source, *typed).game.clue_used
    assert source.is_used_up()


@pytest.mark.parametrize("word", ["left", "help", "quit", "solve", "solve it", "a"])
def test_typing_the_word_wins_even_if_it_is_a_command(save, word):
    output = run("--practice", "-w", save(word), typed=[word.upper()]).stdout
    assert "You win in 1 guess!" in output
    assert "All learned! You can spell your word." in output
    assert "Play again" not in output


def test_unmet_words_come_before_old_slips():
    slipped = finish(practice("ant bee cat"), "hint").game.secret
    source = practice("ant bee cat")
    assert [finish(source).game.secret for _ in range(3)][-1] == slipped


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


def test_the_cheer_is_green_and_its_picture_is_never_wrapped():
    party, cheer = map(Look(color=True, width=20).message_rows, progress.celebration(2))
    assert len(party) == 4
    assert cheer[0].startswith("\x1b[32mAll learned!")
