"""Whether two words look like two spellings of one word."""

import re
from difflib import SequenceMatcher

from snowman.letters import match_key


def look_alike(first: str, second: str) -> bool:
    """Whether they are close, with the same consonant sounds: grey and gray."""
    same_sounds = _consonant_sounds(first) == _consonant_sounds(second)
    return same_sounds and _likeness(first, second) > 0.5


def are_variants(first: str, second: str) -> bool:
    """Whether they look alike or at least start alike, as toward and towards do."""
    same_start = match_key(first)[:3] == match_key(second)[:3]
    return look_alike(first, second) or (same_start and _likeness(first, second) > 0.5)


def _likeness(first: str, second: str) -> float:
    """The share of their letters that they have in common, from 0 to 1."""
    return SequenceMatcher(a=match_key(first), b=match_key(second)).ratio()


def _consonant_sounds(word: str) -> str:
    """A word's consonants, with one letter for those that may stand for each other."""
    letters = match_key(word).replace("ph", "f").replace("gh", "")
    consonants = re.sub("[aeiouwy]", "", re.sub("ch|[kqsz]", "c", letters))
    return re.sub(r"(.)\1+", r"\1", consonants)
