"""`snowman.cli.main`, called from another program."""

import io
import sys

from helpers import run

from snowman.cli import main


def test_the_caller_keeps_its_input_and_output(save):
    script = """
import sys
from snowman.cli import main
print("before:", input())
print("statuses:", main(sys.argv[1:]), main(sys.argv[1:]))
print("after:", input())
"""
    typed = ["one", "solve cat", "n", "quit", "two"]
    program = [sys.executable, "-c", script]
    result = run("-w", save("cat"), program=program, typed=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("before: one\n")
    assert "You win in 1 guess" in result.stdout
    assert result.stdout.endswith("statuses: 0 0\nafter: two\n")


def test_help_returns_its_status(capsys):
    assert main(["-h"]) == 0
    assert capsys.readouterr().out.startswith("usage: snowman")


def test_an_argument_may_be_a_path(save, capsys):
    assert main(["--list", "--words", save("cat")]) == 0
    assert capsys.readouterr().out == "cat\n"


def test_the_streams_need_not_be_files(save, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("solve cat\n"))
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    assert main(["-w", save("cat")]) == 0
    assert "You win in 1 guess" in sys.stdout.getvalue()
