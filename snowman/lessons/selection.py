"""The words that the options select, as a lesson teaches them."""

from snowman.lessons.words import LessonWords, words_to_practice, words_to_spell
from snowman.modes.selection import selection, show_notes
from snowman.options import Options
from snowman.screen import Screen
from snowman.text import counted

_MOST_NOTES = 20


def selected_words(options: Options, screen: Screen) -> LessonWords:
    """The selected entries, as the lesson teaches them. Any notes on them are shown."""
    entries, is_guessed = selection(options, screen)
    if options.asks_for_spelling:
        is_heard = options.test or (options.spell and options.aloud)
        taught = words_to_spell(
            entries, is_heard=is_heard, encoding_is_guessed=is_guessed
        )
    else:
        taught = words_to_practice(entries, encoding_is_guessed=is_guessed)
    notes = taught.notes[:_MOST_NOTES]
    if more := len(taught.notes) - len(notes):
        notes.append(f"and {counted(more, 'more note', 'more notes')} of that kind")
    show_notes(notes, len(taught.notes), "--spell --list", options, screen)
    return taught
