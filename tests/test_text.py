import pytest
from helpers import lines_starting, run

from snowman.text import display_height, display_width, printable, without_invisibles

ASTRONAUT = "👩\N{ZERO WIDTH JOINER}🚀"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
MELTING_FACE, NOT_YET_ASSIGNED = "\U0001fae0", "\U0001faff"


@pytest.mark.parametrize("sign", ["雪", "❄️", "👍🏽", ASTRONAUT, MELTING_FACE])
def test_a_wide_sign_takes_two_columns(sign):
    assert display_width(f"a{sign}") == 3


@pytest.mark.parametrize(
    ("text", "rows"), [("", 1), ("abcd", 1), ("abcde", 2), ("雪雪", 1), ("a雪雪雪a", 3)]
)
def test_a_wide_sign_that_does_not_fit_starts_the_next_row(text, rows):
    assert display_height(text, 4) == rows


@pytest.mark.parametrize(
    "emoji", [ASTRONAUT, "❤️\u200d🔥", SCOTLAND, MELTING_FACE, NOT_YET_ASSIGNED]
)
def test_a_clue_keeps_its_emoji_whole(save, emoji):
    result = run(save(f"cat: Like {emoji} this"), typed=["clue"])
    assert lines_starting(result.stdout, "Clue:") == [f"Clue: Like {emoji} this"]
    assert result.stderr == ""


def test_invisible_characters_that_mean_nothing_are_removed():
    assert without_invisibles("a\u200db\u202ec\U000e0067\u00a0d") == "abc d"


def test_control_codes_never_reach_the_terminal():
    assert printable(f"\x1b[2J\x9b\u202e{ASTRONAUT}") == f"?[2J??{ASTRONAUT}"
