"""Lists that give a spelling pattern and then its words: "ai: rain, paint"."""

import re

from snowman.wordfile.rows import Candidate, Form, share

_PATTERN = re.compile(r"-?[^\W\d_]{1,5}(?:[-_/][^\W\d_]{1,5}){0,3}-?")  # ai, a_e, ee/ea
_ENDINGS = "s|es|e?d|ing|e?r|e?st|y|ly|ful"


def are_patterns(top: list[Candidate]) -> bool:
    """Whether most of what follows the words of a list is examples, and not clues."""
    # One row proves nothing: "se" is in both of its meanings, "oneself, itself".
    with_clues = [candidate for candidate in top if candidate.clue]
    return share(with_clues, _examples) > 0.5


def pattern_words(candidate: Candidate) -> list[str]:
    """The words of "ai: rain, paint". "big: huge, vast" and "go: goes" have none."""
    words = _examples(candidate) if "," in candidate.clue else []
    if len(words) < 2 or words != _items(candidate.clue):
        return []
    pattern = candidate.word.lower()
    forms = f"{pattern}{pattern[-1]}?(?:{_ENDINGS})?"
    are_forms = share(words, lambda word: re.fullmatch(forms, word.lower())) >= 0.5
    return [] if are_forms else words


def _examples(candidate: Candidate) -> list[str]:
    """The single words of a clue that have the letters of its entry in them."""
    pattern, clue = candidate.word.lower(), candidate.clue
    if (
        candidate.form is Form.EXACT
        or len(clue) > 1000
        or not _PATTERN.fullmatch(pattern)
    ):
        return []
    shape = re.sub("[-_]", ".+", pattern.strip("-")).replace("/", "|")
    return [w for w in _items(clue) if " " not in w and re.search(shape, w.lower())]


def _items(clue: str) -> list[str]:
    return [item.strip() for item in clue.rstrip(",.").split(",")]
