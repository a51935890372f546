import pytest
from helpers import lines_starting, run, saved
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

COVER = ""


def copy(output):
    """The word that was last shown, as a child with a good memory would type it."""
    return lines_starting(output, "Look: ")[-1].removeprefix("Look: ").split("   ")[0]


@pytest.fixture
def spell(save):
    def spell(words, typed, *arguments, **more):
        result = run(save(words), "--spell", *arguments, typed=typed, **more)
        assert result.returncode == 0
        return result.stdout

    return spell


def reply_to(number, output):
    return output.split("Spell it: \n")[number].split("\n\n")[0]


def test_a_perfect_speller_learns_a_list_in_one_go(spell):
    words = "February\ndon't\naccident(ally)\nI\nleft\nquit\ntheir: It is their dog"
    output = spell(words, [COVER, copy] * 8)
    assert len(lines_starting(output, "Look: ")) == 8
    assert "Look: their   (It is their dog)\nPress Enter" in output
    assert "Learned 8 of 8" in output
    assert "All learned! You can spell all 8 words." in output
    assert "Play again" not in output


@pytest.mark.parametrize("arguments", [[], ["--plain"], ["-d", "starter"]])
def test_nothing_tells_the_letters_or_their_number(spell, arguments):
    output = spell("their: It is their dog", [COVER, "solve", "letters"], *arguments)
    writing = output.split("Press Enter")[1].split("The word was")[0]
    assert "Remaining Incorrect Guesses: 3" in writing
    assert lines_starting(writing, "Clue: It is ")
    for secret in ("their", "Word:", "5", "Choose from"):
        assert secret not in writing


def test_at_a_terminal_it_speaks_of_tries_and_not_of_guesses(spell):
    typed = [COVER, "kat", "left", "solve", "cat", COVER, "cat"]
    output = spell("cat", typed, "--no-save", keyboard=True)
    assert [line[-1] for line in lines_starting(output, "Tries left")] == list("3223")
    assert lines_starting(output, ("You win", "Now you")) == [
        "Now you have it, and you saved him.",
        'You win! You spelled "cat" on the first try.',
    ]
    assert "guess" not in output.lower()


def test_a_clue_that_is_just_the_word_is_left_out(spell):
    assert "Clue" not in spell("orange\torange.\nred\tred.", [COVER, "clue"])


@pytest.mark.parametrize(
    ("word", "typed", "kept", "advice"),
    [
        ("separate", "seperate", "s e p _ r a t e", "with the blanks filled in"),
        ("necessary", "necesary", "n e c e s _ a r y", "with the blanks filled in"),
        ("necessary", "neccessary", "n e c e s s a r y", "1 letter too many"),
        ("friend", "freind", "f r i _ n d", "Check the order"),
        ("February", "february", "F e b r u a r y", "needs a capital letter"),
        ("don't", "dont", "d o n _ t", "needs an apostrophe"),
        ("its", "it's", "i t s", "Take out an apostrophe"),
        ("don't", "do'nt", "d o n _ t", "Nearly! Check the order."),
        ("a lot", "alot", "a _ l o t", "needs a space"),
        ("co-op", "co op", "c o _ o p", "Take out a space. It needs a hyphen"),
        ("café", "cafe", "c a f _", "Check the accent"),
        ("because", "becase.", "b e c a _ s e", "with the blanks filled in"),
        ("οδός", "οδόσ", "ο δ ό _", "Nearly! The last letter of a word has its own"),
        ("שלום", "שלומ", "ש ל ו _", "Nearly! The last letter of a word has its own"),
        ("cat", "x", "_ _ _", "Not yet."),
    ],
)
def test_a_wrong_try_keeps_what_was_right(spell, word, typed, kept, advice):
    output = spell(f"{word}\nzzz", [COVER, typed], "--seed=2")
    assert copy(output) == word
    assert f"Guesses: 2\nYou wrote: {typed}\nWord: {kept}\nSpell it" in output
    assert advice in reply_to(1, output)
    assert ("accent" in reply_to(1, output)) == ("accent" in advice)


def test_the_same_try_again_is_free_but_a_new_capital_is_a_new_try(spell):
    typed = [COVER, "new york", "new york", "New york"]
    output = spell("New York\nzzz", typed, "--seed=2")
    assert reply_to(2, output).startswith("You tried that.")
    assert reply_to(3, output) == "Nearly! It needs a capital letter. One more try!"


