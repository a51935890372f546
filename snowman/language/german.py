"""Telling German nouns, which have a capital, from the words that have none."""

from snowman.language.dictionaries import GERMAN, is_word
from snowman.language.facts import words_of


def are_not_all_nouns(words: list[str]) -> bool:
    """Whether one is plainly no noun, or most seem to be verbs and adjectives."""
    if any(word.lower() in words_of("german-no-nouns") for word in words):
        return True
    # One alone proves nothing, as "Regen" and "Arm" are spelled like such words.
    return sum(map(_seems_a_verb_or_adjective, words)) > len(words) / 2


def _seems_a_verb_or_adjective(word: str) -> bool:
    """Whether it takes an ending that no noun takes: "laufend", "schnellem"."""
    is_a_verb = word.endswith("n") and is_word(f"{word}d", GERMAN)
    return is_a_verb or is_word(f"{word}em", GERMAN)
