"""Input and output that are closed, full, huge or in the wrong encoding."""

import contextlib
import gc
import io
import os
import subprocess
import sys

import pytest
from helpers import PATIENCE, command, environment, spawn

from snowman import cli

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="needs sh")


def shell(script):
    return spawn(program=["sh", "-c", script.replace("snowman", '"$0"'), command()])


@needs_a_shell
@pytest.mark.parametrize("redirect", ["<&-", "0>/dev/null", "</dev/zero"])
def test_input_that_cannot_be_read_ends_politely(redirect):
    result = shell(f"snowman {redirect}")
    assert (result.returncode, result.stderr) == (0, "")
    assert "The word was" in result.stdout


@needs_a_shell
@pytest.mark.parametrize("arguments", ["", "--list", "--two-player"])
def test_a_closed_pipe_ends_the_game_quietly(arguments):
    result = shell(f"yes | snowman {arguments} | head -1")
    assert (len(result.stdout.splitlines()), result.stderr) == (1, "")


@needs_a_shell
def test_closed_output_gets_one_line():
    result = shell("snowman >&-")
    assert result.returncode == 1
    assert result.stderr == "snowman: cannot go on: standard output is closed\n"


@needs_a_shell
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
class TestFullDisk:
    @pytest.mark.parametrize("arguments", ["", "--list", "-h", "--version"])
    def test_it_gets_one_line(self, arguments):
        result = shell(f"yes | snowman {arguments} >/dev/full")
        assert result.returncode == 1
        assert result.stderr == "snowman: cannot go on: No space left on device\n"

    @pytest.mark.parametrize("redirect", ["2>/dev/full", "2>&-"])
    def test_a_note_that_cannot_be_written_stops_nothing(self, save, redirect):
        path = save("cat\n123")
        result = shell(f"snowman --list -w '{path}' {redirect}")
        assert (result.returncode, result.stdout) == (0, "cat\n")


@pytest.mark.parametrize(
    "line",
    [b"\xff\xfe", b"\0", b"x" * 5_000_000, b"solve " + b"x" * 5_000_000],
    ids=["invalid", "null", "huge", "huge answer"],
)
def test_junk_is_free_and_never_echoed(save, line):
    typed = line + b"\nsolve cat\n"
    result = spawn("-w", save("cat"), typed=typed, PYTHONIOENCODING="utf-8:strict")
    assert (result.returncode, result.stderr) == (0, "")
    assert "You win in 1 guess" in result.stdout
    assert "xxx" not in result.stdout


def test_an_encoding_without_the_words_letters_gets_one_line(save):
    result = spawn("-w", save("café"), typed="ecaf", PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert 'You win in 4 guesses! The word was "caf?"' in result.stdout
    [line] = result.stderr.splitlines()
    assert "ascii" in line


def test_a_plain_round_imports_no_list_reader_and_no_other_package():
    script = "import sys, snowman.cli; snowman.cli.main([]); print(*sys.modules)"
    before = spawn(program=[sys.executable, "-c", "import sys; print(*sys.modules)"])
    after = spawn(program=[sys.executable, "-c", script], typed=["hint"] * 26)
    imported = set(after.stdout.split()) - set(before.stdout.split())
    assert "snowman.game" in imported
    assert not imported & {"snowman.wordfile", "csv", "zipfile"}
    assert not imported & {"chardet", "markdown_it", "openpyxl", "wcwidth"}


def test_finished_rounds_are_not_kept_in_memory(save, monkeypatch):
    objects = []

    class Player(io.TextIOBase):
        lines = 0

        def readline(self, size=-1):
            self.lines += 1
            if self.lines in (401, 2001):
                gc.collect()
                objects.append(len(gc.get_objects()))
            if self.lines > 2001:
                return ""
            return "hint\n" if self.lines % 2 else "y\n"

    monkeypatch.setattr(sys, "stdin", Player())
    with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
        cli.main(["--plain", "-w", save("a\nb\nc")])
    after_200_rounds, after_1000_rounds = objects
    assert after_1000_rounds - after_200_rounds < 100


def test_a_reader_that_has_gone_ends_the_game_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as output:
        streams = {"input": b"a\n", "stdout": output, "stderr": subprocess.PIPE}
        result = subprocess.run(
            [command()], env=environment(), timeout=PATIENCE, **streams
        )
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("option", ["--two-player", "--daily"])
def test_the_null_device_is_no_keyboard(option):
    streams = {"stdin": subprocess.DEVNULL, "capture_output": True}
    result = subprocess.run(
        [command(), option], env=environment(), timeout=PATIENCE, **streams
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert not os.path.exists(os.environ["SNOWMAN_HOME"])


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
@pytest.mark.parametrize("encoding", ["utf-8", "mbcs"])
def test_windows_pipes_lose_no_letters(save, encoding):
    assert spawn("--list", save("кот\ncafé"), PYTHONUTF8="0").stdout == "кот\ncafé\n"
    typed = "solve café\n".encode(encoding)
    output = spawn(save("café"), typed=typed, PYTHONUTF8="0").stdout
    assert "Yes, that's it!\n\n" in output