def test_a_shared_clue_hides_every_alternative(spell):
    output = spell("accident(ally): It was an accident", [COVER, copy] * 2)
    assert lines_starting(output, "Clue") == ["Clue: It was an ___"] * 2


def test_capitals_are_forgiven_when_every_line_has_one(spell):
    assert "All learned" in spell("Cat\nDog", [COVER, lambda o: copy(o).lower()] * 2)


@pytest.mark.parametrize(("arguments", "tries"), [([], 3), (["-g", "1"], 1)])
def test_after_the_last_try_the_word_is_copied(spell, arguments, tries):
    typed = [COVER, *"xyz"[:tries], "cot", "hint", "cat", COVER, "cat"]
    output = spell("cat", typed, *arguments, "--player=Ana")
    assert len(lines_starting(output, "Copy it")) == 3
    assert 'It is spelled "cat". Copy it once.' in output
    assert "You lose" not in output
    assert [line[:14] for line in lines_starting(output, "Learned")] == [
        "Learned 0 of 1",
        "Learned 1 of 1",
    ]
    assert saved("mode, ending") == [("spell", "lost"), ("spell", "won")]


@pytest.mark.parametrize("stumble", [["kat"], ["hint"], ["kat", "cot"]])
@pytest.mark.parametrize("way_out", [["quit"], []])
def test_a_slip_is_kept_however_the_game_ends(spell, stumble, way_out):
    spell("cat", [COVER, "cat"], "--player=Ana")
    output = spell("cat", [COVER, *stumble, *way_out], "--player=Ana")
    assert "Words to try again: cat" in output
    assert saved("ending") == [("won",), ("open",)]
    assert spell("cat", [], "--list", "--player=Ana") == "cat\n"


def test_a_slip_is_kept_after_ctrl_c(spell, save):
    def ctrl_c(_):
        assert saved("ending, mistakes") == [("open", "kat")]
        return "cat"

    spell("cat", [COVER, "kat", ctrl_c], "--player=Ana")
    assert saved("ending, mistakes") == [("won", "kat")]


def test_a_word_that_was_only_looked_at_leaves_no_trace(spell):
    spell("cat", [COVER, "quit"], "--player=Ana")
    assert "There is no record" in spell("cat", [], "--stats")


def test_leaving_instead_of_copying_is_still_a_slip(spell):
    output = spell("cat", [COVER, "Kat s", "quit"], "-g1", "--player=Ana")
    assert "Words to try again: cat" in output
    assert saved("ending, mistakes") == [("lost", "Kat s")]


@pytest.mark.parametrize(
    "slip",
    [["skip"], [COVER, "skip"], [COVER, "hint", COVER, "cat"], [COVER, "kat", "cat"]],
)
def test_a_slip_is_not_learned(spell, slip):
    output = spell("cat", slip)
    assert "Learned 0 of 1 [.] This word will come back." in output
    assert len(lines_starting(output, "Look: cat")) == 2 + slip.count("hint")


@pytest.mark.parametrize("line", ["", "123", "кот", "\x1b[A", "help", "menu", "left"])
def test_what_is_no_answer_is_free(spell, line):
    output = spell("cat", [COVER, line, "cat"])
    assert "Learned 1 of 1" in output
    assert "\x1b" not in output


def test_a_command_near_the_word_is_a_try_and_the_way_out_is_named(spell):
    output = spell("quite", [COVER, "quit", "exit", "quite"])
    assert reply_to(1, output).endswith('If you meant "quit", type exit')
    assert output.endswith("Words to try again: quite\nThanks for playing!\n")


def test_only_spelling_rounds_count(spell, save):
    words = "cat(s)"
    run(save("cat"), "--practice", "--player=Ana", typed=["cat"])
    assert spell(words, [], "--list", "--player=Ana") == "cat\ncats\n"
    assert "Words learned" not in spell(words, [], "--stats")
    learned = copy(spell(words, [COVER, copy], "--player=Ana").split("Learned")[0])
    [other] = {"cat", "cats"} - {learned}
    assert spell(words, [], "--list", "--player=Ana") == f"{other}\n"
    assert "1 of 2: Ana" in spell(words, [], "--stats")
    assert copy(spell(words, [], "--player=Ana")) == other
    assert run(save(words), "--stats").stdout.endswith("Add --spell to see those.\n")


@st.composite
def words_and_tries(draw):
    """A word, and a try that is the same or has a slip of the finger in it."""
    word = draw(st.from_regex(r"[aA][bé]{0,3}(['\- ][ab]{1,2})?", fullmatch=True))
    start = draw(st.integers(0, len(word)))
    slip = draw(st.text("abBeé'- ", max_size=1))
    return word, word[:start] + slip + word[start + draw(st.integers(0, 1)) :]


