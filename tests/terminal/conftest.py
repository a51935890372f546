"""The game in a real pseudo-terminal, seen through a terminal emulator."""

import io
import os
import sys
import time
from pathlib import Path

import pyte
import pytest
from helpers import PATIENCE, UTF_8, command, environment

if sys.platform != "win32":
    import termios

    import pexpect


class Terminal:
    def __init__(self, arguments, program, size, variables):
        if any(isinstance(each, Path) for each in arguments):
            arguments += (UTF_8,)
        name, *rest = [*(program or [command()]), *map(str, arguments)]
        settings = environment(INPUTRC="/dev/null", **variables)
        self.child = pexpect.spawn(
            name,
            rest,
            env=settings,
            dimensions=size,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = self.child.ptyproc.delayafterterminate = (
            0.02
        )
        self.child.logfile_read = self._log = io.StringIO()
        self._emulator = pyte.HistoryScreen(size[1], size[0], history=1000)
        self._stream = pyte.Stream(self._emulator)
        self._fed = 0

    def __getattr__(self, name):
        return getattr(self.child, name)

    @property
    def output(self):
        """All that the game has written, escape codes and all."""
        return self._log.getvalue()

    @property
    def window(self):
        """The rows that a player can see."""
        self._stream.feed(self.output[self._fed :])
        self._fed = len(self.output)
        return (
            "\n".join(row.rstrip() for row in self._emulator.display)
            .rstrip()
            .split("\n")
        )

    @property
    def everything(self):
        """The scrollback, and then the window."""
        window = self.window
        width = range(self._emulator.columns)
        rows = (
            "".join(row[x].data for x in width) for row in self._emulator.history.top
        )
        return [row.rstrip() for row in rows] + window

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.child_fd)[3] & termios.ECHO)

    def answer(self, prompt, *lines):
        for line in lines:
            self.expect_exact(prompt)
            self.sendline(line)

    def press(self, key):
        """Press Ctrl and a key, once the game is really waiting.

        Python misses a signal that comes between showing a prompt and reading.
        """
        status = Path(f"/proc/{os.tcgetpgrp(self.child_fd)}/stat")
        while status.exists() and status.read_text().rpartition(") ")[2][0] in "RD":
            time.sleep(0.001)
        self.sendcontrol(key)

    def resize(self, rows, columns):
        assert self.window
        self._emulator.resize(rows, columns)
        self.setwinsize(rows, columns)

    def finish(self):
        self.expect(pexpect.EOF)
        self.wait()
        assert "Traceback" not in self.output
        assert self.echoes
        assert termios.tcgetattr(self.child_fd)[3] & termios.ICANON


@pytest.fixture
def start():
    if sys.platform == "win32":
        pytest.skip("needs pseudo-terminals")
    started = []

    def start(*arguments, program=None, rows=24, columns=80, **variables):
        started.append(Terminal(arguments, program, (rows, columns), variables))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close(force=True)


@pytest.fixture
def shell(start):
    """A shell with job control, in which `game` runs the game."""
    terminal = start(program=["bash", "--norc", "-i"], PS1="$ ", HISTFILE="/dev/null")
    terminal.answer("$ ", f"alias game='{command()} --no-save'; clear")
    return terminal
