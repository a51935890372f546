"""The starter level's tray: the word's letters among a few others."""

import random
from collections.abc import Sequence

from snowman.letters import fold, is_letter, script
from snowman.vocabulary.dice import shuffled

_EXTRA_LETTERS = 7
_EXTRA_VOWELS = 2  # Without them, every vowel in the tray would be a safe guess.

# Vowels and consonants. Cyrillic has only the letters that its languages share.
_ALPHABETS = {
    "LATIN": ("aeiou", "bcdfghjklmnpqrstvwxyz"),
    "GREEK": ("αεηιουω", "βγδζθκλμνξπρστφχψ"),
    "CYRILLIC": ("аеиоу", "бвгджзклмнпрстфхцчш"),
    "ARABIC": ("اوي", "بتثجحخدذرزسشصضطظعغفقلمنه"),
    "HEBREW": ("אוי", "בגדהזחטכלמנסעפצקרשת"),
    # These have thousands of signs, so the extras come from a few everyday ones.
    "HANGUL": ("", "가고구기나다도리마무바사수아오우이자지하학교물산집"),
    "CJK": ("", "人大小山水火木日月天土中上下口手子女石田白米花雨"),
}
_NEARBY = 24


def make_tray(letters: Sequence[str], dice: random.Random) -> tuple[str, ...]:
    """The letters and seven others, or as many as are left, in alphabetical order."""
    vowels, consonants = set(), set()
    for letter in letters:
        its_vowels, its_consonants = _alphabet_of(letter)
        vowels |= set(its_vowels) - set(letters)
        consonants |= set(its_consonants) - set(letters)
    extras = shuffled(sorted(vowels), dice)[:_EXTRA_VOWELS]
    extras += shuffled(sorted((vowels | consonants) - set(extras)), dice)
    return tuple(sorted({*letters, *extras[:_EXTRA_LETTERS]}))


def _alphabet_of(letter: str) -> tuple[str, str]:
    """The vowels and the consonants of a letter's alphabet."""
    name = script(letter)
    if name in _ALPHABETS:
        return _ALPHABETS[name]
    # Unicode keeps the letters of any other script together.
    nearby = map(chr, range(ord(letter) - _NEARBY, ord(letter) + _NEARBY))
    guesses = (other for other in nearby if is_letter(other) and fold(other) == other)
    return "", "".join(other for other in guesses if script(other) == name)
