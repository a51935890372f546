"""A paper, which is one child's one go at one test, and the reading of papers."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, NamedTuple

from snowman.letters import reading_order
from snowman.record.database import reading
from snowman.record.mendings import Mending, mendings_in
from snowman.record.rounds import (
    SIGNS_OF_AN_ODD_ROW,
    THIS_PLAYER,
    player_key,
    warn_of_odd_rows,
    whose,
)
from snowman.record.schema import VERSION, Row
from snowman.vocabulary.entry import word_key

_COLUMNS = "uid, name, day, title, fingerprint, words, from_version, is_on_a_lesson"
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
    from_version: int = VERSION  # That of the record in which it was begun.
    is_on_a_lesson: bool = False
    before_mending: "Paper | None" = None

    @property
    def as_taken(self) -> "Paper":
        """The paper with its own title, words and marks, whatever was mended."""
        return self.before_mending or self

    def mended(self, mending: Mending) -> "Paper":
        """The paper on a corrected list. It has only the words that she was asked."""
        taken = self.as_taken
        answers = {}
        for key, answer in taken.answers.items():
            is_right = answer.is_right or mending.puts_right(key, answer.written)
            answers[mending.new_key(key)] = Answer(is_right, answer.written)
        words = [word for word in mending.words if word_key(word) in answers]
        return taken._replace(
            title=mending.title,
            fingerprint=mending.fingerprint,
            words=words,
            answers={key: answers[key] for key in map(word_key, words)},
            before_mending=taken,
        )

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
    """One player's papers, or with None everyone's, in the order of finishing."""
    with reading() as database:
        papers, odd_rows = papers_where(THIS_PLAYER, whose(name), database)
    warn_of_odd_rows(odd_rows, warn)
    return papers


def papers_where(
    condition: str, values: Row, database: sqlite3.Connection
) -> tuple[list[Paper], int]:
    """The papers that meet a condition, as mended, and how many made no sense."""
    query = f"SELECT {_COLUMNS} FROM papers WHERE {condition} ORDER BY revised, uid"
    mendings = mendings_in(database)
    papers, odd_rows = [], 0
    for row in database.execute(query, values).fetchall():
        try:
            paper = _paper(row, saved_answers(database, row[0]))
        except SIGNS_OF_AN_ODD_ROW:
            odd_rows += 1
        else:
            mending = mendings.get(paper.uid)
            papers.append(paper.mended(mending) if mending else paper)
    return papers, odd_rows


def count_of_papers(name: str | None) -> int:
    """How many papers one player has, or with None everyone."""
    query = f"SELECT count(*) FROM papers WHERE {THIS_PLAYER}"
    with reading() as database:
        return int(database.execute(query, whose(name)).fetchone()[0])


def time_of_last_answer(paper: Paper) -> str:
    """The time of day, as "10:15", or "" if the paper has no answer."""
    query = """SELECT substr(time, 12, 5) FROM rounds WHERE paper = ?
        ORDER BY stamp DESC"""
    with reading() as database:
        found = database.execute(query, [paper.uid]).fetchone()
    return str(found[0]) if found else ""


def doubles(name: str | None) -> list[tuple[str, str, str]]:
    """The name, title and date, wherever a name finished one test twice in a day."""
    by_list = f"""SELECT CAST(name AS TEXT), coalesce(mendings.title, papers.title), day
        FROM papers LEFT JOIN mendings USING (uid)
        WHERE finished AND player != '' AND {THIS_PLAYER}
        GROUP BY day, player, {{}} HAVING count(*) > 1"""
    # Only one of the two may have been mended so far.
    lists = ["coalesce(mendings.fingerprint, papers.fingerprint)", "papers.fingerprint"]
    query = " UNION ".join(map(by_list.format, lists)) + " ORDER BY day"
    with reading() as database:
        return database.execute(query, whose(name)).fetchall()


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
    uid, name, day, title, fingerprint, words, version, is_on_a_lesson = row
    if bytes in map(type, row):
        raise ValueError("no game wrote this row")
    day, words = date.fromisoformat(day), words.splitlines()
    return Paper(
        uid, name, day, title, fingerprint, words, answers, int(version), is_on_a_lesson
    )
