"""Which capitals a teacher meant. Word puts one on every line by itself."""

import re

from snowman.language.dictionaries import GERMAN, ListLanguage
from snowman.language.english import names
from snowman.language.german import are_not_all_nouns
from snowman.language.shorthand import WORD
from snowman.lessons.preparing.course_spellings import (
    MONTHS_THAT_ARE_WORDS_TOO,
    is_a_name_in_the_course,
    is_written_small,
)
from snowman.text import keyboard_form
from snowman.vocabulary.entry import Capitals, Entry


def with_capitals_judged(words: list[Entry], language: ListLanguage) -> list[Entry]:
    """The words to spell, each marked with which of its capitals are needed."""
    unquoted = [each for each in words if not (each.is_quoted or each.lesson)]
    lines = list(dict.fromkeys(each.listed_as for each in unquoted))
    is_all_capitals = sum(map(str.isupper, lines)) > len(lines) / 2
    if not _first_capitals_are_automatic(lines, language):
        return words
    forgiving = Capitals.IN_NAMES if language.is_english else Capitals.AFTER_THE_FIRST

    def judged(entry: Entry) -> Entry:
        word = keyboard_form(entry.word)
        is_initials = word.isupper() and len(word) > 1 and not is_all_capitals  # USA
        is_meant = entry.is_quoted or entry.lesson or is_initials
        if is_meant or as_needed(word, needs_capitals=forgiving) == word:
            return entry
        return entry._replace(needs_capitals=forgiving)

    return [judged(each) for each in words]


def as_needed(text: str, *, needs_capitals: Capitals) -> str:
    """A word or phrase with only the capitals that a child must type: "on Monday"."""
    text = keyboard_form(text)
    if needs_capitals is Capitals.ALL:
        return text
    is_english = needs_capitals is Capitals.IN_NAMES
    first = WORD.search(text)

    def plainest(match: re.Match[str]) -> str:
        word = match[0]
        name = _as_a_name(word) if is_english else ""
        if text.isupper():
            return name or word.lower()
        is_first = first and match.start() == first.start()
        # "Ice Cream" has its second capital by habit, and "New York" does not.
        is_habit = is_first or (is_english and is_written_small(word))
        return word[0].lower() + word[1:] if is_habit and not name else word

    return WORD.sub(plainest, text)


def _as_a_name(word: str) -> str:
    """How an English word is written if it always has a capital, and otherwise ""."""
    stem = word.lower().removesuffix("'s")
    if is_a_name_in_the_course(stem):  # Its "August" is not the rare "august".
        return word.capitalize()
    return names()[stem] + word.lower()[len(stem) :] if stem in names() else ""


def _first_capitals_are_automatic(lines: list[str], language: ListLanguage) -> bool:
    """Whether the capitals that start a list's lines may be a word processor's."""
    matches = (WORD.search(keyboard_form(line)) for line in lines)
    first_words = [match[0] for match in matches if match]
    if not any(word[0].isupper() for word in first_words):
        return False
    if any(word[0].islower() for word in first_words):
        return _everyday_words_have_capitals(first_words) and language.code != GERMAN
    # German nouns always have a capital, but a list in capitals does not show it.
    if language.code == GERMAN and not all(map(str.isupper, first_words)):
        return are_not_all_nouns(first_words)
    return True


def _everyday_words_have_capitals(words: list[str]) -> bool:
    """Whether most of those that the course writes in small letters have a capital."""
    everyday = [
        word
        for word in words
        if is_written_small(word) and word not in MONTHS_THAT_ARE_WORDS_TOO
    ]
    return sum(word[0].isupper() for word in everyday) > len(everyday) / 2
