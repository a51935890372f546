"""Which words are English, and which of them are names. No dictionary is loaded."""

from functools import cache

from snowman.language.facts import lines_of, words_of
from snowman.text import normalized


def is_english_word(word: str) -> bool:
    """Whether it is a word or a name, in American or British spelling, in any case."""
    word = normalized(word).removesuffix("'s").removesuffix("'")
    return word in words_of("common") or word in words_of("rare") or word in names()


@cache
def names() -> dict[str, str]:
    """The words that are only ever written with a capital, by their small letters."""
    return {name.lower(): name for name in lines_of("names")}
