"""The word that a teacher probably meant, where she typed one that does not exist."""

from functools import cache

from snowman.language.english import is_english_word, names
from snowman.language.facts import lines_of, words_of
from snowman.language.likeness import english_spellings
from snowman.letters import A_TO_Z
from snowman.text import normalized

_SIGNS = A_TO_Z + "'"


def likely_meant(word: str) -> str | None:
    """The common English word that is one slip from a word that is not English."""
    word = normalized(word)
    if not (word.isascii() and word.replace("'", "").isalpha()) or _is_known(word):
        return None
    near = one_slip_from(word) & words_of("common")
    if not near:
        return None
    # A slip is seldom in the first or last letter: "fourty" is not for "fourth".
    same_ends = {each for each in near if (each[0], each[-1]) == (word[0], word[-1])}
    meant = min(same_ends or near, key=lambda each: _ranks()[each])
    return names().get(meant, meant)


def one_slip_from(word: str) -> set[str]:
    """Every text that one slip makes of a word. To mix up f and ph is one slip too."""
    texts = set()
    for place in range(len(word) + 1):
        start, end = word[:place], word[place:]
        texts.add(start + end[1:])  # A letter is left out.
        texts.add(start + end[:2][::-1] + end[2:])  # Two change places.
        texts.update(start + sign + end for sign in _SIGNS)  # One is added.
        texts.update(start + sign + end[1:] for sign in _SIGNS)  # One is changed.
        texts.add(start + end.replace("f", "ph", 1))
        texts.add(start + end.replace("ph", "f", 1))
    return texts - {word}


def _is_known(word: str) -> bool:
    """Whether any English dictionary has it. German has "Elefant", which is no help."""
    return any(
        is_english_word(each) or each in words_of("obscure")
        for each in english_spellings(word)
    )


@cache
def _ranks() -> dict[str, int]:
    """Each common word's place among them, where the commonest has the first."""
    return {word: rank for rank, word in enumerate(lines_of("common"))}
