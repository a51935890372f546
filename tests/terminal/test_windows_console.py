"""The line that is read key by key at a Windows console."""

import pytest

from snowman.terminal.windows_console import line_from


@pytest.mark.parametrize(
    ("keys", "line", "echo"),
    [
        ("café\rnext", "café", "café"),
        ("\bcax\bt\r", "cat", "cax\b \bt"),
        ("猫\ba\r", "a", "猫\b \b\b \ba"),
        ("a\tb\x1b\x1a\r", "a b", "a b"),
    ],
)
def test_keys_make_a_line_and_are_shown(keys, line, echo):
    shown = []
    assert line_from(keys, shown.append) == line
    assert "".join(shown) == echo


@pytest.mark.parametrize(
    ("keys", "way_out"),
    [("ca\x03", KeyboardInterrupt), ("\x1a\r", EOFError), ("cat", EOFError)],
)
def test_the_usual_keys_leave(keys, way_out):
    with pytest.raises(way_out):
        line_from(keys, print)
