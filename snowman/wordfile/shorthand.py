"""How spelling lists write several words as one entry: make(ing), sportif, -ive.

The reader only keeps such an entry whole. A lesson works out its words.
"""

import re

from snowman.wordfile.bullets import DASH

_LETTERS = r"[^\W\d_]{1,20}"
_ENDING = rf"{DASH}{_LETTERS}"

# The ", -ive" of "sportif, -ive". Neither its comma nor its dash separates anything.
COMMA_AND_ENDING = re.compile(rf"(?<=[\w)]), {_ENDING}(?![\w'-]| \w)")

_ENDINGS_IN_BRACKETS = rf"\({_ENDING}(?:[,;/] ?{DASH}?{_LETTERS})*\)"
_ENDS_IN_ENDINGS = re.compile(rf"{_ENDINGS_IN_BRACKETS}$")
_ENDINGS = re.compile(f"{COMMA_AND_ENDING.pattern}| ?{_ENDINGS_IN_BRACKETS}")
_ADDITIONS = re.compile(
    "|".join(
        [
            _ENDINGS.pattern,
            rf"(?<=\w)\({_LETTERS}(?:[,/] ?{_LETTERS})*\)",  # leaf(ves)
            rf"\({_LETTERS}\)(?=\w)",  # (s)he
            rf"(?<=[^\W\d])/{DASH}?{_LETTERS}",  # busy/business and acteur/-trice
            rf"(?<=\w) or {_LETTERS}$",  # grey or gray
        ]
    )
)


def without_endings(text: str) -> str:
    """The text less each ending that starts with a dash: "equip (-ped)" is "equip"."""
    return _ENDINGS.sub("", text)


def without_shorthand(text: str) -> str:
    """The first word that the text stands for: "busy" for "busy/business"."""
    return _ADDITIONS.sub("", text)


def is_shorthand(text: str) -> bool:
    """Whether the text is one word with its endings or its alternatives."""
    first_word = without_shorthand(text)
    return first_word != text and " " not in first_word


def ends_in_endings(text: str) -> bool:
    """True of "equip (-ped, -ment)", whose bracket is neither a clue nor a remark."""
    return bool(_ENDS_IN_ENDINGS.search(text))
