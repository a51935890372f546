"""The bundled words: words/LEVEL/THEME.txt, with one "word: clue" a line.

words/par.txt has "word par" lines for the easy and hard words. tools/par.py makes it.
"""

from functools import cache
from pathlib import Path

from snowman.vocabulary.entry import Entry, WordListError

# The lists are inside an installed package, and beside it in a checkout.
_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "words"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "words"

GRADES = range(1, 6)  # Of the spelling course, which is in course.py.
LESSONS = range(1, 31)  # In each grade.


def theme_files(level: str) -> dict[str, Path]:
    """The path of each of a level's themes, by name, in alphabetical order."""
    paths = sorted((FOLDER / level).glob("[!.]*.txt"))
    return {path.stem.lower(): path for path in paths}


def bundled_words(level: str, theme: str | None = None) -> list[Entry]:
    """A level's words, from one theme or from all of them."""
    entries = []
    for name, path in theme_files(level).items():
        if theme in (None, name):
            for line in path.read_text(encoding="utf-8").splitlines():
                word, _, clue = line.partition(": ")
                entries.append(Entry(word, clue, name))
    if not entries:
        raise WordListError(f"there are no {level} words in {FOLDER}")
    return entries


def par(level: str, word: str) -> int | None:
    """The misses that a skilled player usually needs. Starter words have none."""
    return None if level == "starter" else _pars(FOLDER).get(word)


@cache
def _pars(folder: Path) -> dict[str, int]:
    path = folder / "par.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {word: int(number) for word, number in map(str.split, lines)}
