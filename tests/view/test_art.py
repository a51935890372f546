import pytest
from helpers import played, round_of

from snowman.view import art
from snowman.view.display import Display
from snowman.view.drawings import LARGE, SMALL

MISSES = "bcdefghijklmnopqrstuvwxyz"


def frames(allowance):
    games = (played("a", MISSES[:n], allowance) for n in range(allowance + 1))
    return ["\n".join(art.snowman(game, LARGE)) for game in games]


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


@pytest.mark.parametrize("drawings", [LARGE, SMALL])
@pytest.mark.parametrize(
    ("letters", "cheer"),
    [("a", "Perfect!"), ("bcdefa", "Hooray!"), ("bcdefga", "Phew!")],
)
def test_a_win_is_flawless_or_ordinary_or_a_close_call(drawings, letters, cheer):
    assert cheer in "".join(art.snowman(played("a", letters), drawings))


def test_a_win_with_help_is_not_flawless():
    game = played("a")
    game.hint()
    assert "Hooray!" in "".join(art.snowman(game, LARGE))


def test_the_small_snowman_melts_with_each_of_seven_misses():
    games = [played("a", MISSES[:n]) for n in range(8)]
    assert len({tuple(art.snowman(game, SMALL)) for game in games}) == 8


@pytest.mark.parametrize("drawings", [LARGE, SMALL])
@pytest.mark.parametrize("allowance", [1, 4, 7, 25])
def test_every_frame_is_ascii_and_keeps_to_its_size(drawings, allowance):
    for misses in range(allowance + 1):
        game = played("a", (MISSES[:misses] + "a")[:allowance], allowance)
        for frame in [None, *range(art.FINALE_FRAMES)]:
            rows = art.picture(round_of(game), drawings, Display(), frame)
            assert "".join(rows).isascii()
            assert len(rows) == drawings.height
            assert max(map(len, rows)) <= drawings.width


def test_he_grows_back_and_dances_after_a_win():
    frames = art.finale(played("a", "bcda"), LARGE)
    assert frames[:3] == [LARGE.melting[stage] for stage in (4, 2, 0)]
    assert all(frame in frames for frame in LARGE.cheering)


def test_he_sinks_and_his_hat_floats_after_a_loss():
    frames = art.finale(played("a", "bcde", allowance=4), LARGE)
    assert frames[:4] == LARGE.melting[7:]
    assert all(frame in frames for frame in LARGE.floating)
