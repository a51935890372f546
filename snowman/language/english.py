"""Which words are English, from the lists in words/spelling.

They load many times faster than a dictionary. The README beside them says what each is.
"""

from functools import cache

from snowman.text import normalized
from snowman.vocabulary.bank import FOLDER

FACTS = FOLDER / "spelling"


def lines_of(name: str) -> list[str]:
    """The lines of one of the files in words/spelling."""
    return (FACTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@cache
def words_of(name: str) -> frozenset[str]:
    """The words of one of those files, which has one on each line."""
    return frozenset(lines_of(name))


def is_english_word(word: str) -> bool:
    """Whether it is a word or a name, in American or British spelling, in any case."""
    word = normalized(word).removesuffix("'s").removesuffix("'")
    return word in words_of("common") or word in words_of("rare") or word in names()


@cache
def names() -> dict[str, str]:
    """The words that are only ever written with a capital, by their small letters."""
    return {name.lower(): name for name in lines_of("names")}
