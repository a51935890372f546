"""The rows of an export: a header, and then a row for each player."""

from datetime import date

from snowman.record.learning import ListFigures, Progress
from snowman.record.scores import Answer, Paper, Scores
from snowman.reports.list_report import NO_NAME
from snowman.reports.score_report import NOT_FINISHED, SKIPPED
from snowman.text import printable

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
        standings = (_standing(player, entry.key) for entry in words)
        rows.append([printable(player.name) or NO_NAME, *summary, *standings])
    return rows


def of_scores(scores: Scores) -> list[Row]:
    """Each player's score in a test, and the answer to each word."""
    words = scores.words
    rows: list[Row] = [
        ["Player", "Date", "Score", "Of", *(each.word for each in words)]
    ]
    for paper in scores.papers:
        marks = (_mark(paper.answers.get(entry.key)) for entry in words)
        summary = [*_date_and_score(paper, scores), len(words)]
        rows.append([printable(paper.name) or NO_NAME, *summary, *marks])
    return rows


def _standing(player: Progress, key: str) -> str:
    """A word's cell: learned, the latest misspelling, not yet, or empty."""
    if key not in player.slipped:
        return _LEARNED if key in player.met else ""
    mistake = player.latest_mistakes.get(key, "")
    return _as_written(mistake, marks=(_LEARNED, _NOT_YET)) or _NOT_YET


def _date_and_score(paper: Paper, scores: Scores) -> Row:
    return [paper.day, paper.score] if scores.is_finished(paper) else [NOT_FINISHED, ""]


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
