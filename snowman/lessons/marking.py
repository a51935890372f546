"""Marking a whole-word answer: leniently in practice, and exactly in spelling."""

import re
from difflib import SequenceMatcher

from snowman.lessons.preparing.capitals import as_needed
from snowman.letters import is_letter, match_key, places
from snowman.text import keyboard_form
from snowman.vocabulary.entry import Capitals, Entry

_BREAKS = " -/,;"
_CLOSING_MARKS = ".!?… "


def is_answer(typed: str, entry: Entry) -> bool:
    """Whether a try is right for practice, which forgives capitals and accents."""
    return lenient_form(typed) in map(lenient_form, entry.forms)


def is_a_rival(typed: str, entry: Entry) -> bool:
    """Whether a try is another word, which the child could not tell from this one."""
    return lenient_form(typed) in map(lenient_form, entry.rivals)


def lenient_form(text: str) -> str:
    """A text's letters and digits, its apostrophes, and its breaks between words."""
    kept = []
    for place in places(keyboard_form(text)):
        if is_letter(place):
            kept.append(match_key(place))
        elif place in _BREAKS:
            kept.append(" ")
        elif place in "'(" or place.isalnum():  # "make(ing)" is not "makeing".
            kept.append(place)
    return " ".join("".join(kept).split())


def as_marked(typed: str, word: str) -> str:
    """A try, with the word's own closing marks and ligature, which never matter."""
    written, wanted = keyboard_form(typed), keyboard_form(word)
    closing = wanted.removeprefix(wanted.rstrip(_CLOSING_MARKS))
    written = written.rstrip(_CLOSING_MARKS) + closing
    if "œ" in wanted.lower():
        return re.sub("O[Ee]", "Œ", written.replace("oe", "œ"))
    return written.replace("œ", "oe").replace("Œ", "Oe")


def is_exact(typed: str, word: str, *, needs_capitals: Capitals) -> bool:
    """Whether a try is spelled exactly. An extra capital never matters."""
    written = places(as_marked(typed, word))
    wanted = places(as_needed(word, needs_capitals=needs_capitals))
    if len(written) != len(wanted):
        return False
    pairs = list(zip(written, wanted, strict=True))
    if _has_caps_lock(pairs):
        return all(mine.upper() == right.upper() for mine, right in pairs)
    return all(
        right in (mine, mine.lower()) or mine == right.upper() for mine, right in pairs
    )


def _has_caps_lock(pairs: list[tuple[str, str]]) -> bool:
    """Whether each small letter was typed as a capital. Shift then gives "tUESDAY"."""
    # Caps Lock leaves ß as it is.
    for_small = [mine for mine, right in pairs if right.islower() and right != "ß"]
    return bool(for_small) and all(map(str.isupper, for_small))


def compared(typed: str, word: str) -> list[tuple[str, bool]]:
    """Each letter or sign of the word, and whether the answer has it in order."""
    wanted = places(keyboard_form(word))
    written = places(as_marked(typed, word).lower())
    matcher = SequenceMatcher(a=[place.lower() for place in wanted], b=written)
    found = {
        start + step
        for start, _, size in matcher.get_matching_blocks()
        for step in range(size)
    }
    return [(place, number in found) for number, place in enumerate(wanted)]
