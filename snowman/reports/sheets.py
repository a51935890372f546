"""The rows of each export, of which the first is a header."""

from datetime import date

from snowman.record.papers import Paper, by_player
from snowman.record.progress import ListFigures, Progress
from snowman.reports.gradebook import Gradebook, finished
from snowman.reports.list_report import shown_name
from snowman.reports.score_report import NOT_FINISHED, SKIPPED, out_of
from snowman.text import printable
from snowman.vocabulary.entry import Entry

Row = list[str | int | date]

_LEARNED, _NOT_YET, _RIGHT = "learned", "not yet", "right"
_NOT_ASKED = "not asked"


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
    """Each child's latest score on one test, her answers, and her first score."""
    header: Row = ["Player", "Date", "Score", "Of", *(each.word for each in words)]
    rows: list[Row] = [[*header, "First score"]]
    for hers in by_player(papers).values():
        goes = finished(hers)
        paper = (goes or hers)[-1]
        size = len(paper.words or words)
        marks = (_mark(paper, entry.key) for entry in words)
        first = _score(goes[0], size) if goes else ""
        name = shown_name(paper.name)
        rows.append([name, *_date_and_score(paper), size, *marks, first])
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
        goes = [_scores(pupil.papers_in(test), test.size) for pupil in book.pupils]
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


def _scores(goes: list[Paper], size: int) -> list[int | str]:
    """A child's scores on one test. A go that she did not finish is not her first."""
    scores = [_score(paper, size) for paper in finished(goes)]
    return scores + [NOT_FINISHED] * (len(goes) - len(scores))


def _score(paper: Paper, size: int) -> int | str:
    """A score as a number, or in full if it is not out of what its heading says."""
    return paper.score if len(paper.words) == size else out_of(paper)


def _mark(paper: Paper, key: str) -> str:
    """A word's cell: right, what was written, skipped, not asked, or empty."""
    answer = paper.answers.get(key)
    if answer is None:
        return _NOT_ASKED if paper.is_finished else ""
    if answer.is_right:
        return _RIGHT
    return _as_written(answer.written, marks=(_RIGHT, SKIPPED, _NOT_ASKED)) or SKIPPED


def _as_written(mistake: str, marks: tuple[str, ...]) -> str:
    """A child's wrong answer, in a form that cannot pass for one of the marks."""
    return f'wrote "{mistake}"' if mistake.lower() in marks else printable(mistake)
