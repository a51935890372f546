"""The sheet for a parent: one child's tests, and the words that she still needs."""

from snowman.record.papers import Paper
from snowman.record.progress import Progress
from snowman.reports.gradebook import Pupil, finished, percentage
from snowman.reports.grid import score_color
from snowman.reports.score_report import NOT_FINISHED, SKIPPED, score_and_date
from snowman.text import shortened, wrapped
from snowman.view.display import Color, Display, Message, Messages
from snowman.vocabulary.entry import LONGEST_WORD, word_key

_BAR = 10


def rows(pupil: Pupil, progress: Progress, display: Display) -> list[str]:
    """A heading, a bar for each paper, her percentage, and the words to practice."""
    lines = display.rows(Message(f"{pupil.name}'s spelling tests", Color.HEADING))
    lines.append("")
    for paper in pupil.papers:
        lines += _paper_rows(paper, pupil.title_of(paper), display)
    if pupil.percentage is not None:
        lines += ["", *display.rows(overall(pupil)), ""]
        lines += display.all_rows(_practice_lines(pupil, progress))
    return lines


def overall(pupil: Pupil) -> str:
    """The line with her percentage, or nothing if she has finished no test."""
    if pupil.percentage is None:
        return ""
    return f"Over the first go at each test: {pupil.percentage}%"


def words_to_practice(pupil: Pupil, progress: Progress) -> dict[str, str]:
    """The words that she missed and has not learned since, with what she wrote."""
    missed = {
        word_key(word): (word, paper.answers[word_key(word)].written)
        for paper in finished(pupil.papers)  # A test that is going on stays secret.
        for word in paper.missed
    }
    learned = progress.learned
    return dict(each for key, each in missed.items() if key not in learned)


def _paper_rows(paper: Paper, title: str, display: Display) -> list[str]:
    if display.plain:
        return display.rows(f"{title}: {score_and_date(paper)}")
    mark = NOT_FINISHED.ljust(_BAR + len(" 10 of 10"))
    if paper.is_finished:
        mark = f"{_bar(paper, display)} {paper.score:2} of {len(paper.words):<2}"
    pieces = [f"{paper.day}  {mark} ", *title.split()]
    return [row.rstrip() for row in wrapped(pieces, display.room, indent=12)]


def _bar(paper: Paper, display: Display) -> str:
    """A bar that is full only if every word is right, and empty only if none is."""
    length = max(paper.score * _BAR // len(paper.words), min(paper.score, 1))
    full, empty = "▇·" if display.symbols else "#."
    color = score_color(percentage([paper]))
    return display.paint(full * length, color) + empty * (_BAR - length)


def _practice_lines(pupil: Pupil, progress: Progress) -> Messages:
    """The words to practice under a heading, or a cheer if there are none."""
    lines: Messages = []
    for word, written in words_to_practice(pupil, progress).items():
        remark = f"wrote: {shortened(written, LONGEST_WORD)}" if written else SKIPPED
        lines.append(f"  {word}  ({remark})")
    if lines:
        return [Message("Words to practice", Color.HEADING), *lines]
    if any(paper.missed for paper in finished(pupil.papers)):
        return [Message("Every missed word has been learned since.", Color.WIN)]
    return [Message("No word missed!", Color.WIN)]
