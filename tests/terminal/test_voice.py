"""--aloud, with a voice that writes down what it is given, and with a real one."""

import shutil
import sys
import wave

import pytest
from helpers import lines_starting, run

from snowman.terminal import voice

SCRIPT = """
import pathlib, sys
log = pathlib.Path(sys.argv[1])
log.write_bytes(log.read_bytes() + sys.stdin.buffer.read())
sys.exit(log.read_bytes().count(b"\\n") > int(sys.argv[2]))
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
        return result, log.read_text(encoding="utf-8").splitlines()

    return aloud


def test_dictation_has_no_look_and_enter_repeats(aloud):
    result, said = aloud("café: We met at a café.", ["", "café"], "--spell")
    assert said == ["café. We met at a café. café."] * 2
    assert "Look" not in result.stdout
    assert "café" not in result.stdout.split("Yes")[0]
    assert "All learned" in result.stdout


def test_an_alternative_that_sounds_the_same_is_free(aloud):
    result, said = aloud("there/their", ["their", "there"], "--spell", "--seed=2")
    assert said[0] == "there. there."
    assert "That is on the list too" in result.stdout
    assert "Learned 1 of 2" in result.stdout


def test_a_clue_that_is_just_the_word_is_not_read(aloud):
    assert aloud("orange: orange\nred: red", ["skip"], "--practice", "--seed=2")[1] == [
        "orange"
    ]


def test_a_hint_in_dictation_shows_the_word_and_is_a_slip(aloud):
    result, _ = aloud("cat", ["hint", "", "cat"], "--spell")
    assert lines_starting(result.stdout, "Look") == ["Look: cat"]
    assert "Learned 0 of 1" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "said"),
    [
        (["-dstarter"], ["c", "cat"], ["A blank purrs", "cat"]),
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
    assert warning.endswith("failed (exit status 1); going on without it")
    assert lines_starting(result.stdout, "Look") == ["Look: bee", "Look: cat"]
    assert "All learned" in result.stdout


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
    assert lines_starting(result.stdout, "Look") == ["Look: cat"]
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
    speaker._speech.kill()
    speaker._speech.wait()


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
    word_alone = seconds_of_speech("their")
    assert word_alone > 0.5
    assert seconds_of_speech("their: The dogs wagged their tails") > word_alone + 1
