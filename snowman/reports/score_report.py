"""The report on a test: each paper's score, and each word's wrong answers."""

from collections import Counter, defaultdict

from snowman.letters import reading_order
from snowman.record.papers import Paper
from snowman.reports.list_report import shown_name, with_commas, with_times
from snowman.text import wrapped
from snowman.view.display import Color, Display
from snowman.vocabulary.entry import Entry

NOT_FINISHED = "not finished"
SKIPPED = "skipped"


def rows(words: list[Entry], papers: list[Paper], display: Display) -> list[str]:
    """A row for each paper, by date, and one for each word that was missed."""
    papers = by_date(papers)
    lines = [display.paint("Scores", Color.HEADING)]
    for paper in papers:
        pieces = [f"  {shown_name(paper.name)}:", *score_and_date(paper).split()]
        lines += wrapped(pieces, display.room, indent=4)
    if wrong_answers := _wrong_answers(words, papers, display):
        lines += ["", display.paint("Wrong answers", Color.HEADING), *wrong_answers]
    return lines


def by_date(papers: list[Paper]) -> list[Paper]:
    """Some papers by their dates, and then by their players."""
    return sorted(papers, key=lambda paper: (paper.day, reading_order(paper.player)))


def out_of(paper: Paper) -> str:
    """A finished paper's score, as "7 of 10"."""
    return f"{paper.score} of {len(paper.words)}"


def score_and_date(paper: Paper) -> str:
    """A paper's score and its date, or that there is no score yet."""
    if paper.is_finished:
        return f"{out_of(paper)}, on {paper.day}"
    return f"{NOT_FINISHED}, begun on {paper.day}"


def _wrong_answers(
    words: list[Entry], papers: list[Paper], display: Display
) -> list[str]:
    """The rows for the missed words, with the most missed first."""
    wrong: dict[str, Counter[str]] = defaultdict(Counter)
    for paper in papers:
        for key, answer in paper.answers.items():
            if not answer.is_right:
                wrong[key][answer.written] += 1
    missed = [entry for entry in words if entry.key in wrong]
    lines = []
    for entry in sorted(missed, key=lambda each: -wrong[each.key].total()):
        written = [
            with_times(text or f"({SKIPPED})", times)
            for text, times in wrong[entry.key].most_common()
        ]
        pieces = [f"  {entry.word}:", *with_commas(written)]
        lines += wrapped(pieces, display.room, indent=4)
    return lines