@given(words_and_tries())
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_only_the_exact_spelling_is_learned_and_no_wrong_letter_is_kept(spell, pair):
    word, typed = pair
    words = f"# Snowman list: read exactly as written\n{word}\nzoo"
    output = spell(words, [COVER, typed], "--seed=2")
    typed = " ".join(typed.split())
    has_capital = typed[:1] == "A" or word[0] == "a"
    is_exact = typed.lower() == word.lower() and has_capital
    assert ("Learned 1 of 2" in output) == is_exact
    for line in lines_starting(output, "Word: "):
        shown = line.removeprefix("Word: ")[::2]
        assert all(a in ("_", b) for a, b in zip(shown, word, strict=True))
        still_to_match = iter(typed.lower())
        assert all(a in still_to_match for a in shown.lower().replace("_", ""))


class TestWhoIsSpelling:
    @pytest.fixture(autouse=True)
    def two_pupils(self, spell):
        for name in ("Zoë", "Amelia"):
            spell("cat", ["skip"], "--player", name)

    @pytest.mark.parametrize(
        ("typed", "name"),
        [
            (["2"], "Zoë"),
            (["AMELIA"], "Amelia"),
            (["help", "1."], "Amelia"),
            (["2 zoë"], "Zoë"),
            (["Ben"], "Ben"),
            ([""], ""),
            (["3", "x" * 41, "a\x1bb", "1"], "Amelia"),
            (["Ameila", "", "y"], "Amelia"),
            (["zoe", "yes"], "Zoë"),
            (["Amelie", "n"], "Amelie"),
        ],
    )
    def test_at_a_terminal_the_child_is_asked(self, spell, typed, name):
        output = spell("cat", [*typed, "skip"], keyboard=True)
        assert "\n1 Amelia   2 Zoë\n" in output
        assert f"\nHello{', ' if name else ''}{name}!\n" in output
        assert saved("name")[2:] == [(name,)]

    def test_one_child_hands_over_to_the_next(self, spell):
        amelia, zoe = ["1", COVER, "cat"], ["2", COVER, "kat", "quit"]
        output = spell("cat", [*amelia, "", *zoe, "", "quit"], keyboard=True)
        assert lines_starting(output, "Hello") == ["Hello, Amelia!", "Hello, Zoë!"]
        assert len(lines_starting(output, "Press Enter, then call the next child")) == 2
        assert len(lines_starting(output, "Who is spelling")) == 3
        assert saved("name, ending")[2:] == [("Amelia", "won"), ("Zoë", "open")]

    def test_quit_at_the_handover_ends_the_program(self, spell):
        output = spell("cat", ["1", "quit", "quit", "2"], keyboard=True)
        assert output.endswith("Press Enter, then call the next child: \n")

    def test_a_named_child_does_not_hand_over(self, spell):
        assert "next child" not in spell("cat", [], "--player=Zoë", keyboard=True)

    def test_a_near_name_from_the_command_line_is_confirmed_too(self, spell):
        output = spell("cat", ["y"], "--player=Ameila", keyboard=True)
        assert "Are you Amelia? (y/n): \nHello, Amelia!" in output

    def test_numbered_names_are_not_taken_for_each_other(self, spell):
        spell("cat", ["skip"], "--player=Pupil 1")
        assert "Hello, Pupil 2!" in spell("cat", ["Pupil 2"], keyboard=True)

    def test_a_script_is_told_and_not_asked(self, spell):
        output = spell("cat", [COVER, "cat"], "--player=Ameila")
        assert "Ameila is a new name. If you meant Amelia," in output
        assert "All learned" in output

    @pytest.mark.parametrize("more", [["--no-save"], ["--player=Ben"]])
    def test_otherwise_nobody_is_asked(self, spell, more):
        assert "Who is" not in spell("cat", [], *more, keyboard=True)

    @pytest.mark.parametrize("typed", [[], ["quit"]])
    def test_the_child_may_leave(self, spell, typed):
        output = spell("cat", typed, keyboard=True)
        assert output.endswith("Who is spelling? \nThanks for playing!\n")


def test_an_only_child_does_not_hand_over(spell):
    output = spell("cat", ["Ana", COVER, "cat"], keyboard=True)
    assert output.endswith("Thanks for playing!\n")
