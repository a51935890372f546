"""A library that is not installed is named, with the way to install it."""

import importlib.util
import io
import re
import sys

import openpyxl
import pytest
from helpers import run

from snowman.terminal.process import exit_status

# Python refuses to import a module whose place in sys.modules holds None.
WITHOUT = (
    "import sys; sys.modules[{!r}] = None; "
    "from snowman.cli import main; sys.exit(main())"
)


def a_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["cat"])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("module", "library", "content"),
    [
        ("chardet", "chardet", "cat"),
        ("markdown_it", "markdown-it-py", "**cat**"),
        ("openpyxl", "openpyxl", a_workbook()),
    ],
    ids=range(3),
)
def test_one_line_says_what_to_install(save, module, library, content):
    program = [sys.executable, "-c", WITHOUT.format(module)]
    result = run(save(content), program=program)
    [line] = result.stderr.splitlines()
    assert re.search(f"install it with: .*pip install .*{library}$", line)
    assert result.returncode == 2


@pytest.mark.parametrize(
    ("module", "library"), [("wcwidth", "wcwidth"), ("spellchecker", "pyspellchecker")]
)
def test_the_libraries_of_the_game_itself(monkeypatch, capsys, module, library):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name)  # It has pip.
    assert exit_status(lambda: __import__(module)) == 2
    assert capsys.readouterr().err.endswith(f" -m pip install {library}\n")


def test_without_pip_the_advice_is_for_uv(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "wcwidth", None)
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setattr(sys, "executable", "/my games/python")
    assert exit_status(lambda: __import__("wcwidth")) == 2
    advice = 'install it with: uv pip install -p "/my games/python" wcwidth\n'
    assert capsys.readouterr().err.endswith(advice)


def test_a_wrong_import_in_the_game_is_not_hidden():
    with pytest.raises(ModuleNotFoundError):
        exit_status(lambda: __import__("snowman.nothing"))
