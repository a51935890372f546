"""Everything that is worked out from saved rounds. No figure is ever stored."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from snowman.entry import Entry, word_key
from snowman.record.rounds import SavedRound

_ONE_DAY = timedelta(days=1)


class Figures(NamedTuple):
    """A player's record, in numbers."""

    played: int
    won: int
    streak: int
    best_streak: int
    daily_streak: int
    # For each level, how many rounds were won with so many misses. None is a loss.
    misses: dict[str, Counter[int | None]]


class WordFigures(NamedTuple):
    """How the players have done with one word."""

    word: str
    rounds: int
    slips: int
    learned_by: list[str]
    not_learned_by: list[str]


def player_figures(rounds: list[SavedRound], today: date) -> Figures:
    """The figures for one player's rounds, given in the order of play."""
    wins = [saved.won for saved in rounds]
    streaks = [sum(run) for _, run in groupby(wins)] or [0]  # Losses add up to 0.
    misses: dict[str, Counter[int | None]] = defaultdict(Counter)
    for saved in rounds:
        misses[saved.level][saved.misses if saved.won else None] += 1
    return Figures(
        played=len(rounds),
        won=sum(wins),
        streak=streaks[-1],
        best_streak=max(streaks),
        daily_streak=daily_streak(rounds, today),
        misses=dict(misses),
    )


def daily_streak(rounds: list[SavedRound], today: date) -> int:
    """How many dates in a row have a daily win, up to today or yesterday."""
    dailies = [saved for saved in rounds if saved.mode == "daily"]
    won_on = {saved.day for saved in dailies if saved.won}
    # Until today's word has been tried, yesterday's streak still stands.
    tried_today = any(saved.day == today.isoformat() for saved in dailies)
    day = today if tried_today else today - _ONE_DAY
    streak = 0
    while day.isoformat() in won_on:
        streak += 1
        day -= _ONE_DAY
    return streak


def is_learned(rounds: list[SavedRound]) -> dict[str, bool]:
    """For each word that one player has met, whether the latest round was no slip."""
    return {word_key(saved.word): not saved.is_slip for saved in rounds}


def word_figures(entries: list[Entry], rounds: list[SavedRound]) -> list[WordFigures]:
    """The figures for each word of a list: the most troublesome first, unmet last."""
    names = {saved.player: saved.name for saved in rounds}
    by_word = defaultdict(list)
    for saved in rounds:
        by_word[word_key(saved.word)].append(saved)
    figures = []
    for entry in entries:
        its_rounds = by_word[entry.key]
        slipped = {saved.player: saved.is_slip for saved in its_rounds}  # The latest.
        players = sorted(slipped)
        figures.append(
            WordFigures(
                word=entry.word,
                rounds=len(its_rounds),
                slips=sum(saved.is_slip for saved in its_rounds),
                learned_by=[names[p] for p in players if not slipped[p]],
                not_learned_by=[names[p] for p in players if slipped[p]],
            )
        )
    return sorted(figures, key=_trouble, reverse=True)


def _trouble(figures: WordFigures) -> tuple[int, int, bool]:
    return len(figures.not_learned_by), figures.slips, figures.rounds > 0
