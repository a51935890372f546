"""Telling a grown-up how her words were read, and how they will be taught."""

from itertools import chain

from snowman.lessons.preparing.selected import SelectedWords
from snowman.lessons.preparing.which_week import can_be_asked, is_open_which_week
from snowman.lessons.preparing.words import LessonWords, doubts_on
from snowman.modes import list_notes
from snowman.options import Options
from snowman.screen import Screen
from snowman.text import counted
from snowman.view.messages import sitting
from snowman.vocabulary.entry import Entry

_ALL_WEEKS = "all {count} weeks of the list are used; choose one with --week N"
_MOST_NOTES = 20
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
    count = word_list.note_count + bool(word_list.encoding_note) + len(taught.notes)
    # A note may quote a word, which a child must not find on the screen.
    if count and options.test and can_be_asked(options):
        screen.warn(sitting.count_of_notes(count, "--test --list"))
    else:
        if count and options.spell:
            screen.wipe_at_the_next_cover()
        list_notes.show_notes_on_reading(word_list, options, screen)
        _show_notes_on_teaching(taught, options, screen)
    list_notes.show_what_was_read(word_list, options, screen)


def _show_notes_on_teaching(
    taught: LessonWords, options: Options, screen: Screen
) -> None:
    """Print the notes on how the words are taught."""
    _show_the_first(taught.notes, options, screen)
    is_checked = options.list and options.asks_for_spelling
    if is_checked and options.words and _forgives_a_capital(taught):
        screen.warn(_CAPITALS_FORGIVEN)


def show_doubts(entries: list[Entry], options: Options, screen: Screen) -> None:
    """Print the notes on likely slips, for a list that no lesson is made of."""
    notes = chain.from_iterable(doubts_on(entries).values())
    _show_the_first(list(dict.fromkeys(notes)), options, screen)


def _show_the_first(notes: list[str], options: Options, screen: Screen) -> None:
    """Print the first of some notes, and count the rest."""
    first = notes[:_MOST_NOTES]
    if more := len(notes) - len(first):
        first.append(f"and {counted(more, 'more note', 'more notes')} of that kind")
    list_notes.show_notes(first, len(notes), "--spell --list", options, screen)


def _forgives_a_capital(taught: LessonWords) -> bool:
    has_capitals = any(entry.word[0].isupper() for entry in taught.words)
    return taught.capitals_are_forgiven and has_capitals


def notes_on_the_whole(selected: SelectedWords, options: Options) -> list[str]:
    """The notes on how a list is taught that concern no one word."""
    word_list, notes = selected.word_list, []
    if word_list and is_open_which_week(word_list, options):
        notes.append(_ALL_WEEKS.format(count=len(word_list.weeks)))
    if _forgives_a_capital(selected.taught):
        notes.append(_CAPITALS_FORGIVEN)
    return notes
