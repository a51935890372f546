"""What the game shows of a list's encoding, and how --encoding reaches the reader."""

from helpers import run

SPANISH = "niño\ncanción\nmañana\nárbol".encode("cp1252")


def test_the_note_on_a_guess_is_shown_in_full_at_a_keyboard(save):
    [note] = run(save(SPANISH), keyboard=True).stderr.splitlines()
    assert '"niño"' in note
    assert "save the file as UTF-8, or add --encoding NAME" in note


def test_a_named_encoding_is_used_with_no_note(save):
    result = run(save(b"a\xf1o"), "--list", "--encoding", "windows-1250")
    assert (result.stdout, result.stderr) == ("ańo\n", "")


def test_an_encoding_needs_a_list():
    result = run("--encoding", "utf-8")
    assert result.returncode == 2
    assert "--encoding needs a list" in result.stderr
