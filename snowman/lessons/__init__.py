"""Practice, spelling with its course, and the test.

The ways in are `practice_mode` and `run_spelling`.
"""

from snowman.errors import SnowmanError
from snowman.lessons import course, names
from snowman.lessons.exam.classroom import give_the_test
from snowman.lessons.practice.practicing import Practice
from snowman.lessons.preparing.dictating import words_to_dictate
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.lessons.spelling.own_list import spell_a_list
from snowman.modes.recording import first_save_messages, open_record
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.screen import Screen
from snowman.vocabulary.entry import Entry


def practice_mode(options: Options, screen: Screen) -> Practice:
    """The mode for practice, which the plain game's loop plays."""
    record = open_record(options, screen)
    selected = selected_words(options, screen)
    show_notes(selected, options, screen)
    return Practice(options, screen, record, selected.words)


def run_spelling(options: Options, screen: Screen) -> None:
    """Give the test, or teach spelling."""
    if options.test:
        give_the_test(options, screen)
    else:
        _teach_spelling(options, screen)


def _teach_spelling(options: Options, screen: Screen) -> None:
    """Teach a list or the course to each child who takes a turn."""
    record = open_record(options, screen)
    words = (
        [] if options.follows_the_course else words_to_dictate(options, screen).words
    )
    try:
        _teach_one_child(words, options, screen, record)
        while not options.player and names.wait_for_the_next_child(record, screen):
            _teach_one_child(words, options, screen, record)
    except (KeyboardInterrupt, SnowmanError):
        if news := first_save_messages(record, options.rules):
            screen.tell_below("", *news)
        raise


def _teach_one_child(
    words: list[Entry], options: Options, screen: Screen, record: PlayerRecord
) -> None:
    screen.reads_everything = course.may_be_for_a_new_reader(options)
    record.name = options.player  # It may still be the last child's.
    may_lose_her_place = options.follows_the_course and not options.player
    on_enter = course.name_on_enter(record) if may_lose_her_place else names.OnEnter("")
    record.name = names.ask_who_is_spelling(options.player, on_enter, record, screen)
    if options.follows_the_course:
        course.Visit(options, screen, record).run()
    else:
        spell_a_list(words, options, screen, record)
