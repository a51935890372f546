"""Where an entry is cut into its alternatives: at "or", commas and slashes."""

import re
from itertools import pairwise

from snowman.language import shorthand
from snowman.language.likeness import look_alike
from snowman.text import DASH

_SHORT_WORD = 3

# These may not fit the next word's other forms: "un vendeuse", "to making".
_ARTICLE = re.compile(
    r"an?|to|this|that|une?|l[ae]s?|du|des|[mts](?:on|a|es)|[nv]otre|leur|ce|cet|cette"
    r"|el|los|una|un[ao]s|mi|tu|su|nuestr[ao]|est?[ae]"
    r"|der|die|das|[dkms]?eine?|unser|dieser?",
    re.IGNORECASE,
)


def is_an_article(word: str) -> bool:
    """Whether it is "a", "le", "mein" or the like, or the "to" before a verb."""
    return bool(_ARTICLE.fullmatch(word))


def between_ors(text: str) -> list[str]:
    """The spellings in "grey or gray". "Trick or treat" stays whole."""
    sides = shorthand.OR.split(text)
    return sides if all(look_alike(*pair) for pair in pairwise(sides)) else [text]


def between_commas(text: str) -> list[str]:
    """The like things in "to like, to love". "No, thank you" stays whole."""
    items = re.split(f"[,;] (?!{DASH})", text)  # An ending stays with its word.
    stems = [shorthand.with_endings_in_brackets(item).strip() for item in items]
    are_alike = len({" " in stem for stem in stems}) == 1
    return items if are_alike and not text.endswith((".", "?", "!")) else [text]


def between_slashes(text: str) -> list[str]:
    """The phrases between slashes, or all of it if a slash parts single words."""
    sides = shorthand.SLASH.split(text)
    first_word, space, _ = text.partition(" ")
    if space and is_an_article(first_word):
        return sides  # "to eat/ate" has no "to ate".
    is_between_words = any(
        side.isalpha() and (len(side) <= _SHORT_WORD or is_an_article(side))
        for side in sides
    )
    return [text] if is_between_words else sides  # "he/she is" stays whole.


def in_step(choices: list[list[str]]) -> list[str]:
    """The phrases made of every word's first choice, its second, and so on.

    A choice that is "" was left out, and so is its phrase.
    """
    count = max(map(len, choices), default=0)
    columns = [each * count if len(each) == 1 else each for each in choices]
    return [" ".join(words) for words in zip(*columns, strict=False) if all(words)]
