"""Lists of words and their translations, with nothing between them but a hint."""

import re
from itertools import pairwise

from snowman.language.english import is_english_word
from snowman.language.facts import words_of
from snowman.wordfile.cell_kinds import differ_in_script
from snowman.wordfile.notes import THE_END, Note, NoteKind, Notes, excerpt
from snowman.wordfile.rows import SAMPLE, Candidate, Form, share

_HYPHENATED = re.compile(r"[\w'’]+(?: [\w'’]+)*(?:-[\w'’]+(?: [\w'’]+)*)+")
_JOINED = "played as one word; if a clue follows each {}, use a colon instead"
_BELOW = "played as a word; if it is the clue of {}, put a colon between, on one line"
_FEWEST_PAIRS = 3
_LONGEST_AFFIX = 3  # As in "non-stop" and "leaf/ves".


def note_hidden_pairs(
    entries: list[Candidate], notes: Notes, *, has_weeks: bool
) -> None:
    """Note a list such as "chien-dog", or one with "dog" on the line below "chien"."""
    top = [each for each in entries[:SAMPLE] if each.form is not Form.EXACT]
    bare = [each for each in top if not each.clue]
    hyphenated = [each for each in bare if _HYPHENATED.fullmatch(each.word)]
    # A few such lines are compounds, unless they lack the clue that the others have.
    if len(hyphenated) >= (_FEWEST_PAIRS if len(bare) > len(top) / 2 else 1):
        joined = [each for each in hyphenated if _has_a_foreign_part(each.word)]
        if len(joined) > len(hyphenated) / 2:
            notes.add(_doubt(joined[0], _JOINED.format("hyphen"), joined[-1].number))
    slashed = [each for each in bare if _has_a_translation(each.word)]
    # A list that is all slashes has had its note, from the way that it was typed.
    if slashed and (len(top) < 4 or share(top, lambda each: "/" in each.word) < 0.85):
        notes.add(_doubt(slashed[0], _JOINED.format("slash"), slashed[-1].number))
    if len(bare) == len(top) >= 2 * _FEWEST_PAIRS and _take_turns(top, has_weeks):
        notes.add(_doubt(top[1], _BELOW.format(excerpt(top[0].word)), THE_END))


def _doubt(entry: Candidate, remark: str, last_line: int) -> Note:
    return Note(
        NoteKind.DOUBT, entry.number, remark, entry.word, entry.column, last_line
    )


def _has_a_foreign_part(word: str) -> bool:
    first, *others = word.split("-")
    parts = others if len(first) <= _LONGEST_AFFIX else [first, *others]
    return not all(map(_is_english, parts))


def _has_a_translation(word: str) -> bool:
    """Whether a slash parts an English word from a foreign one that is unlike it."""
    first, _, second = word.partition("/")
    are_words = first.isalpha() and second.isalpha()
    if not are_words or first[:2] == second[:2] or differ_in_script(first, second):
        return False
    foreign = [part for part in (first, second) if not _is_english(part)]
    return len(foreign) == 1 and len(foreign[0]) > _LONGEST_AFFIX


def _take_turns(top: list[Candidate], has_weeks: bool) -> bool:
    """Whether the lines come in twos, or only every second one is English."""
    steps = [below.number - above.number for above, below in pairwise(top)]
    if 0 in steps:  # They stand side by side.
        return False
    if max(steps[::2]) < min(steps[1::2]) and not has_weeks:
        return True
    halves = [[each.word for each in top[start::2]] for start in (0, 1)]
    foreign, english = sorted(halves, key=lambda words: share(words, _is_common))
    if share(english, _is_common) <= 0.8 or share(foreign, _is_common) >= 0.4:
        return False
    return share(foreign, _is_english) < 0.4  # That takes longer to find out.


def _is_common(text: str) -> bool:
    return words_of("common").issuperset(text.lower().split())


def _is_english(text: str) -> bool:
    return all(map(is_english_word, text.split()))
