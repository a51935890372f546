"""The words that the options select."""

from pathlib import Path
from typing import TYPE_CHECKING

from snowman.levels import LEVELS
from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.messages import sitting
from snowman.vocabulary import bank
from snowman.vocabulary.entry import Entry

if TYPE_CHECKING:
    from snowman.wordfile import WordList


def selected_entries(options: Options, screen: Screen) -> list[Entry]:
    """The bundled words or the user's own. How those were read is shown."""
    if options.words is None:
        return bundled_entries(options)
    word_list = read_list(options.words, options)
    show_notes_on_reading(word_list, options, screen)
    show_what_was_read(word_list, options, screen)
    return word_list.entries


def bundled_entries(options: Options) -> list[Entry]:
    """The words of a grade, a theme or a level."""
    if options.grade:
        from snowman.vocabulary.course import course_words  # Not for the plain game.

        return course_words(options.grade, options.lesson)
    if options.practice and not (options.theme or options.difficulty):
        # A slip at any level is worth practice. A word in two levels counts once.
        every_entry = (entry for level in LEVELS for entry in bank.bundled_words(level))
        return list({entry.key: entry for entry in every_entry}.values())
    return bank.bundled_words(options.rules.level, options.theme)


def read_list(path: Path, options: Options) -> "WordList":
    """The user's own list, or the week of it that the options choose."""
    from snowman.wordfile import read_word_list  # Large, and most runs never need it.

    return read_word_list(path, options.columns, options.encoding, options.week)


def show_what_was_read(word_list: "WordList", options: Options, screen: Screen) -> None:
    """Say which week was taken and, before a game, how many words and which columns."""
    week = word_list.week.label if word_list.week else ""
    if not options.asks_for_a_report:
        count = len(word_list.entries)
        screen.tell(sitting.list_was_read(count, week, word_list.account))
    elif week:
        screen.warn(sitting.WEEK_TAKEN.format(week=week))  # The report may be piped on.


def show_notes_on_reading(
    word_list: "WordList", options: Options, screen: Screen
) -> None:
    """Print what the list's reader guessed, and what it left out."""
    if word_list.encoding_note:
        screen.warn(word_list.encoding_note)
    show_notes(word_list.notes, word_list.note_count, "--list", options, screen)


def show_notes(
    notes: list[str], count: int, shown_by: str, options: Options, screen: Screen
) -> None:
    """Print the notes on a list or, where a child may read them, only their count."""
    if notes and has_keyboard() and not options.asks_for_a_report:
        notes = [sitting.count_of_notes(count, shown_by)]
    for note in notes:
        screen.warn(note)
