"""Which capitals a teacher meant. Word puts one on every line by itself."""

import re

from snowman.language.shorthand import WORD
from snowman.lessons.preparing.course_spellings import (
    MONTHS_THAT_ARE_WORDS_TOO,
    are_mostly_in_the_course,
    is_a_name,
    is_written_small,
)
from snowman.text import keyboard_form
from snowman.vocabulary.entry import Entry

# The course has these too, but in a German list their capitals are meant.
_GERMAN_NOUNS = """
    Alphabet Amateur Arm Artist Asteroid Astronaut Baby Ball Block Boutique Box Brief
    Bug Cent Chef Chip City Clown Cousin Design Dessert Division Echo Erosion Expedition
    Experiment Fall Farm Fitness Form Foul Graph Hall Hand Herd Hygiene Idol Information
    Kilometer Kind Land Last List Listen Mail Material Million Minute Mist Name Nation
    Nest Not Paragraph Park Party Pause Person Plan Plane Plateau Pool Position Quiz
    Relief Reporter Restaurant Rock Rose Sauce See Seen Show Sign Signal Silhouette Song
    Souvenir Spot Start Station Statue Steak Symbol System Thermometer These Toast Total
    Transfer Trip Tunnel Uniform Video Vision Wall Wild Yacht
"""


def with_capitals_judged(words: list[Entry]) -> list[Entry]:
    """The words to spell, each marked with whether all of its capitals are needed."""
    unquoted = [each for each in words if not (each.is_quoted or each.lesson)]
    lines = list(dict.fromkeys(each.listed_as for each in unquoted))
    if not _first_capitals_are_automatic(lines):
        return words
    is_all_capitals = sum(map(str.isupper, lines)) > len(lines) / 2

    def needs_capitals(entry: Entry) -> bool:
        word = keyboard_form(entry.word)
        is_initials = word.isupper() and len(word) > 1 and not is_all_capitals  # USA
        is_meant = entry.is_quoted or bool(entry.lesson) or is_initials
        return is_meant or with_fewest_capitals(word) == word

    return [each._replace(needs_capitals=needs_capitals(each)) for each in words]


def with_fewest_capitals(text: str) -> str:
    """A line without the capitals that it may have by habit: "on Monday"."""
    is_all_capitals = text.isupper()
    first = WORD.search(text)

    def plainest(match: re.Match[str]) -> str:
        word = match[0]
        if is_a_name(word.partition("'")[0]):
            return word.capitalize()
        if is_all_capitals:
            return word.lower()
        is_first = first and match.start() == first.start()
        is_habit = is_first or is_written_small(word)  # Ice Cream, but not New York.
        return word[0].lower() + word[1:] if is_habit else word

    return WORD.sub(plainest, text)


def _first_capitals_are_automatic(lines: list[str]) -> bool:
    """Whether no line starts small, or most words that need no capital have one."""
    matches = (WORD.search(keyboard_form(line)) for line in lines)
    first_words = [match[0] for match in matches if match]
    if not any(word[0].isupper() for word in first_words):
        return False
    if not any(word[0].islower() for word in first_words):
        return True
    everyday = [
        word
        for word in first_words
        if is_written_small(word) and word not in MONTHS_THAT_ARE_WORDS_TOO
    ]
    with_a_capital = [word for word in everyday if word[0].isupper()]
    may_be_german = set(with_a_capital) <= set(_GERMAN_NOUNS.split())
    is_english = not may_be_german or are_mostly_in_the_course(first_words)
    return is_english and len(with_a_capital) > len(everyday) / 2
