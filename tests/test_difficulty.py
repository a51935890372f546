import random

from difficulty import Player
from helpers import played

from snowman.game import Game


def player():
    return Player(["jazz", "jail", "java", "fizz", "tease"], random.Random(0))


def test_the_player_thinks_of_words_only_once_half_shows():
    assert player().words_that_fit(played("jazz", "j")) == []
    assert player().words_that_fit(played("jazz", "ja")) == ["jail", "jazz"]


def test_the_player_rules_out_words_with_a_missed_letter():
    assert player().words_that_fit(played("jazz", "jal")) == ["jazz"]


def test_common_letters_are_found_and_rare_ones_are_not():
    casual = player()
    assert sum(casual.wins(played("tease")) for _ in range(100)) > 90
    assert sum(casual.wins(played("jazz")) for _ in range(100)) < 10


def test_blind_picks_win_as_often_as_the_odds_say():
    # Two of the seven wrong letters must come last: 7/10 * 6/9, or 46.7%.
    games = [Game("cat", 6, tray="catbdefghi") for _ in range(2000)]
    assert 880 < sum(map(player().wins, games)) < 990
