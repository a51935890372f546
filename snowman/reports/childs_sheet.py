"""The sheet for a parent: one child's tests, and the words that she still needs."""

from snowman.record.papers import Paper
from snowman.record.progress import Progress
from snowman.reports.gradebook import Pupil, percentage
from snowman.reports.grid import score_color
from snowman.reports.score_report import NOT_FINISHED, SKIPPED, score_and_date
from snowman.text import printable, shortened, wrapped
from snowman.view.display import Color, Display, Message, Messages
from snowman.vocabulary.entry import LONGEST_WORD, word_key

_BAR = 10


def rows(pupil: Pupil, progress: Progress, display: Display) -> list[str]:
    """A heading, a bar for each paper, her percentage, and the words to practice."""
    lines = display.rows(Message(f"{pupil.name}'s spelling tests", Color.HEADING))
    lines.append("")
    for paper in pupil.papers:
        is_a_retake = paper.is_finished and paper not in pupil.first_goes
        title = printable(paper.title) + (" (another go)" if is_a_retake else "")
        lines += _paper_rows(paper, title, display)
    if pupil.percentage is not None:
        overall = f"Over the first go at each test: {pupil.percentage}%"
        lines += ["", *display.rows(overall), ""]
        lines += display.all_rows(_words_to_practice(pupil, progress))
    return lines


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


def _words_to_practice(pupil: Pupil, progress: Progress) -> Messages:
    """The words that she missed in a test, and has not learned since."""
    missed = {
        word_key(word): (word, paper.answers[word_key(word)].written)
        for paper in pupil.papers
        if paper.is_finished  # The words of a test that is going on stay secret.
        for word in paper.missed
    }
    learned = progress.learned
    lines: Messages = []
    for key, (word, written) in missed.items():
        if key not in learned:
            remark = (
                f"wrote: {shortened(written, LONGEST_WORD)}" if written else SKIPPED
            )
            lines.append(f"  {word}  ({remark})")
    if lines:
        return [Message("Words to practice", Color.HEADING), *lines]
    cheer = "Every missed word has been learned since." if missed else "No word missed!"
    return [Message(cheer, Color.WIN)]
