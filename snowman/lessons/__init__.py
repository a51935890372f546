"""The lessons: practice, spelling and the test. The way in is `sittings`."""

from collections.abc import Iterator

from snowman.lessons import names
from snowman.lessons.friday import Friday
from snowman.lessons.practice import Practice
from snowman.lessons.spelling import Spelling
from snowman.lessons.words import lesson_words
from snowman.modes.mode import Mode, open_record
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.screen import Screen


def sittings(options: Options, screen: Screen) -> Iterator[Mode]:
    """The lesson that the options ask for, once for each child who takes a turn."""
    record = open_record(options, screen)
    words = lesson_words(selected_entries(options, screen), options, screen)
    if options.practice:
        yield Practice(options, screen, record, words)
        return
    while True:
        record.name = names.ask_who_is_spelling(options.player, record, screen)
        yield (Friday if options.test else Spelling)(options, screen, record, words)
        if options.player or not names.wait_for_the_next_child(record, screen):
            return
