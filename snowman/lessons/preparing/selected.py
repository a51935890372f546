"""The words that the options select, as a lesson teaches them."""

import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from snowman.lessons.preparing.which_week import which_week
from snowman.lessons.preparing.words import (
    LessonWords,
    words_to_practice,
    words_to_spell,
)
from snowman.modes import selection
from snowman.options import Options
from snowman.record.labels import lesson_title
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import counted, printable
from snowman.vocabulary.entry import Entry

if TYPE_CHECKING:
    from snowman.wordfile import WordList

_MOST_NOTES = 20
_MORE_NOTES = "To see all the notes on the list, add --list to this command."
_CAPITALS_FORGIVEN = (
    "this list's first capitals need not be typed, except in names such as Monday, as "
    "a word processor may have added them; a word in double quotes needs its capital"
)


class SelectedWords(NamedTuple):
    """The words of a lesson, and the title that a test on them has."""

    words: list[Entry]
    title: str
    title_without_group: str  # Papers from version 4 have no group in their title.


def selected_words(options: Options, screen: Screen) -> SelectedWords:
    """The selected entries, as the lesson teaches them. Any notes on them are shown."""
    if options.words is not None:
        return _from_a_list(options.words, options, screen)
    taught = _as_taught(selection.bundled_entries(options), options, is_guessed=False)
    _show_notes(taught, options, screen)
    if options.grade and options.lesson:
        title = lesson_title(options.grade, options.lesson)
    else:
        title = options.theme or ""
    return SelectedWords(taught.words, title, title)


def _from_a_list(path: Path, options: Options, screen: Screen) -> SelectedWords:
    word_list = selection.read_list(path, options)
    if options.asks_for_spelling and len(word_list.weeks) > 1 and not word_list.week:
        week = which_week(word_list.weeks, options, screen)
        if week is not None:
            word_list = selection.read_list(path, options._replace(week=week))
    is_guessed = bool(word_list.encoding_note)
    taught = _as_taught(word_list.entries, options, is_guessed=is_guessed)
    if options.test and has_keyboard() and not options.asks_for_a_report:
        _hold_notes(word_list, taught, screen)
    else:
        selection.show_notes_on_reading(word_list, options, screen)
        _show_notes(taught, options, screen)
    selection.show_what_was_read(word_list, options, screen)
    name = printable(unicodedata.normalize("NFC", path.stem))
    title = f"{name}, {word_list.week.label}" if word_list.week else name
    return SelectedWords(taught.words, title, title)


def _as_taught(
    entries: list[Entry], options: Options, *, is_guessed: bool
) -> LessonWords:
    if not options.asks_for_spelling:
        return words_to_practice(entries, encoding_is_guessed=is_guessed)
    is_a_report_on_scores = options.asks_for_a_report and not options.list
    is_heard = (options.test or options.aloud) and not is_a_report_on_scores
    return words_to_spell(entries, is_heard=is_heard, encoding_is_guessed=is_guessed)


def _show_notes(taught: LessonWords, options: Options, screen: Screen) -> None:
    """Print the notes on how the words are taught."""
    notes = taught.notes[:_MOST_NOTES]
    if more := len(taught.notes) - len(notes):
        notes.append(f"and {counted(more, 'more note', 'more notes')} of that kind")
    selection.show_notes(notes, len(taught.notes), "--spell --list", options, screen)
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
