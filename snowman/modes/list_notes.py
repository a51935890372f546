"""Telling the player how her own list was read."""

from typing import TYPE_CHECKING

from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.messages import sitting

if TYPE_CHECKING:
    from snowman.wordfile import WordList


def show_how_it_was_read(
    word_list: "WordList | None", options: Options, screen: Screen
) -> None:
    """Print a list's notes and its size. The bundled words have no list."""
    if word_list:
        show_notes_on_reading(word_list, options, screen)
        show_what_was_read(word_list, options, screen)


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
