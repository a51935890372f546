"""Which capitals a teacher meant. Word puts one on every line by itself."""

import re

from snowman.language.dictionaries import GERMAN, ListLanguage
from snowman.language.english import as_a_name, is_written_small
from snowman.language.facts import words_of
from snowman.language.shorthand import WORD
from snowman.text import keyboard_form
from snowman.vocabulary.entry import Capitals, Entry

_MONTHS = """
    January February March April May June July August September October November
    December
"""


def with_capitals_judged(words: list[Entry], language: ListLanguage) -> list[Entry]:
    """The words to spell, each marked with which of its capitals are needed."""
    unquoted = [each for each in words if not (each.is_quoted or each.lesson)]
    lines = list(dict.fromkeys(each.listed_as for each in unquoted))
    is_all_capitals = sum(map(str.isupper, lines)) > len(lines) / 2
    months = {each.word for each in words}.intersection(_MONTHS.split())
    if not _first_capitals_are_automatic(lines, language):
        return words
    has_names = language.has_english_names
    forgiving = Capitals.IN_NAMES if has_names else Capitals.AFTER_THE_FIRST

    def judged(entry: Entry) -> Entry:
        word = keyboard_form(entry.word)
        is_initials = word.isupper() and len(word) > 1 and not is_all_capitals  # USA
        is_a_month = word in months and len(months) > 1  # Alone, "March" may be a verb.
        is_meant = entry.is_quoted or entry.lesson or is_initials or is_a_month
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
    if is_english and (name := as_a_name(text)):  # It may be "New York".
        return name if text.isupper() else text
    first = WORD.search(text)

    def plainest(match: re.Match[str]) -> str:
        word = match[0]
        name = as_a_name(word) if is_english else ""
        if text.isupper():
            return name or word.lower()
        is_first = first and match.start() == first.start()
        # "Ice Cream" has its second capital by habit, and "vitamin C" does not.
        is_habit = is_english and word[1:].islower() and is_written_small(word)
        if (is_first or is_habit) and not name:
            return word[0].lower() + word[1:]
        return word

    return WORD.sub(plainest, text)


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
        return any(word.lower() in words_of("german-no-nouns") for word in first_words)
    return True


def _everyday_words_have_capitals(words: list[str]) -> bool:
    """Whether most of those that English writes in small letters have a capital."""
    everyday = [
        word
        for word in words
        if is_written_small(word) and word not in words_of("also-names")  # "China"
    ]
    return sum(word[0].isupper() for word in everyday) > len(everyday) / 2
