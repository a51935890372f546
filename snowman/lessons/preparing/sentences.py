"""The sentences that tell a child which word she has heard."""

from snowman.language.dictionaries import ListLanguage, words_in
from snowman.language.two_sounds import WORDS_WITH_TWO_SOUNDS
from snowman.lessons.preparing.capitals import with_fewest_capitals
from snowman.lessons.preparing.course_spellings import (
    MONTHS_THAT_ARE_WORDS_TOO,
    are_mostly_in_the_course,
    course_sentences,
)
from snowman.text import keyboard_form
from snowman.vocabulary.entry import Entry


def with_sentence(entry: Entry, language: ListLanguage) -> Entry:
    """A word to dictate. In an English list, one with no clue borrows a sentence."""
    if entry.key in WORDS_WITH_TWO_SOUNDS:
        # The course's sentence may be for the other sound, so it borrows none.
        has_sentence = _is_in_its_clue(entry) and _has_an_english_clue(entry)
        return entry._replace(is_said_alone=not has_sentence)
    if entry.clue:
        return entry
    sentence = _course_sentence(entry)
    # "Pain" and "chat" are French words too.
    return entry._replace(clue=sentence) if sentence and language.is_english else entry


def requests_for_sentences(words: list[Entry], language: ListLanguage) -> list[str]:
    """A note on each word with two sounds that has no sentence to pick one."""
    return [
        f'"{entry.word}" can be said in two ways, so give it a sentence that uses it'
        for entry in words
        if entry.key in WORDS_WITH_TWO_SOUNDS
        and not _is_in_its_clue(entry)
        and language.is_english
    ]


def _is_in_its_clue(entry: Entry) -> bool:
    """Whether the clue uses the word among others, as a definition does not."""
    words = words_in(entry.clue)
    return entry.key in words and len(words) > 1


def _has_an_english_clue(entry: Entry) -> bool:
    """Whether the clue is English. Everyday words need no dictionary to say so."""
    is_everyday = bool(entry.lesson) or are_mostly_in_the_course(words_in(entry.clue))
    return is_everyday or ListLanguage([entry.clue]).is_english


def _course_sentence(entry: Entry) -> str:
    """The course's sentence for a word, or "". "May" does not take the verb's."""
    word = keyboard_form(entry.word)
    if not (entry.needs_capitals or word.capitalize() in MONTHS_THAT_ARE_WORDS_TOO):
        word = with_fewest_capitals(word)
    return course_sentences().get(word, "")
