"""The lists of words in words/spelling. The README beside them says what each is.

They load many times faster than a dictionary.
"""

from functools import cache

from snowman.vocabulary.bank import FOLDER

FACTS = FOLDER / "spelling"


def lines_of(name: str) -> list[str]:
    """The lines of one of the files."""
    return (FACTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@cache
def words_of(name: str) -> frozenset[str]:
    """The words of a file that has one on each line."""
    return frozenset(lines_of(name))
