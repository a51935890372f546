"""Getting a list's words, and the voice, ready for spelling or a test."""

from snowman.lessons.preparing.selected import SelectedWords, selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.options import Options
from snowman.screen import Screen


def words_to_dictate(options: Options, screen: Screen) -> SelectedWords:
    """The selected words, once their notes are shown and any voice can say them."""
    selected = selected_words(options, screen)
    show_notes(selected, options, screen)
    if options.aloud:
        words = [entry.word for entry in selected.words]
        screen.prepare_to_dictate(words, selected.taught.language)
    return selected
