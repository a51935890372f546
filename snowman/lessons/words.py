"""The words that a lesson teaches from a list."""

from snowman.modes.selection import show_notes
from snowman.options import Options
from snowman.screen import Screen
from snowman.text import counted
from snowman.vocabulary.alternatives import Alternatives
from snowman.vocabulary.entry import Entry

_MOST_NOTES = 20


def lesson_words(entries: list[Entry], options: Options, screen: Screen) -> list[Entry]:
    """The entries as the options' lesson teaches them. Any notes on them are shown."""
    alternatives = Alternatives(entries)
    if options.asks_for_spelling:
        words = _words_to_spell(entries, alternatives)
    else:
        words = [each._replace(forms=alternatives.answers(each)) for each in entries]
    notes = alternatives.notes[:_MOST_NOTES]
    if more := len(alternatives.notes) - len(notes):
        notes.append(f"and {counted(more, 'more note', 'more notes')} of that kind")
    show_notes(notes, len(alternatives.notes), "--spell --list", options, screen)
    return words


def needs_capitals(words: list[Entry]) -> bool:
    """Whether a list's capitals are meant. A word processor puts one on every line."""
    lines = (entry.listed_as for entry in words)
    return any(next(filter(str.isalpha, line)).islower() for line in lines)


def other_alternatives(entry: Entry, words: list[Entry]) -> list[Entry]:
    """The other words of its line in the list that no sentence tells from this one."""
    return [
        other
        for other in words
        if other.listed_as == entry.listed_as
        and other.key != entry.key
        and (other.clue == entry.clue or not (other.clue and entry.clue))
    ]


def _words_to_spell(entries: list[Entry], alternatives: Alternatives) -> list[Entry]:
    """Each alternative of each entry as a word of its own, and each word once."""
    words: dict[str, Entry] = {}
    for entry in entries:
        forms = tuple(alternatives.to_spell(entry))
        for word in forms:
            to_spell = entry._replace(word=word, listed_as=entry.word, forms=forms)
            words.setdefault(to_spell.key, to_spell)
    return list(words.values())
