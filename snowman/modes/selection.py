"""The words that the options select."""

from snowman.levels import LEVELS
from snowman.options import Options
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.sentences import sitting
from snowman.vocabulary import bank
from snowman.vocabulary.entry import Entry


def selected_entries(options: Options, screen: Screen) -> list[Entry]:
    """The bundled words, or the user's own, with a report on how those were read."""
    if options.words is None:
        return _bundled_entries(options)
    from snowman.wordfile import read_word_list  # Large, and most runs never need it.

    word_list = read_word_list(options.words, options.columns, options.encoding)
    is_play = not (options.list or options.stats)
    notes = word_list.notes
    if notes and is_play and has_keyboard():  # A child may be the one to read them.
        notes = [sitting.count_of_notes(word_list.note_count)]
    for note in filter(None, [word_list.encoding_note, *notes]):
        screen.warn(note)
    if is_play:
        screen.tell(sitting.list_was_read(len(word_list.entries), word_list.account))
    return word_list.entries


def _bundled_entries(options: Options) -> list[Entry]:
    if options.practice and not (options.theme or options.difficulty):
        # A slip at any level is worth practice. A word in two levels counts once.
        every_entry = (entry for level in LEVELS for entry in bank.bundled_words(level))
        return list({entry.key: entry for entry in every_entry}.values())
    return bank.bundled_words(options.rules.level, options.theme)
