import pytest
from helpers import played

from snowman.view import art

MISSES = "bcdefghijklmnopqrstuvwxyz"


def frames(allowance):
    games = (played("a", MISSES[:n], allowance) for n in range(allowance + 1))
    return ["\n".join(art.snowman(game)) for game in games]


@pytest.mark.parametrize("allowance", range(1, 11))
def test_every_miss_melts_him_visibly(allowance):
    assert len(set(frames(allowance))) == allowance + 1


@pytest.mark.parametrize("allowance", range(1, 26))
def test_he_starts_whole_and_is_a_puddle_only_when_the_round_is_lost(allowance):
    whole, puddle = frames(1)
    *before, last = frames(allowance)
    assert (before[0], last) == (whole, puddle)
    assert puddle not in before


def test_a_large_allowance_melts_him_in_proportion():
    assert frames(20)[::2] == frames(10)


def test_he_never_grows_back():
    heights = [len(frame.strip().splitlines()) for frame in frames(10)[:-1]]
    assert heights == sorted(heights, reverse=True)
    assert heights[0] == 10


def test_he_celebrates_even_a_narrow_win():
    assert "Hooray!" in "".join(art.snowman(played("a", "bcdefga")))


def test_every_frame_is_ascii_and_ten_rows_high():
    for frame in frames(10):
        assert frame.isascii()
        assert frame.count("\n") == 9
