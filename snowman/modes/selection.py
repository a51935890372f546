"""The words that the options select."""

from typing import TYPE_CHECKING

from snowman.levels import LEVELS
from snowman.options import Options
from snowman.vocabulary import bank
from snowman.vocabulary.entry import Entry

if TYPE_CHECKING:
    from snowman.wordfile import WordList


class Selection:
    """Some entries and, if they are the user's own, their list with its notes."""

    def __init__(self, entries: list[Entry], word_list: "WordList | None") -> None:
        self.entries = entries
        self.word_list = word_list


def selected_entries(options: Options) -> Selection:
    """The bundled words or the user's own."""
    if options.words is None:
        return Selection(_bundled_entries(options), None)
    from snowman.wordfile import read_word_list  # Large, and most runs never need it.

    word_list = read_word_list(
        options.words, options.columns, options.encoding, options.week, options.group
    )
    return Selection(word_list.entries, word_list)


def _bundled_entries(options: Options) -> list[Entry]:
    """The words of a grade, a theme or a level."""
    if options.grade:
        from snowman.vocabulary.course import course_words  # Not for the plain game.

        return course_words(options.grade, options.lesson)
    if options.practice and not (options.theme or options.difficulty):
        # A slip at any level is worth practice. A word in two levels counts once.
        every_entry = (entry for level in LEVELS for entry in bank.bundled_words(level))
        return list({entry.key: entry for entry in every_entry}.values())
    return bank.bundled_words(options.rules.level, options.theme)
