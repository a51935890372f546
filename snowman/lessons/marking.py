"""Marking a whole-word answer: leniently in practice, and exactly in spelling."""

from difflib import SequenceMatcher

from snowman.letters import is_letter, match_key, places
from snowman.text import keyboard_form
from snowman.vocabulary.alternatives import answers

_BREAKS = " -/,;"


def is_answer(typed: str, entry: str) -> bool:
    """Whether it is right for practice, which forgives capitals and accents."""
    return lenient_form(typed) in map(lenient_form, answers(entry))


def lenient_form(text: str) -> str:
    """A text's letters and digits, its apostrophes, and its breaks between words."""
    kept = []
    for place in places(keyboard_form(text)):
        if is_letter(place):
            kept.append(match_key(place))
        elif place in _BREAKS:
            kept.append(" ")
        elif place == "'" or place.isalnum():
            kept.append(place)
    return " ".join("".join(kept).split())


def is_exact(typed: str, word: str, *, needs_capitals: bool) -> bool:
    """Whether it is the very spelling. An extra capital never matters."""
    written, wanted = places(keyboard_form(typed)), places(keyboard_form(word))
    return len(written) == len(wanted) and all(
        mine in (right, right.upper()) or (not needs_capitals and mine.upper() == right)
        for mine, right in zip(written, wanted, strict=True)
    )


def compared(typed: str, word: str) -> list[tuple[str, bool]]:
    """Each place of the word, and whether the answer has it in its turn."""
    wanted = places(keyboard_form(word))
    written = places(keyboard_form(typed).lower())
    matcher = SequenceMatcher(a=[place.lower() for place in wanted], b=written)
    found = {
        start + step
        for start, _, size in matcher.get_matching_blocks()
        for step in range(size)
    }
    return [(place, number in found) for number, place in enumerate(wanted)]


def is_near(first: str, second: str) -> bool:
    """Whether they differ by at most one letter, or by two that changed places."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    swapped = first[:2][::-1] + first[2:]
    return second in (first[1:], swapped) or second[1:] in (first, first[1:])
