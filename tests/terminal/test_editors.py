"""The shells of IDLE and Thonny, whose streams only claim to be terminals."""

import io
import os
import sys

import pytest

from snowman.cli import main


class Window(io.TextIOBase):
    """Both streams of an editor's shell, which shows all that is typed."""

    encoding = "utf-8"

    def __init__(self, descriptor, typed):
        self.descriptor, self.typed, self.text = descriptor, list(typed), ""

    def isatty(self):
        return True

    def fileno(self):
        return super().fileno() if self.descriptor is None else self.descriptor

    def write(self, text):
        self.text += text

    def readline(self, size=-1):
        line = self.typed.pop(0) + "\n" if self.typed else ""
        self.text += line
        return line


@pytest.fixture(params=["IDLE has no descriptor", "Thonny has a pipe"])
def play(request, monkeypatch):
    pipe = os.pipe()

    def play(arguments, typed):
        window = Window(None if "IDLE" in request.param else pipe[1], typed)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", window)
            patch.setattr(sys, "stdout", window)
            assert main(arguments) == 0
        return window.text

    yield play
    for end in pipe:
        os.close(end)


def test_a_game_has_no_escape_codes(play, save):
    text = play([save("cat")], ["z", "solve cat", "n"])
    assert "You win in 2 guesses" in text
    assert "Your rounds are saved" in text
    assert "\x1b" not in text


def test_a_secret_is_warned_of_and_pushed_out_of_view(play):
    text = play(["--two-player"], ["walrus", "walrus", "Tusks"])
    before, after = text.split("Secret word: ")
    assert before.endswith("Player 2, look away! This window may show the typing.\n")
    assert "Tusks" + "\n" * 100 in after


def test_a_word_to_spell_is_pushed_out_of_view(play, save):
    text = play([save("island"), "--spell", "--no-save"], ["", "island"])
    look, writing = text.split("\n" * 100)
    assert "Look: island" in look
    assert "island" not in writing.split("Spell it")[0]
    assert "\x1b" not in text
