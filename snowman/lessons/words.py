"""The words that spelling teaches from a list."""

from snowman.vocabulary import alternatives
from snowman.vocabulary.entry import Entry


def words_to_spell(entries: list[Entry]) -> list[Entry]:
    """Each alternative of each entry as a word of its own, and each word once."""
    words: dict[str, Entry] = {}
    for entry in entries:
        for word in alternatives.to_spell(entry.word):
            to_spell = entry._replace(word=word, listed_as=entry.word)
            words.setdefault(to_spell.key, to_spell)
    return list(words.values())


def needs_capitals(entries: list[Entry]) -> bool:
    """Whether a list's capitals are meant. A word processor puts one on every line."""
    return any(next(filter(str.isalpha, entry.word)).islower() for entry in entries)
