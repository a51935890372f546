"""The gradebook's figures: every child's papers on every test."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from snowman.record.papers import Paper, by_player
from snowman.reports.list_report import shown_name
from snowman.text import printable

SLIP_IN_POINTS = 20


class Column(NamedTuple):
    """One set of words, under the title and the date of its first paper."""

    fingerprint: str
    title: str
    day: date
    size: int  # 0 if only unfinished papers of version 3 have it.


class Pupil:
    """One child's papers, in the order that she began them."""

    def __init__(self, papers: list[Paper]) -> None:
        self.name = shown_name(papers[-1].name)
        self.papers = papers
        self._by_test: dict[str, list[Paper]] = defaultdict(list)
        first_goes: dict[str, Paper] = {}
        for paper in papers:
            self._by_test[paper.fingerprint].append(paper)
            if paper.is_finished:
                first_goes.setdefault(paper.fingerprint, paper)
        self.first_goes = list(first_goes.values())

    def papers_in(self, column: Column) -> list[Paper]:
        """Her goes at one test."""
        return self._by_test[column.fingerprint]

    @property
    def percentage(self) -> int | None:
        """Her share of right answers over her first finished go at each test."""
        return percentage(self.first_goes) if self.first_goes else None

    @property
    def is_slipping(self) -> bool:
        """Whether her latest test went much worse than those before it."""
        earlier, latest = self.first_goes[:-1], self.first_goes[-1:]
        if not earlier:
            return False
        return percentage(earlier) - percentage(latest) >= SLIP_IN_POINTS


class Gradebook:
    """A column for each set of words, and the children in a reader's order."""

    def __init__(self, papers: list[Paper]) -> None:
        self.pupils = [Pupil(hers) for hers in by_player(papers).values()]
        sizes = {paper.fingerprint: len(paper.words) for paper in papers if paper.words}
        columns: dict[str, Column] = {}
        for paper in papers:  # Their order is safer than dates from a wrong clock.
            if (test := paper.fingerprint) not in columns:
                title = printable(paper.title)
                columns[test] = Column(test, title, paper.day, sizes.get(test, 0))
        self.columns = list(columns.values())


def percentage(papers: list[Paper]) -> int:
    """The share of right answers on some finished papers. Only all of them is 100."""
    right = sum(paper.score for paper in papers)
    total = sum(len(paper.words) for paper in papers)
    return 100 if right == total else min(int(100 * right / total + 0.5), 99)
