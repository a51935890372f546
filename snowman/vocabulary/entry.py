"""A word or phrase to play, and what makes one playable."""

import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from snowman.errors import SnowmanError
from snowman.letters import is_letter
from snowman.text import is_readable

LONGEST_WORD = 60
LONGEST_CLUE = 200


class WordListError(SnowmanError):
    """A whole list cannot be used. The message says why, and what to do."""


class UnplayableError(ValueError):
    """A word or clue cannot be used. The message says why, and never quotes it."""


class Capitals(Enum):
    """Which of a word's capitals a child must type. A word processor adds its own."""

    ALL = auto()
    IN_NAMES = auto()  # In an English list.
    AFTER_THE_FIRST = auto()  # In another language, whose names are not known.


class Entry(NamedTuple):
    """A secret, with its clue and its theme if it has them."""

    word: str
    clue: str = ""
    theme: str = ""
    lesson: str = ""  # For a word of the course: its grade and lesson, as "2.14".
    is_quoted: bool = False  # The list has it in double quotes: one word, as written.
    listed_as: str = ""  # For a word to spell: "colour/color", if it came from that.
    forms: tuple[str, ...] = ()  # In a lesson: each word that the entry stands for.
    needs_capitals: Capitals = Capitals.ALL
    also_right: tuple[str, ...] = ()  # Other spellings, which the test marks right.
    rivals: tuple[str, ...] = ()  # Words that a child cannot tell from it: free tries.
    sounds_like: tuple[str, ...] = ()  # Words of its list that no ear tells from it.
    is_said_alone: bool = True  # False if only its sentence gives its sound: "read".

    @property
    def key(self) -> str:
        """What makes two entries the same word. See `word_key`."""
        return word_key(self.word)

    @property
    def origin(self) -> str:
        """Where the word comes from, as the record names it."""
        if self.lesson:
            return f"course:{self.lesson}"
        return f"theme:{self.theme}" if self.theme else "list"

    def __str__(self) -> str:
        return f"{self.word}\t{self.clue}" if self.clue else self.word


def word_key(word: str) -> str:
    """A word without its capitals. Unlike casefold, it keeps Maße from Masse."""
    return word.lower()


def checked_word(text: str) -> str:
    """The text as a secret that can be shown and won, or an UnplayableError."""
    if text.isascii() and text.isalpha() and len(text) <= LONGEST_WORD:
        return text  # Most words, and worth the shortcut in a long list.
    word = _checked(text, "word", LONGEST_WORD)
    if not any(map(is_letter, word)):
        raise UnplayableError("the word has no letters")
    return word


def checked_clue(text: str) -> str:
    """The text as a clue that can be shown, or an UnplayableError."""
    return _checked(text, "clue", LONGEST_CLUE) if text else ""


def _checked(text: str, name: str, limit: int) -> str:
    text = " ".join(text.split())
    # Joining accents to letters is slow on huge text, which is too long anyway.
    if len(text) <= 4 * limit:
        text = unicodedata.normalize("NFC", text)
    if len(text) > limit:
        raise UnplayableError(f"the {name} is longer than {limit} characters")
    if not is_readable(text):
        raise UnplayableError(f"the {name} has a control or unreadable character")
    return text
