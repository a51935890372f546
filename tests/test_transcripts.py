"""Whole games, compared in full with the files in transcripts/.

A transcript is a command line and then what the player sees, with what they
type between « and ». Color codes are written by name, as <red> and </>.
After a deliberate change, UPDATE_TRANSCRIPTS=1 rewrites them: read the diff.
"""

import io
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from snowman.cli import main
from snowman.record.location import record_path

FOLDER = Path(__file__).parent / "transcripts"
COLORS = {
    0: "/",
    1: "bold",
    31: "red",
    32: "green",
    33: "yellow",
    34: "blue",
    36: "cyan",
    94: "light blue",
}


class Typist(io.TextIOBase):
    """Standard input that shows each line as it is read, as a terminal would."""

    def __init__(self, lines):
        self.lines = lines

    def readline(self, size=-1):
        if not self.lines:
            return ""
        print(f"«{self.lines[0]}»", end="")
        return self.lines.pop(0) + "\n"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda p: p.stem)
def test_transcript(path, monkeypatch, capsys, set_clock):
    set_clock("2027-01-08T10:00+00:00")
    expected = path.read_text(encoding="utf-8")
    monkeypatch.chdir(FOLDER / "lists")
    seen = ""
    for command, game in re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", expected):
        monkeypatch.setattr(sys, "stdin", Typist(re.findall("«(.*)»", game)))
        assert main(shlex.split(command)[1:]) == 0
        output = capsys.readouterr()
        assert output.err == ""
        seen += f"$ {command}\n{output.out}"
    seen = re.sub(r"\x1b\[(\d+)m", lambda code: f"<{COLORS[int(code[1])]}>", seen)
    seen = seen.replace(str(record_path()), "RECORD")
    seen = seen.replace(str(record_path().parent), "FOLDER")
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text(seen, encoding="utf-8")
    assert seen == expected
