"""A clue with its word blanked out."""

import re

from snowman.letters import match_key, places
from snowman.text import BLANK
from snowman.vocabulary.entry import Entry


def blanked_clue(entry: Entry) -> str:
    """An entry's clue, with a blank for each way of giving its word."""
    clue = entry.clue
    words = [entry.word, *(entry.forms or _forms(entry))]
    for word in sorted(dict.fromkeys(words), key=len, reverse=True):
        clue = blanked(clue, word, BLANK)
    return clue


def blanked(text: str, word: str, blank: str) -> str:
    """The text with a blank wherever it has the word, as `solve` would take it."""
    shown = places(text)
    keys = [match_key(place) or " " for place in shown]
    place_of = [number for number, key in enumerate(keys) for _ in key]
    matches = re.finditer(_pattern(match_key(word)), "".join(keys))
    for match in reversed(list(matches)):
        shown[place_of[match.start()] : place_of[match.end() - 1] + 1] = [blank]
    return "".join(shown)


def _forms(entry: Entry) -> tuple[str, ...]:
    """The words that an entry may stand for, where no lesson has worked them out."""
    if entry.word.isalpha() or not entry.clue:
        return ()
    # The game starts sooner without it, and no bundled word needs it.
    from snowman.language.possible_words import PossibleWords

    return PossibleWords([entry]).answers(entry)


def _pattern(spelled: str) -> str:
    """A regular expression for the places where a clue has a word."""
    # Spaces and hyphens may come and go: "sun-flower", "icecream".
    whole_word = r"\b" + " *".join(map(re.escape, spelled)) + r"\b"
    if len(spelled) > 3 or not spelled.isascii():
        return f"{whole_word}|{re.escape(spelled)}"
    # A short word is left inside others, where "import___" would give "ant" away.
    return rf"{whole_word}|\b{spelled}" if len(spelled) == 3 else whole_word
