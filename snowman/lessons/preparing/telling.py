"""Telling a grown-up how her words were read, and how they will be taught."""

from typing import TYPE_CHECKING

from snowman.lessons.preparing.selected import SelectedWords
from snowman.lessons.preparing.which_week import can_be_asked, is_open_which_week
from snowman.lessons.preparing.words import LessonWords
from snowman.modes import list_notes
from snowman.options import Options
from snowman.screen import Screen
from snowman.text import counted

if TYPE_CHECKING:
    from snowman.wordfile import WordList

_ALL_WEEKS = "all {count} weeks of the list are used; choose one with --week N"
_MOST_NOTES = 20
_MORE_NOTES = "To see all the notes on the list, add --list to this command."
_CAPITALS_FORGIVEN = (
    "this list's first capitals need not be typed, except in names such as Monday, as "
    "a word processor may have added them; a word in double quotes needs its capital"
)


def show_notes(selected: SelectedWords, options: Options, screen: Screen) -> None:
    """Print the notes on some words, and the size of their list."""
    word_list, taught = selected.word_list, selected.taught
    if word_list is None:
        _show_notes_on_teaching(taught, options, screen)
        return
    if is_open_which_week(word_list, options) and not can_be_asked(options):
        screen.warn(_ALL_WEEKS.format(count=len(word_list.weeks)))
    if options.test and can_be_asked(options):
        _hold_notes(word_list, taught, screen)
    else:
        list_notes.show_notes_on_reading(word_list, options, screen)
        _show_notes_on_teaching(taught, options, screen)
    list_notes.show_what_was_read(word_list, options, screen)


def _show_notes_on_teaching(
    taught: LessonWords, options: Options, screen: Screen
) -> None:
    """Print the notes on how the words are taught."""
    notes = taught.notes[:_MOST_NOTES]
    if more := len(taught.notes) - len(notes):
        notes.append(f"and {counted(more, 'more note', 'more notes')} of that kind")
    list_notes.show_notes(notes, len(taught.notes), "--spell --list", options, screen)
    is_checked = options.list and options.asks_for_spelling
    if is_checked and options.words and _forgives_a_capital(taught):
        screen.warn(_CAPITALS_FORGIVEN)


def _forgives_a_capital(taught: LessonWords) -> bool:
    has_capitals = any(entry.word[0].isupper() for entry in taught.words)
    return taught.capitals_are_forgiven and has_capitals


def _hold_notes(word_list: "WordList", taught: LessonWords, screen: Screen) -> None:
    """Show a test's notes only until its first prompt, as they may quote its words."""
    notes = list(
        filter(None, [word_list.encoding_note, *word_list.notes, *taught.notes])
    )
    rows = screen.display.all_rows([f"Note: {note}" for note in notes])
    pages = screen.erasable_pages(rows, share=1 / 2)  # The names must stay in view too.
    first_page = pages[0] if pages else []
    screen.hold(rows if first_page == rows else [*first_page, _MORE_NOTES])
