"""Scores in a spelling test, worked out from the saved answers."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from snowman.record.rounds import SavedRound, player_key
from snowman.vocabulary.entry import Entry, word_key


class Answer(NamedTuple):
    """A child's one try at a word."""

    is_right: bool
    written: str = ""  # If it was wrong. A word that was skipped has nothing.


class Paper(NamedTuple):
    """One player's answers on one date, by each word's key."""

    name: str
    day: date
    answers: dict[str, Answer]

    @property
    def score(self) -> int:
        """How many of the answers are right."""
        return sum(answer.is_right for answer in self.answers.values())


def fingerprint(words: list[Entry]) -> str:
    """What tells one list's test from another's, though they share some words."""
    keys = "\n".join(sorted(entry.key for entry in words))
    return hashlib.sha256(keys.encode()).hexdigest()[:16]


def answer_in(saved: SavedRound) -> Answer:
    """The answer that a test's round holds."""
    return Answer(saved.score.won, "".join(saved.mistakes[:1]))


class Scores:
    """One paper for each player: the latest finished one, or else the latest begun."""

    def __init__(self, words: list[Entry], rounds: Iterable[SavedRound]) -> None:
        self.words = words
        self.origins: set[str] = set()  # Of every word tested, on any list.
        this_test, wanted = fingerprint(words), {entry.key for entry in words}
        own: dict[tuple[str, date], Paper] = {}
        others: dict[tuple[str, date], Paper] = {}
        for saved in rounds:
            self.origins.add(saved.origin)
            if (key := word_key(saved.word)) in wanted:
                papers = own if saved.test == this_test else others
                who_and_when = (player_key(saved.name), saved.day)
                if who_and_when not in papers:
                    papers[who_and_when] = Paper(saved.name, saved.day, {})
                papers[who_and_when].answers.setdefault(key, answer_in(saved))

        # Another list's test counts only if it had every word, as when a word has
        # since been taken off the list. To share a few words is not to have begun.
        whole = {key: paper for key, paper in others.items() if self.is_finished(paper)}
        latest: dict[str, Paper] = {}
        for (player, _), paper in sorted((whole | own).items()):
            if self.is_finished(paper) or not self.is_finished(latest.get(player)):
                latest[player] = paper
        self.papers = list(latest.values())

    def is_finished(self, paper: Paper | None) -> bool:
        """Whether there is a paper, with an answer to every word."""
        return paper is not None and len(paper.answers) == len(self.words)

    def wrong_answers(self) -> dict[str, Counter[str]]:
        """What was written for each word that was missed, and how often."""
        wrong: dict[str, Counter[str]] = defaultdict(Counter)
        for paper in self.papers:
            for key, answer in paper.answers.items():
                if not answer.is_right:
                    wrong[key][answer.written] += 1
        return wrong
