"""Practice, spelling, the test and the course. The way in is `sittings`."""

from collections.abc import Iterator

from snowman.lessons import course, names
from snowman.lessons.exam.classroom import exam_sittings
from snowman.lessons.practice.practicing import Practice
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.lessons.spelling.speller import spelling_of_a_list
from snowman.modes.mode import Mode, open_record
from snowman.options import Options
from snowman.screen import Screen


def sittings(options: Options, screen: Screen) -> Iterator[Mode]:
    """The lesson that the options ask for, once for each child who takes a turn."""
    record = open_record(options, screen)
    if options.test:
        yield from exam_sittings(options, screen, record)
        return
    words = []
    if not options.follows_the_course:
        selected = selected_words(options, screen)
        show_notes(selected, options, screen)
        words = selected.words
    if options.practice:
        yield Practice(options, screen, record, words)
        return
    screen.check_dictation([entry.word for entry in words])
    while True:
        screen.reads_everything = course.may_be_for_a_new_reader(options)
        record.name = names.ask_who_is_spelling(options.player, record, screen)
        if options.follows_the_course:
            yield from course.sitting(options, screen, record)
        else:
            yield spelling_of_a_list(options, screen, record, words)
        if options.player or not names.wait_for_the_next_child(record, screen):
            return
