"""Whether two words look like two spellings of one word."""

import re
from difflib import SequenceMatcher

from snowman.letters import match_key

# The usual ways in which two spellings of one sound differ, each with one to stand in.
_SAME_SOUNDS = {
    "ough|ou|ow": "o",  # doughnut, colour, plow
    "[ao]e(?=.)": "e",  # paediatric
    "ey": "ay",  # grey
    "y": "i",  # tyre
    "(?<=[bgt])re": "er",  # centre
    "ph": "f",  # sulphur
    "[kqsz]": "c",  # disk, realize
    "(?<=g)ue$|(?:(?<=[ix])|(?<=mm))e$|e(?=ment|able|ing)": "",  # catalogue, axe
    r"(.)\1": r"\1",  # travelled
}


def look_alike(first: str, second: str) -> bool:
    """Whether they differ only as "grey" and "gray" do, and so sound the same."""
    return _sound_of(first) == _sound_of(second)


def are_variants(first: str, second: str) -> bool:
    """Whether they are close enough to be forms of one word: toward and towards."""
    mine, other = _sound_of(first), _sound_of(second)
    same_start = mine[:3] == other[:3]
    same_consonants = re.sub("[aeiou]", "", mine) == re.sub("[aeiou]", "", other)
    is_close = SequenceMatcher(a=mine, b=other).ratio() > 0.5
    return is_close and (same_start or same_consonants)


def _sound_of(word: str) -> str:
    """A form of a word that its other spellings share."""
    letters = match_key(word)
    for spellings, stand_in in _SAME_SOUNDS.items():
        letters = re.sub(spellings, stand_in, letters)
    return letters
