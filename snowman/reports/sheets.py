"""The rows of each export, of which the first is a header."""

from datetime import date

from snowman.record.papers import Answer, Paper
from snowman.record.progress import ListFigures, Progress
from snowman.reports.gradebook import Gradebook
from snowman.reports.list_report import shown_name
from snowman.reports.score_report import NOT_FINISHED, SKIPPED
from snowman.text import printable
from snowman.vocabulary.entry import Entry

Row = list[str | int | date]

_LEARNED, _NOT_YET, _RIGHT = "learned", "not yet", "right"


def of_learning(figures: ListFigures) -> list[Row]:
    """How far each player has come with each word of a list."""
    words = figures.entries
    rows: list[Row] = [
        ["Player", "Last played", "Learned", "Of", *(each.word for each in words)]
    ]
    for player in figures.players:
        summary: Row = [player.last_played, len(player.learned), len(words)]
        cells = (_how_far(player, entry.key) for entry in words)
        rows.append([shown_name(player.name), *summary, *cells])
    return rows


def of_scores(words: list[Entry], papers: list[Paper]) -> list[Row]:
    """The score of each paper on one test, and its answer to each word."""
    rows: list[Row] = [
        ["Player", "Date", "Score", "Of", *(each.word for each in words)]
    ]
    for paper in papers:
        marks = (_mark(paper.answers.get(entry.key)) for entry in words)
        summary = [*_date_and_score(paper), len(paper.words or words)]
        rows.append([shown_name(paper.name), *summary, *marks])
    return rows


def of_papers(book: Gradebook) -> list[Row]:
    """Every paper in the gradebook, child by child."""
    rows: list[Row] = [["Player", "Test", "Date", "Score", "Of", "Missed"]]
    for pupil in book.pupils:
        for paper in pupil.papers:
            test: Row = [pupil.name, printable(paper.title), paper.day]
            score = paper.score if paper.is_finished else ""
            missed = printable(", ".join(paper.missed))
            rows.append([*test, score, len(paper.words) or "", missed])
    return rows


def of_the_grid(book: Gradebook) -> list[Row]:
    """The whole gradebook. Each further go has a column, so that scores are numbers."""
    columns: list[Row] = [
        ["Player", "Date", "Of", *(each.name for each in book.pupils)]
    ]
    for test in book.columns:
        goes = [list(map(_score, pupil.papers_in(test))) for pupil in book.pupils]
        for go in range(max(map(len, goes))):
            title = f"{test.title} (go {go + 1})" if go else test.title
            scores = (hers[go] if go < len(hers) else "" for hers in goes)
            columns.append([title, "" if go else test.day, test.size or "", *scores])
    shares = (pupil.percentage for pupil in book.pupils)
    columns.append(["Percent", "", 100, *("" if n is None else n for n in shares)])
    return [list(row) for row in zip(*columns, strict=True)]


def _how_far(player: Progress, key: str) -> str:
    """A word's cell: learned, the latest misspelling, not yet, or empty."""
    if key not in player.slipped:
        return _LEARNED if key in player.met else ""
    mistake = player.latest_mistakes.get(key, "")
    return _as_written(mistake, marks=(_LEARNED, _NOT_YET)) or _NOT_YET


def _date_and_score(paper: Paper) -> Row:
    return [paper.day, paper.score] if paper.is_finished else [NOT_FINISHED, ""]


def _score(paper: Paper) -> int | str:
    return paper.score if paper.is_finished else NOT_FINISHED


def _mark(answer: Answer | None) -> str:
    """A word's cell: right, what was written, skipped, or empty if not reached."""
    if answer is None:
        return ""
    if answer.is_right:
        return _RIGHT
    return _as_written(answer.written, marks=(_RIGHT, SKIPPED)) or SKIPPED


def _as_written(mistake: str, marks: tuple[str, ...]) -> str:
    """A child's wrong answer, in a form that cannot pass for one of the marks."""
    return f'wrote "{mistake}"' if mistake.lower() in marks else printable(mistake)
