"""What a test prints and says at its end."""

from typing import NamedTuple

from snowman.lessons.exam import exam_messages
from snowman.modes.recording import first_save_messages
from snowman.options import Options
from snowman.record import clock
from snowman.record.open_paper import OpenPaper
from snowman.record.player import PlayerRecord
from snowman.view.display import Messages
from snowman.view.messages.sitting import GOODBYE


class Ending(NamedTuple):
    """The last lines of a child's test."""

    lines: Messages
    shows_a_paper: bool = False  # If so, the next child must not see them.
    aloud: str = ""


def of_a_test(
    open_paper: OpenPaper, record: PlayerRecord, options: Options, *, was_taken: bool
) -> Ending:
    """The result of a finished paper, or how to go on with an unfinished one."""
    paper = open_paper.paper
    if open_paper.was_erased:
        # She may take the test again, so its words stay secret.
        score = exam_messages.result(paper, shows_words=False)
        last = score if paper.is_finished else [GOODBYE]
        return Ending([exam_messages.WAS_ERASED, *last], paper.is_finished)
    saved = _first_save(open_paper, record, options)
    unsaved = _unsaved_answers(open_paper, record)
    if not paper.is_finished:
        return Ending(
            [*(unsaved or _how_to_go_on(open_paper, record)), *saved, GOODBYE]
        )
    # Anyone can pick a name from the list, so only --player shows a paper again.
    if was_taken and not options.player:
        return Ending(saved)
    warning = [] if open_paper.is_saved else [exam_messages.WAS_NOT_SAVED, *unsaved]
    # A test that the record lacks can be taken again, so its words stay secret.
    is_lost = record.has_failed or bool(unsaved)
    result = exam_messages.result(paper, shows_words=not is_lost)
    aloud = exam_messages.score_aloud(paper)
    return Ending([*saved, *warning, *result], shows_a_paper=True, aloud=aloud)


def news_of_saving(
    open_paper: OpenPaper, record: PlayerRecord, options: Options
) -> Messages:
    """What must still be said, if Ctrl-C or a fault ends the test."""
    if open_paper.was_erased:
        return [exam_messages.WAS_ERASED]
    return _first_save(open_paper, record, options) + _unsaved_answers(
        open_paper, record
    )


def _first_save(
    open_paper: OpenPaper, record: PlayerRecord, options: Options
) -> Messages:
    has_saved = open_paper.is_saved and open_paper.paper.answers
    return first_save_messages(record, options.rules) if has_saved else []


def _unsaved_answers(open_paper: OpenPaper, record: PlayerRecord) -> Messages:
    has_some = record.in_use and not open_paper.is_saved
    return [exam_messages.SOME_NOT_SAVED] if has_some else []


def _how_to_go_on(open_paper: OpenPaper, record: PlayerRecord) -> Messages:
    """What a child who leaves is told, if her answers are saved."""
    if not (record.in_use and open_paper.paper.answers):
        return []
    is_today = open_paper.paper.day == clock.today()
    return [exam_messages.GO_ON_LATER if is_today else exam_messages.PAST_MIDNIGHT]
