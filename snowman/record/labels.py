"""What tells one test from another in the record: its fingerprint and its title."""

import hashlib
from collections.abc import Iterable

from snowman.vocabulary.entry import word_key


def fingerprint(words: Iterable[str]) -> str:
    """What is the same for two tests if they have the same words, in any order."""
    keys = "\n".join(sorted(map(word_key, words)))
    return hashlib.sha256(keys.encode()).hexdigest()[:16]


def lesson_title(grade: int, number: int) -> str:
    """The title of a test on a lesson of the course."""
    return f"Grade {grade}, lesson {number}"
