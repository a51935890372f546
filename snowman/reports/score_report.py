"""The report on a test: each player's score, and each word's wrong answers."""

from snowman.record.scores import Paper, Scores
from snowman.reports.list_report import with_commas, with_times
from snowman.text import wrapped
from snowman.view.display import Color, Display

NOT_FINISHED = "not finished"
SKIPPED = "skipped"


def rows(scores: Scores, display: Display) -> list[str]:
    """A row for each player, and one for each word that was missed."""
    if not scores.papers:
        return ["Nobody has taken a test on these words."]
    lines = [display.paint("Scores", Color.HEADING)]
    for paper in scores.papers:
        [name] = with_commas([paper.name])
        pieces = [f"  {name}:", *_standing(paper, scores).split()]
        lines += wrapped(pieces, display.room, indent=4)
    if wrong_answers := _wrong_answers(scores, display):
        lines += ["", display.paint("Wrong answers", Color.HEADING), *wrong_answers]
    return lines


def _standing(paper: Paper, scores: Scores) -> str:
    """A player's score and its date, or that there is no score yet."""
    if scores.is_finished(paper):
        return f"{paper.score} of {len(scores.words)}, on {paper.day}"
    return f"{NOT_FINISHED}, begun on {paper.day}"


def _wrong_answers(scores: Scores, display: Display) -> list[str]:
    """The rows for the missed words, with the most missed first."""
    wrong = scores.wrong_answers()
    missed = [entry for entry in scores.words if entry.key in wrong]
    lines = []
    for entry in sorted(missed, key=lambda each: -wrong[each.key].total()):
        written = [
            with_times(text or f"({SKIPPED})", times)
            for text, times in wrong[entry.key].most_common()
        ]
        lines += wrapped(
            [f"  {entry.word}:", *with_commas(written)], display.room, indent=4
        )
    return lines
