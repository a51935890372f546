"""Seeing each child into the test, and putting her paper away after it."""

from snowman.asking import YES_OR_NO, ask
from snowman.lessons import course, messages, names
from snowman.lessons.exam import exam_messages
from snowman.lessons.exam.taking import Exam, stop_if_silent, todays_paper
from snowman.lessons.names import OnEnter
from snowman.lessons.preparing.dictating import words_to_dictate
from snowman.lessons.preparing.selected import SelectedWords, selected_words
from snowman.modes.recording import open_record
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.rounds import LESSONS
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages


def give_the_test(options: Options, screen: Screen) -> None:
    """Give the test to each child who takes a turn."""
    screen.wipe()  # A grown-up may have just listed the words.
    record = open_record(options, screen)
    given = None if options.follows_the_course else words_to_dictate(options, screen)
    while True:
        screen.reads_everything = course.may_be_for_a_new_reader(options)
        asks_for_a_name = record.in_use and not options.player
        record.name = _who_takes_it(options, record, screen)
        todays = (
            options if given else course.with_lesson_to_test(options, screen, record)
        )
        test = given or selected_words(todays, screen)
        screen.reads_everything = course.may_be_for_a_new_reader(todays)
        if not _is_ready(test, options, record, screen):
            if asks_for_a_name:
                continue
            raise EOFError
        ending = Exam(test, todays, screen, record).take()
        has_next = asks_for_a_name and names.are_several(record)
        if ending.shows_a_paper and has_keyboard():
            _show_and_put_away(ending.lines, screen, has_next=has_next)
        else:
            screen.tell(*ending.lines)
            has_next = has_next and names.wait_for_the_next_child(record, screen)
        if not has_next:
            return


def _who_takes_it(options: Options, record: PlayerRecord, screen: Screen) -> str:
    """The child's name. Only one who learns alone at home may go without."""
    record.name = options.player  # It may still be the last child's.
    needs_a_name = not options.player and not _has_lessons_and_no_names(record)
    on_enter = (
        OnEnter(None, exam_messages.NEEDS_A_NAME) if needs_a_name else OnEnter("")
    )
    return names.ask_who_is_spelling(options.player, on_enter, record, screen)


def _has_lessons_and_no_names(record: PlayerRecord) -> bool:
    return not names.known_names(record) and any(record.history(*LESSONS))


def _is_ready(
    test: SelectedWords, options: Options, record: PlayerRecord, screen: Screen
) -> bool:
    """Whether the child says that this is her name and her test, and that she hears."""
    paper = todays_paper(record, test).paper if has_keyboard() else None
    if paper is None or paper.is_finished:
        return True
    question = exam_messages.ready(
        record.name, test.title, paper.day, is_aloud=options.aloud
    )
    choices = {**YES_OR_NO, "again": None}
    aloud = exam_messages.READY_ALOUD if screen.reads_everything else ""
    while True:
        screen.speak(f"{messages.greeting(record.name)}\n{aloud}".strip())
        stop_if_silent(options, screen)
        is_ready = ask(question, choices, screen)
        stop_if_silent(options, screen)
        if is_ready is not None:
            break
        screen.tell(question.advice)
    if options.aloud and not is_ready:
        screen.tell(exam_messages.CANNOT_HEAR)
    return is_ready


def _show_and_put_away(result: Messages, screen: Screen, *, has_next: bool) -> None:
    """Show a child's result until Enter, and then erase it."""
    rows = screen.display.all_rows(result)
    pages = screen.erasable_pages(rows) or [rows]
    last = messages.NEXT_CHILD_PROMPT if has_next else exam_messages.PUT_AWAY_PROMPT
    screen.drop_waiting_input()
    try:
        for page in pages:
            screen.hold(page)
            is_last = page is pages[-1]
            screen.ask_unless_leaving(last if is_last else exam_messages.MORE_PROMPT)
    finally:
        screen.wipe()
