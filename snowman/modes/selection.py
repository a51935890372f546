"""The words that the options select."""

from typing import NamedTuple

from snowman.levels import LEVELS
from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.messages import sitting
from snowman.vocabulary import bank
from snowman.vocabulary.entry import Entry


class Selection(NamedTuple):
    """Some entries, and whether the encoding of their file was a guess."""

    entries: list[Entry]
    encoding_is_guessed: bool = False


def selected_entries(options: Options, screen: Screen) -> list[Entry]:
    """The entries alone of the `selection`."""
    return selection(options, screen).entries


def selection(options: Options, screen: Screen) -> Selection:
    """The bundled words or the user's own. How those were read is shown."""
    if options.grade:
        from snowman.vocabulary.course import course_words  # Not for the plain game.

        return Selection(course_words(options.grade, options.lesson))
    if options.words is None:
        return Selection(_bundled_entries(options))
    from snowman.wordfile import read_word_list  # Large, and most runs never need it.

    word_list = read_word_list(options.words, options.columns, options.encoding)
    if word_list.encoding_note:
        screen.warn(word_list.encoding_note)
    show_notes(word_list.notes, word_list.note_count, "--list", options, screen)
    if not options.asks_for_a_report:
        screen.tell(sitting.list_was_read(len(word_list.entries), word_list.account))
    return Selection(word_list.entries, bool(word_list.encoding_note))


def show_notes(
    notes: list[str], count: int, shown_by: str, options: Options, screen: Screen
) -> None:
    """Print the notes on a list or, where a child may read them, only their count."""
    if notes and has_keyboard() and not options.asks_for_a_report:
        notes = [sitting.count_of_notes(count, shown_by)]
    for note in notes:
        screen.warn(note)


def _bundled_entries(options: Options) -> list[Entry]:
    if options.practice and not (options.theme or options.difficulty):
        # A slip at any level is worth practice. A word in two levels counts once.
        every_entry = (entry for level in LEVELS for entry in bank.bundled_words(level))
        return list({entry.key: entry for entry in every_entry}.values())
    return bank.bundled_words(options.rules.level, options.theme)
