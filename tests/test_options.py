import pytest
from helpers import run

import snowman
from snowman.options import parse
from snowman.options.parser import UsageError
from snowman.vocabulary import bank


def test_names_are_accepted_in_any_case():
    options = parse(["-d", "HARD", "-t", "Animals", "-g", "25"])
    assert (options.difficulty, options.theme) == ("hard", "animals")
    assert options.guesses == 25


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-g 0", "1 to 25"),
        ("-g 26", "1 to 25"),
        ("-g many", "'many'"),
        ("-d medium", "medium"),
        ("-t cars", "animals, body"),
        ("--color blue", "blue"),
        ("--diff easy", "--diff"),
        ("-w a.txt -t food", "--words cannot be used with --theme"),
        ("--two-player -w a.txt", "--two-player cannot be used with --words"),
        ("--two-player -t food", "--theme"),
        ("--two-player --seed 1", "--seed"),
        ("--two-player --list", "--list"),
        *[
            (f"--daily {option}", f"with {option.split()[0]}")
            for option in ["--words a", "--theme food", "--seed 1", "--guesses 9"]
        ],
        ("--daily --list", "--daily cannot be used with --list"),
        ("--daily --practice", "--practice"),
        ("--two-player --practice", "--practice"),
        ("--two-player --daily", "--daily"),
        ("--stats --no-save", "--stats cannot be used with --no-save"),
        ("--forget --stats", "--forget cannot be used with --stats"),
        ("--forget -w a.txt", "--forget cannot be used with --words"),
        ("--player=", "1 to 40 printable"),
        ("--player=" + "a" * 41, "1 to 40 printable"),
        ("--player=a\x1bb", "1 to 40 printable"),
        ("hard", "no file 'hard'; did you mean -d hard"),
        ("Animals", "did you mean -t animals"),
        ("daily", "did you mean --daily"),
        ("a.txt -w b.txt", "give one list"),
        ("a.txt -t food", "--words cannot be used with --theme"),
        ("--columns 1", "--columns needs a list"),
        ("a.txt --columns 1,1", "two different"),
        ("a.txt --columns 1,2,3", "one column or two"),
        ("--plain --color always", "--plain has no color"),
        ("-t actions", "no easy theme 'actions'.* it needs -d starter"),
        ("-d starter -t jobs", "it needs -d easy or -d hard"),
        ("--spell", "--spell needs some words: give a list, a --grade or a --theme"),
        ("--spell -t food --practice", "--spell cannot be used with --practice"),
        ("--spell --daily", "--spell cannot be used with --daily"),
        *[
            (
                f"a.txt --test {option}",
                f"--test cannot be used with {option.split()[0]}",
            )
            for option in ["--spell", "--practice", "--guesses 2", "--seed 1"]
        ],
        ("--test", "--test needs some words"),
        ("--date yesterday", "--date needs --daily, as in: snowman --daily --date"),
        ("--daily --date soon", r"'soon' is not a date; .* such as \d{4}-\d\d-\d\d"),
        ("--daily --date 2026-02-30", "is not a date; give an earlier day, such as"),
        ("--daily --date today", "is today; give an earlier day, such as"),
        ("--daily --date 9999-01-01", "has not come yet; give an earlier day, such as"),
        ("--aloud --stats", "--aloud cannot be used with --stats"),
        ("a.txt --list --export b.csv", "--export cannot be used with --list"),
        ("--stats --export b.csv", "--export needs some words"),
        ("a.txt --stats --export b.pdf", "'b.pdf' does not end in .csv or .xlsx"),
    ],
)
def test_a_bad_option_names_its_cause(arguments, cause):
    with pytest.raises(UsageError, match=cause):
        parse(arguments.split())


@pytest.mark.parametrize("option", ["-d", "-g", "-t", "-w", "--nonsense"])
def test_a_bad_option_exits_2_and_never_sends_its_escape_codes(option):
    result = run(option, "\x1b[2Jx" + "y" * 5000)
    assert (result.returncode, result.stdout) == (2, "")
    assert "\x1b" not in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert len(result.stderr) < 400


def test_the_short_help_is_the_games_and_fits_the_window():
    lines = run("-h").stdout.splitlines()
    assert len(lines) < 24
    assert max(map(len, lines)) < 80
    for text in ["melts", "-d, --difficulty LEVEL", "examples:", "--spell", "--help"]:
        assert sum(text in line for line in lines) == 1
    assert not any("--export" in line for line in lines)


def test_help_has_the_rules_commands_themes_and_examples():
    result = run("--help")
    assert result.returncode == 0
    for text in ["melts", "--two-player", "solve WORD", "examples:", "-d starter)"]:
        assert text in result.stdout
    assert all(theme in result.stdout for theme in bank.theme_files("easy"))
    assert max(map(len, result.stdout.splitlines())) < 80


def test_help_has_no_color():
    assert "\x1b" not in run("--color", "never", "--help", FORCE_COLOR="1").stdout


def test_version():
    assert run("--version").stdout == f"snowman {snowman.__version__}\n"


def test_a_file_needs_no_option():
    assert parse(["week 3.txt", "-g", "5"]) == parse(["-g5", "--words", "week 3.txt"])


def test_a_file_named_like_a_level_is_played(save, monkeypatch):
    monkeypatch.chdir(save("cat", "hard").parent)
    assert parse(["hard"]).words.name == "hard"


def test_an_option_with_nothing_to_do_is_ignored():
    result = run("--list", "--seed=1", "-g3", "--player=Ana")
    assert (result.stdout, result.stderr) == (run("--list").stdout, "")


@pytest.mark.parametrize(
    "option", ["--words=", "--theme=", "--seed=", "--player=", "--export=", "-d", "-g"]
)
def test_two_dashes_as_a_value_are_text_or_are_refused(option):
    result = run("--stats", f"{option}--")  # Which it is depends on the Python.
    assert result.returncode == 0 or "--" in result.stderr.removesuffix("--help)\n")
    assert "damaged" not in result.stderr


def test_the_last_of_two_lists_is_played(save):
    result = run("-w", save("cat", "a.txt"), "-w", save("dog", "b.txt"), "--list")
    assert (result.returncode, result.stdout, result.stderr) == (0, "dog\n", "")


def test_a_report_may_name_the_way_of_playing(save):
    path = save("cat")
    run(path, "--player=Ana", typed=["solve cat"])
    assert "1 of 1: Ana" in run(path, "--practice", "--stats").stdout
    assert "Played: 1\n" in run("--daily", "--stats", "--player=Ana").stdout


def test_an_unknown_level_is_answered_with_the_levels():
    result = run("-d", "medium")
    assert result.returncode == 2
    assert "there is no level 'medium'; choose starter, easy or hard" in result.stderr
