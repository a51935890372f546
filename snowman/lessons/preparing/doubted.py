"""Words of an English list that may be the teacher's own typing slips."""

from collections.abc import Iterable

from snowman.language.dictionaries import ListLanguage, words_in
from snowman.language.typos import likely_meant
from snowman.vocabulary.entry import Entry

_SHORTEST = 5  # Almost any shorter text is one slip from a word.


def notes_on_doubted_words(
    words: Iterable[Entry], language: ListLanguage
) -> list[tuple[str, str]]:
    """Each entry that seems to have a slip in it, with a note of both spellings."""
    words = [entry for entry in words if not entry.lesson]  # Those are no teacher's.
    if not words or language.has_many_strange_words:
        return []  # Many are meant to be strange, as on a list for a spelling bee.
    slips = [
        (entry, word, meant)
        for entry in words
        for word in words_in(entry.word)
        if len(word) >= _SHORTEST and (meant := likely_meant(word))
    ]
    if not (slips and language.is_english_but_for({word for _, word, _ in slips})):
        return []
    return [
        (entry.listed_as, f'"{word}" is not in the dictionary; is "{meant}" meant?')
        for entry, word, meant in slips
    ]
