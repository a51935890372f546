"""Seeing each child into the test, and putting her paper away after it."""

from collections.abc import Iterator

from snowman.lessons import course, messages, names
from snowman.lessons.exam import exam_messages
from snowman.lessons.exam.taking import Exam, stop_if_silent, todays_paper
from snowman.lessons.preparing.selected import SelectedWords, selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.rounds import LESSONS
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized
from snowman.view.display import Messages


class SharedExam(Exam):
    """A test at a window that the next child may see. Its ending is kept back."""

    ending: Messages

    def goodbye_messages(self) -> Messages:
        self.ending = super().goodbye_messages()
        return []


def exam_sittings(
    options: Options, screen: Screen, record: PlayerRecord
) -> Iterator[Exam]:
    """The test, once for each child who takes a turn."""
    given = None if options.follows_the_course else selected_words(options, screen)
    if given:
        show_notes(given, options, screen)
        screen.check_dictation([entry.word for entry in given.words])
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
        if not asks_for_a_name:
            yield Exam(todays, screen, record, test)
            return
        exam = SharedExam(todays, screen, record, test)
        yield exam
        if not _show_and_put_away(exam, record, screen):
            return


def _who_takes_it(options: Options, record: PlayerRecord, screen: Screen) -> str:
    """The child's name. Only one who learns alone at home may go without."""
    record.name = options.player  # It may still be the last child's.
    needs_a_name = not options.player and not _has_lessons_and_no_names(record)
    reason = exam_messages.NEEDS_A_NAME if needs_a_name else ""
    return names.ask_who_is_spelling(options.player, record, screen, needed_for=reason)


def _has_lessons_and_no_names(record: PlayerRecord) -> bool:
    return not names.known_names(record) and any(record.history(*LESSONS))


def _is_ready(
    test: SelectedWords, options: Options, record: PlayerRecord, screen: Screen
) -> bool:
    """Whether the child says that this is her name and her test, and that she hears."""
    if not has_keyboard() or todays_paper(record, test).paper.is_finished:
        screen.hold([])  # The notes on the list are no use to her now.
        return True
    prompt = exam_messages.ready_prompt(record.name, test.title, is_aloud=options.aloud)
    while True:
        aloud = exam_messages.READY_ALOUD if screen.reads_everything else ""
        screen.speak(f"{messages.greeting(record.name)}\n{aloud}".strip())
        stop_if_silent(options, screen)
        answer = normalized(screen.ask_unless_leaving(prompt))
        stop_if_silent(options, screen)
        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            if options.aloud:
                screen.tell(exam_messages.CANNOT_HEAR)
            return False
        screen.tell(exam_messages.YES_OR_NO)


def _show_and_put_away(exam: SharedExam, record: PlayerRecord, screen: Screen) -> bool:
    """Show a test's ending until Enter. Returns whether another child takes a turn."""
    if not exam.shows_a_paper:
        screen.tell(*exam.ending)
        return names.wait_for_the_next_child(record, screen)
    rows = screen.display.all_rows(exam.ending)
    pages = screen.erasable_pages(rows) or [rows]
    has_next = names.are_several(record)
    last = messages.NEXT_CHILD_PROMPT if has_next else exam_messages.PUT_AWAY_PROMPT
    screen.drop_waiting_input()
    try:
        for page in pages:
            screen.hold(page)
            is_last = page is pages[-1]
            screen.ask_unless_leaving(last if is_last else exam_messages.MORE_PROMPT)
    except EOFError:
        return False
    finally:
        screen.cover()
    return has_next
