"""A paper, which is one child's one go at one test, and the reading of papers."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, NamedTuple

from snowman.letters import reading_order
from snowman.record.database import reading
from snowman.record.rounds import (
    SIGNS_OF_AN_ODD_ROW,
    THIS_PLAYER,
    player_key,
    warn_of_odd_rows,
    whose,
)
from snowman.vocabulary.entry import word_key

_COLUMNS = "uid, name, day, title, fingerprint, words, from_version_3"
_IS_RIGHT = {"won": True, "lost": False}


class Answer(NamedTuple):
    """A child's one try at a word."""

    is_right: bool
    written: str = ""  # A word that was skipped has nothing.


class Paper(NamedTuple):
    """A test's words, and one child's answers to them by each word's key."""

    uid: str
    name: str
    day: date
    title: str
    fingerprint: str
    words: list[str]  # Version 3 did not keep those of an unfinished paper.
    answers: dict[str, Answer]
    is_from_version_3: bool = False

    @property
    def player(self) -> str:
        """Whose it is, whatever the letter case of the name."""
        return player_key(self.name)

    @property
    def is_finished(self) -> bool:
        """Whether every word has an answer."""
        return bool(self.words) and len(self.answers) == len(self.words)

    @property
    def score(self) -> int:
        """How many of the answers are right."""
        return sum(answer.is_right for answer in self.answers.values())

    @property
    def missed(self) -> list[str]:
        """The words that have a wrong answer, in the order of the test."""
        wrong = {key for key, answer in self.answers.items() if not answer.is_right}
        return [word for word in self.words if word_key(word) in wrong]


def saved_papers(name: str | None, warn: Callable[[str], None]) -> list[Paper]:
    """One player's papers, or with None everyone's, in the order they were begun."""
    query = f"SELECT {_COLUMNS} FROM papers WHERE {THIS_PLAYER} ORDER BY stamp, uid"
    papers, odd_rows = [], 0
    with reading() as database:
        for row in database.execute(query, whose(name)).fetchall():
            try:
                papers.append(_paper(row, saved_answers(database, row[0])))
            except SIGNS_OF_AN_ODD_ROW:
                odd_rows += 1
    warn_of_odd_rows(odd_rows, warn)
    return papers


def saved_answers(database: sqlite3.Connection, uid: str) -> dict[str, Answer]:
    """A paper's answers. An odd row raises an error."""
    query = "SELECT word, ending, written FROM rounds WHERE paper = ? ORDER BY stamp"
    answers: dict[str, Answer] = {}
    for word, ending, written in database.execute(query, [uid]).fetchall():
        if bytes in (type(word), type(written)):
            raise ValueError("no game wrote this row")
        answers.setdefault(word_key(word), Answer(_IS_RIGHT[ending], written))
    return answers


def by_player(papers: Iterable[Paper]) -> dict[str, list[Paper]]:
    """Each child's papers, with the children in a reader's order."""
    grouped = defaultdict(list)
    for paper in papers:
        grouped[paper.player].append(paper)
    return {player: grouped[player] for player in sorted(grouped, key=reading_order)}


def _paper(row: Any, answers: dict[str, Answer]) -> Paper:
    """The paper in a row that has the _COLUMNS. An odd row raises an error."""
    uid, name, day, title, fingerprint, words, from_version_3 = row
    if bytes in map(type, row):
        raise ValueError("no game wrote this row")
    day, words = date.fromisoformat(day), words.splitlines()
    return Paper(
        uid, name, day, title, fingerprint, words, answers, bool(from_version_3)
    )
