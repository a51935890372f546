"""The ways to learn words: practice and spelling. The way in is `sittings`."""

from collections.abc import Iterator

from snowman.lessons.names import ask_who_is_spelling
from snowman.lessons.practice import Practice
from snowman.lessons.spelling import Spelling
from snowman.modes.mode import Mode, open_record
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.screen import Screen


def sittings(options: Options, screen: Screen) -> Iterator[Mode]:
    """The lesson that the options ask for."""
    record = open_record(options, screen)
    entries = selected_entries(options, screen)
    if options.practice:
        yield Practice(options, screen, record, entries)
    else:
        record.name = ask_who_is_spelling(record, screen)
        yield Spelling(options, screen, record, entries)
