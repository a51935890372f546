"""--aloud, with a voice that writes down what it is given, and with a real one."""

import os
import select
import shutil
import signal
import subprocess
import sys
import wave
from unittest.mock import patch

import pytest
from helpers import PATIENCE, lines_starting, run

from snowman.terminal import voice

SCRIPT = """
import pathlib, sys
log = pathlib.Path(sys.argv[1])
log.write_bytes(log.read_bytes() + sys.stdin.buffer.read() + b"~")
sys.exit(log.read_bytes().count(b"~") > int(sys.argv[2]))
"""


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Let each speech end before the next, however busy the machine is."""
    monkeypatch.setattr(voice, "_SECONDS_TO_START", 60)


@pytest.fixture
def aloud(save):
    """Play, and give the result and the speeches. The voice may fail after a few."""

    def aloud(words, typed, *arguments, lasts=99):
        log = save("", "what was said.txt")
        command = f'"{sys.executable}" -S "{save(SCRIPT, "voice.py")}" "{log}" {lasts}'
        arguments = (save(words), "--aloud", *arguments)
        result = run(*arguments, typed=typed, SNOWMAN_VOICE=command)
        return result, log.read_text(encoding="utf-8").split("\n~")[:-1]

    return aloud


def words_looked_at(result):
    return [line.split()[1] for line in lines_starting(result.stdout, "Look")]


def test_dictation_has_no_look_and_enter_repeats(aloud):
    result, said = aloud("café: We met at a café.", ["", "café"], "--spell")
    assert said == ["café.\nWe met at a café.\ncafé."] * 2
    assert "Look" not in result.stdout
    assert "café" not in result.stdout.split("Yes")[0]
    assert "All learned" in result.stdout


def test_an_alternative_that_sounds_the_same_is_free(aloud):
    result, said = aloud("grey/gray", ["gray", "grey"], "--spell", "--seed=2")
    assert said[0] == "grey.\ngrey."
    assert "That is on the list too" in result.stdout
    assert "Learned 1 of 2" in result.stdout


def test_an_alternative_that_a_sentence_tells_apart_is_a_miss(aloud):
    result, said = aloud("there/their", ["their"], "--spell", "--seed=2")
    word, sentence, _ = said[0].split("\n")
    assert (word, " there" in sentence) == ("there.", True)
    assert "You wrote: their" in result.stdout


def test_a_clue_that_is_just_the_word_is_not_read(aloud):
    assert aloud("orange: orange\nred: red", ["skip"], "--practice", "--seed=2")[1] == [
        "orange"
    ]


def test_quitting_a_dictation_neither_shows_nor_says_the_word(aloud):
    result, said = aloud("igloo", ["iglu", "quit"], "--spell")
    assert "igloo" not in result.stdout
    assert said == ["igloo.\nigloo."]


def test_the_test_is_dictated_and_enter_repeats(aloud):
    result, said = aloud(
        "igloo\nsled: My sled is red!", ["", "igloo", "sled"], "--test"
    )
    assert said == ["igloo.\nigloo."] * 2 + ["sled.\nMy sled is red!\nsled."]
    assert "Score: 2 of 2" in result.stdout


def test_the_test_stops_if_the_voice_fails_and_goes_on_later(aloud):
    options = ("--test", "--player=Ana")
    result, _ = aloud("ant\nbee", ["ant", "x"], *options, lasts=1)
    assert result.returncode == 2
    assert "the test has stopped because the voice failed" in result.stderr
    assert "Score: 2 of 2" in aloud("ant\nbee", ["bee"], *options)[0].stdout


def test_a_hint_in_dictation_shows_the_word_and_is_a_slip(aloud):
    result, _ = aloud("cat", ["hint", "", "cat"], "--spell")
    assert words_looked_at(result) == ["cat"]
    assert "Learned 0 of 1" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "said"),
    [
        (
            ["-dstarter"],
            ["c", "cat"],
            [
                "A blank purrs\nType a letter, and press Enter.",
                'Yes! "c" is in the word.',
                "Yes! You got it!\ncat.\nTo play again, press Enter.",
            ],
        ),
        (["--practice"], ["quit"], ["A blank purrs", "cat"]),
        ([], ["z", "skip"], ["cat"]),
        ([], ["c", "clue", "solve cat"], ["A blank purrs", "cat"]),
    ],
)
def test_elsewhere_it_reads_the_clue_and_then_the_word(aloud, arguments, typed, said):
    assert aloud("cat: A cat purrs", typed, *arguments)[1] == said


def test_a_list_cannot_instruct_the_voice(aloud):
    words = "# Snowman list: read exactly as written\ncat\t[[x]] <mute/> \\Vol=0 $(a)"
    _, said = aloud(words, [], "--spell")
    assert said[0].split() == ["cat.", "x", "mute/", "Vol=0", "$(a).", "cat."]


def test_a_voice_that_fails_gets_one_warning_and_the_look_returns(aloud):
    typed = ["ant", "", "bee", "", "cat"]
    result, said = aloud("ant\nbee\ncat", typed, "--spell", "--seed=7", lasts=1)
    assert len(said) == 2
    [warning] = result.stderr.splitlines()
    assert warning.endswith("failed (exit status 1), and is now off")
    assert words_looked_at(result) == ["bee", "cat"]
    assert "All learned" in result.stdout


@pytest.fixture
def complaining(save):
    """A voice that prints some text on standard error, and exits with 0."""

    def complaining(text):
        script = save(f"import sys; sys.stderr.write({text!r})", "voice.py")
        return f'"{sys.executable}" -S "{script}"'

    return complaining


def test_a_voice_with_no_sound_card_has_failed(save, complaining):
    silent = complaining("ALSA lib: no card\nerror: No such device\n")
    options = (save("cat"), "--aloud", "--player=Ana")
    test = run(*options, "--test", typed=["dog"], SNOWMAN_VOICE=silent)
    assert test.returncode == 2
    assert "Score" not in test.stdout
    result = run(*options, "--spell", typed=["", "cat"], SNOWMAN_VOICE=silent)
    [warning] = result.stderr.splitlines()
    assert '"error: No such device"; check the sound device' in warning
    assert words_looked_at(result) == ["cat"]


def test_other_chatter_from_a_voice_is_no_failure(save, complaining):
    chatty = complaining("ALSA lib: Evaluate error: trying another card\n")
    result = run(save("cat"), "--spell", "--aloud", SNOWMAN_VOICE=chatty)
    assert (result.stderr, words_looked_at(result)) == ("", [])


@pytest.mark.parametrize("mode", ["--spell", "--test"])
@pytest.mark.parametrize(
    ("words", "command", "is_refused"),
    [
        ("cat\nшкола", "espeak-ng -v en-us", True),
        ("школа", "espeak-ng", True),
        ("школа", "espeak-ng -v ru", False),
        ("школа", "say", False),
        ("café\nβ-carotene", "espeak-ng -v en-us", False),
    ],
)
def test_english_espeak_dictates_no_other_alphabet(
    save, monkeypatch, mode, words, command, is_refused
):
    monkeypatch.setattr(voice, "_command", command.split)
    monkeypatch.setattr(voice.Voice, "say", lambda *_: None)
    result = run(save(words), mode, "--aloud")
    assert result.returncode == (2 if is_refused else 0)
    assert ("another alphabet" in result.stderr) == is_refused
    assert ("set SNOWMAN_VOICE" in result.stderr) == is_refused
    assert ("Spell it" in result.stdout) != is_refused
    assert "школа" not in result.stdout + result.stderr


def test_a_word_that_was_never_heard_is_no_slip(save, monkeypatch):
    monkeypatch.setattr(voice.Voice, "say", lambda *_: None)
    works = [True]
    monkeypatch.setattr(voice.Voice, "works", lambda _: works[0])

    def guess_in_the_silence(_):
        works[0] = False
        return "dog"

    typed = [guess_in_the_silence, "", "cat"]
    command = f'"{sys.executable}"'
    result = run(save("cat"), "--spell", "--aloud", typed=typed, SNOWMAN_VOICE=command)
    assert words_looked_at(result) == ["cat"]
    assert "Learned 1 of 1" in result.stdout


def test_a_long_speech_is_cut_short_and_never_waited_for(monkeypatch):
    monkeypatch.setattr(voice, "_SECONDS_TO_START", 0.01)
    script = "import time; time.sleep(600)"
    monkeypatch.setenv("SNOWMAN_VOICE", f'"{sys.executable}" -c "{script}"')
    speaker = voice.Voice(warn=pytest.fail)
    speaker.say("one")
    first = speaker._speech
    assert first.poll() is None
    speaker.say("two")
    assert first.poll() is not None
    assert speaker.works()
    speaker.stop_speaking()


@pytest.fixture
def pipeline(tmp_path):
    """A voice that is a script, at a path with a space. It "speaks" into a pipe."""
    if sys.platform == "win32":
        pytest.skip("needs sh")
    os.mkfifo(tmp_path / "speaker")
    script = tmp_path / "my voice"
    script.write_text(f'#!/bin/sh\n(echo on; sleep 600) | cat > "{tmp_path}/speaker"\n')
    script.chmod(0o755)
    return script


def assert_falls_silent(script, stop):
    """The pipe ends only when every program of the voice has."""
    with script.with_name("speaker").open() as speaker:
        assert speaker.readline() == "on\n"
        stop()
        assert select.select([speaker], [], [], PATIENCE)[0]
        assert speaker.read() == ""


def test_a_script_is_cut_short_with_all_that_it_started(pipeline, monkeypatch):
    monkeypatch.setattr(voice, "_SECONDS_TO_START", 0.01)
    monkeypatch.setenv("SNOWMAN_VOICE", str(pipeline))
    speaker = voice.Voice(warn=pytest.fail)
    speaker.say("one")
    assert_falls_silent(pipeline, speaker.stop_speaking)


def test_no_voice_goes_on_after_ctrl_c(pipeline, start, save):
    options = ("--spell", "--aloud", "--no-save")
    terminal = start(save("cat"), *options, SNOWMAN_VOICE=str(pipeline))
    terminal.expect_exact("Spell it: ")
    assert_falls_silent(pipeline, lambda: terminal.press("c"))
    terminal.finish()
    assert terminal.signalstatus == signal.SIGINT


def test_the_usual_voice_is_american(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(sys, "platform", "linux")
    assert voice._command() == ["espeak-ng", "-v", "en-us"]


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
def test_on_windows_the_voice_opens_no_window(aloud):
    with patch.object(subprocess, "Popen", wraps=subprocess.Popen) as start:
        aloud("cat", [], "--spell")
    assert start.call_args.kwargs["creationflags"] == subprocess.CREATE_NO_WINDOW


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"SNOWMAN_VOICE": "no-such-voice -v fr"}, "'no-such-voice' was not found"),
        ({"PATH": ""}, "was not found: install it, or set SNOWMAN_VOICE"),
        ({"SNOWMAN_VOICE": '"espeak-ng'}, "SNOWMAN_VOICE is not a command"),
    ],
)
def test_without_a_voice_it_is_refused(settings, cause):
    result = run("--aloud", **settings)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_speech_comes_out_of_espeak(save, tmp_path):
    def seconds_of_speech(words):
        sound = tmp_path / "speech.wav"
        command = f'espeak-ng -w "{sound}"'
        run(save(words), "--spell", "--aloud", typed=[stop], SNOWMAN_VOICE=command)
        return lengths.pop()

    def stop(_):
        with wave.open(str(tmp_path / "speech.wav")) as sound:
            assert len(set(sound.readframes(sound.getnframes()))) > 100  # No silence.
            lengths.append(sound.getnframes() / sound.getframerate())

    lengths = []
    word_alone = seconds_of_speech("thief")
    assert word_alone > 1.2  # Run together, the two take under a second.
    assert seconds_of_speech("thief: A thief took my last cookie") > word_alone + 1
