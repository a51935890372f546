"""The gradebook's figures: every child's papers on every test."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from snowman.record.papers import Paper, by_player
from snowman.reports.list_report import shown_name
from snowman.text import printable

SLIP_IN_POINTS = 20


class Column:
    """The papers on one test, or on several that different groups took in one week."""

    def __init__(self, tests: list[list[Paper]]) -> None:
        self.tests = tests
        papers = [paper for test in tests for paper in test]
        self.title = printable(_shared_title([test[0].title for test in tests]))
        # Each test's own date counts, so that make-ups cannot add up to another week.
        own_days = [_commonest([paper.day for paper in test]) for test in tests]
        self.day = _commonest(own_days)
        self.is_a_lesson = any(paper.is_on_a_lesson for paper in papers)
        self.size = max(len(paper.words) for paper in papers)  # Or 0, if not known.
        self.goes: dict[str, list[Paper]] = {}  # Each player's, in order.
        for paper in papers:
            self.goes.setdefault(paper.player, []).append(paper)

    def can_share_with(self, other: "Column") -> bool:
        """Whether both are on lists, in one week, and no child has a paper in both."""
        return (
            not (self.is_a_lesson or other.is_a_lesson)
            and self.day.isocalendar()[:2] == other.day.isocalendar()[:2]
            and self.goes.keys().isdisjoint(other.goes)
        )


class Pupil:
    """One child's papers, in the order that she finished them."""

    def __init__(self, papers: list[Paper]) -> None:
        self.player = papers[-1].player
        self.name = shown_name(papers[-1].name)
        self.papers = papers
        first_goes: dict[str, Paper] = {}
        for paper in finished(papers):
            first_goes.setdefault(paper.fingerprint, paper)
        self.first_goes = list(first_goes.values())

    def papers_in(self, column: Column) -> list[Paper]:
        """Her goes at one test."""
        return column.goes.get(self.player, [])

    def title_of(self, paper: Paper) -> str:
        """The title of one of her papers, which says so if it was not her first go."""
        is_a_retake = paper.is_finished and paper not in self.first_goes
        return printable(paper.title) + (" (another go)" if is_a_retake else "")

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
    """A column for each test, by date, and the children in a reader's order."""

    def __init__(self, papers: list[Paper]) -> None:
        self.pupils = [Pupil(hers) for hers in by_player(papers).values()]
        tests = defaultdict(list)
        for paper in papers:
            tests[paper.fingerprint].append(paper)
        self.columns = _by_date(Column([test]) for test in tests.values())

    def shared_columns(self) -> list[Column]:
        """The columns, with the tests of a week's groups together in one."""
        shared: list[Column] = []
        for column in self.columns:
            for place, other in enumerate(shared):
                if other.can_share_with(column):
                    shared[place] = Column(other.tests + column.tests)
                    break
            else:
                shared.append(column)
        return _by_date(shared)


def finished(papers: list[Paper]) -> list[Paper]:
    """The papers that have a score."""
    return [paper for paper in papers if paper.is_finished]


def percentage(papers: list[Paper]) -> int:
    """The share of right answers on some finished papers. Only all of them is 100."""
    right = sum(paper.score for paper in papers)
    total = sum(len(paper.words) for paper in papers)
    return 100 if right == total else min(int(100 * right / total + 0.5), 99)


def _by_date(columns: Iterable[Column]) -> list[Column]:
    return sorted(columns, key=lambda column: column.day)


def _commonest(days: list[date]) -> date:
    """The date that is there most often, or on a tie the later."""
    counts = Counter(days)
    return max(counts, key=lambda day: (counts[day], day))


def _shared_title(titles: list[str]) -> str:
    """The words that all of some titles have, or else how many lists there are."""
    if len(titles) == 1:
        return titles[0]
    first, *others = titles
    their_words = [{word.rstrip(",") for word in title.split()} for title in others]
    shared = [
        word
        for word in first.split()
        if all(word.rstrip(",") in words for words in their_words)
    ]
    return " ".join(shared).rstrip(",") or f"{len(titles)} lists"
