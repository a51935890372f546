"""Lines that are unlike the rest of their list.

One that is surely no entry is left out, and a doubtful one is played. Both get a
note, so that the teacher finds out before the class does.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import chain, groupby, islice, pairwise

from snowman.entry import LONGEST_WORD
from snowman.text import is_printable
from snowman.wordfile import titles
from snowman.wordfile.contents import differ_in_script, is_word_class
from snowman.wordfile.labels import names_words
from snowman.wordfile.notes import Notes
from snowman.wordfile.rows import (
    SAMPLE,
    Candidate,
    Form,
    has_letters,
    share,
    word_count,
)

_LEFTOVER_MARKS = re.compile(
    r"[/|=\\<>{}@_~^*]|\w[#(\[]\w| [(\[]|[,;] |\bOR\b|[。\uff1b]"
)
_SMALL_WORD = re.compile(r"(?i)\b(?:\w{1,2}|the|and|for|you|your|der|die|das|les)\b")


class Norm:
    """What most entries of a list are like."""

    def __init__(self, top: list[Candidate]) -> None:
        listed = [c for c in top if c.form is Form.LISTED]
        bare = [c for c in top if c.form is Form.LINE and c.word[:1].islower()]
        self.are_listed = len(listed) > max(1, len(bare))
        self.bare_lines = {c.number for c in top if c.form is Form.LINE}
        self.listed_lines = (listed[0].number, listed[-1].number) if listed else (0, 0)
        self.are_headings = all(titles.is_heading(c.word) for c in top)

        # The first line is the likeliest stray, so it does not set the norm.
        usual = listed if self.are_listed and top[0] not in listed else top[1:]
        usual = [c for c in usual if not titles.is_heading(c.word)]
        words = [c.word for c in usual] if len(usual) > 1 else []
        self.single_words = share(words, lambda word: " " not in word)
        self.are_short = share(usual, lambda c: word_count(c.word) < 3) > 0.6
        self.are_lower_case = share(words, lambda word: word[:1].islower()) > 0.7
        self.lack_digits = share(words, lambda word: not re.search(r"\d", word)) > 0.7
        self.have_clues = bool(words) and share(usual, lambda c: c.clue) >= 0.8
        self.lack_clues = bool(words) and share(usual, lambda c: c.clue) <= 0.25
        self.are_abbreviations = share(top, lambda c: c.word.endswith(".")) > 0.3
        self.are_ascii = share(words, str.isascii) > 0.6
        # Among these, what looks like a clue is likelier the rest of the saying.
        self.are_sayings = self.lack_clues and not self.are_short
        self.are_runs = share(top, _is_run_of_words) > 0.6

        self.labels = _recurring_labels(top)

        # A gap means something only where most lines follow each other.
        gaps = [
            (a.number, b.number) for a, b in pairwise(top) if b.number > a.number + 1
        ]
        if len(gaps) > 0.75 * (len(top) - 1):
            gaps = []
        self.first_line = top[0].number
        self.lines_after_gaps = {after for _, after in gaps}
        initials = [c for c in top if titles.is_initial(c.word) and not c.clue]
        has_index = any(
            c.number in self.lines_after_gaps and c.word not in "AI" for c in initials
        )
        self.has_initials = has_index and len(initials) < len(top) / 2
        self.first_stands_apart = bool(gaps) and gaps[0][0] == self.first_line

    def is_remark(self, candidate: Candidate) -> bool:
        """Whether it starts as "Example:" or "adj." does, under the entry it is about."""
        word = candidate.word.lower()
        is_sense = is_word_class(word) and not self.are_abbreviations
        return (word in self.labels or is_sense) and candidate.form is not Form.EXACT

    def is_outside(self, candidate: Candidate) -> bool:
        """Whether it is a bare line, beside a numbered list or a table."""
        return self.are_listed and candidate.form is Form.LINE


def _recurring_labels(top: list[Candidate]) -> set[str]:
    """The likes of "Example" and "syn", which start a line under entry after entry."""
    with_clues = dict.fromkeys((c.word.lower(), c.clue) for c in top if c.clue)
    counts = Counter(word for word, _ in groupby(word for word, _ in with_clues))
    often = max(3, len(with_clues) / 12)
    return {word for word, count in counts.items() if count >= often}


def without_strays(
    candidates: Iterable[Candidate], notes: Notes
) -> Iterator[Candidate]:
    """Leave out what is surely no entry, and note whatever else is unlike the rest."""
    rest = iter(candidates)
    top = list(islice(rest, SAMPLE))
    if not top:
        return
    norm = Norm(top)
    for candidate in chain(top, rest):
        word = candidate.word
        is_past_the_titles = candidate.number > top[-1].number
        is_plain = word.isalpha() and (word.islower() or is_past_the_titles)
        if norm.is_remark(candidate):
            notes.add(candidate.number, "not played: it is a remark on another entry")
        elif is_plain or candidate.form is Form.EXACT:
            yield candidate
        elif kind := _kind_of_stray(candidate, norm):
            notes.add(candidate.number, f"not played: it is {kind}")
        else:
            # A word that cannot be played will get a note of its own.
            is_playable = len(word) <= LONGEST_WORD and is_printable(word)
            if is_playable and has_letters(word) and (doubt := _doubt(candidate, norm)):
                notes.add(candidate.number, doubt)
            yield candidate


def _kind_of_stray(candidate: Candidate, norm: Norm) -> str:
    word, clue = candidate.word, candidate.clue
    if titles.is_blank_form(f"{word}: {clue}"):
        return "a line for a name or a date"
    is_outside = norm.is_outside(candidate)
    if clue and (is_outside or norm.lack_clues) and titles.labels_a_remark(word):
        return "an instruction"
    if is_outside and titles.is_sentence(word):
        return "an instruction"
    is_unlike = not clue if norm.have_clues else norm.single_words > 0.7
    if is_unlike and titles.is_instruction(word):
        return "an instruction"
    if _is_title(candidate, norm):
        return "a title"
    return "text beside the list" if is_outside and _is_prose(candidate, norm) else ""


def _is_prose(candidate: Candidate, norm: Norm) -> bool:
    """Of a bare line beside a numbered list or a table."""
    number, word, clue, _ = candidate
    is_above = number < norm.listed_lines[0]
    if word_count(word) > 3 or (is_above and word_count(f"{word} {clue}") > 2):
        return True
    return is_above and norm.have_clues and not clue


def _is_title(candidate: Candidate, norm: Norm) -> bool:
    number, word, clue, _ = candidate
    is_outside = norm.is_outside(candidate)
    if titles.is_heading(word) and not norm.are_headings:
        # In a glossary, "Sight words: those you know at once" is an entry.
        is_defined = clue and not (
            is_outside or norm.lack_clues or titles.is_heading(clue)
        )
        is_unlike = norm.are_short or is_outside or any(map(str.isdigit, word))
        return is_unlike and not is_defined
    is_initial = norm.has_initials and titles.is_initial(word)
    if (is_initial or word.endswith(":")) and not clue:
        return True
    if not word[:1].isupper():
        return False
    if is_outside:
        first, last = norm.listed_lines
        leads_a_list = number < first or (
            number < last and number in norm.lines_after_gaps
        )
        is_alone = (
            number + 1 not in norm.bare_lines and number - 1 not in norm.bare_lines
        )
        is_unlike = " " in word or (norm.are_lower_case and not clue and is_alone)
        return (leads_a_list and is_unlike) or word_count(word) > 3
    if number != norm.first_line or clue:
        return False
    is_unlike = norm.have_clues or (" " in word and norm.are_lower_case)
    is_label = names_words(word) and norm.are_lower_case
    return is_label or (norm.first_stands_apart and is_unlike)


def _doubt(candidate: Candidate, norm: Norm) -> str:
    word = candidate.word
    if re.search(r"\w ?/ ?\w", word):
        return "played as one entry, with its slash"
    if norm.are_runs and _is_run_of_words(candidate):
        return "played as one phrase: spaces alone do not set words apart"
    is_long = word_count(word) > 3 or (" " in word and word.endswith((".", "!", "?")))
    reads_as_a_clue = re.match(r"(?i)(?:an?|it|to) \w+ \w", word) and not candidate.clue
    has_its_clue = candidate.clue and norm.have_clues
    is_outside = norm.is_outside(candidate)
    is_odd = (
        _LEFTOVER_MARKS.search(word)
        or (is_long and not has_its_clue and (norm.single_words > 0.7 or is_outside))
        or (titles.starts_a_form(word) and re.match(r"\d|__+$", candidate.clue))
        or _has_two_spellings(word)
        or (reads_as_a_clue and norm.single_words > 0.3)
        or (norm.lack_digits and re.search(r"\d", word))
        or (not candidate.clue and _may_be_translation(word, norm))
        or (candidate.clue[:1].islower() and norm.are_sayings and " " in word)
        or (word[0].isupper() and _may_be_title(candidate, norm))
    )
    return "played, but it is unlike the other entries" if is_odd else ""


def _may_be_title(candidate: Candidate, norm: Norm) -> bool:
    """Of a capitalized entry, which may just be a name such as February."""
    number, word, clue, _ = candidate
    is_first = number == norm.first_line
    if norm.is_outside(candidate) or (is_first and norm.first_stands_apart):
        return True
    is_like_a_title = " " in word or bool(re.search("[^aisu]s$", word))  # A plural.
    if norm.have_clues and not clue:
        return " " in word or (is_first and (is_like_a_title or norm.are_lower_case))
    if not norm.are_lower_case:
        return False
    if (word.isupper() and len(word) > 4) or number in norm.lines_after_gaps:
        return not clue
    return is_first and is_like_a_title and (not clue or norm.lack_clues)


def _is_run_of_words(candidate: Candidate) -> bool:
    """True of "cat dog hen", but not of "break a leg"."""
    word = candidate.word[:LONGEST_WORD]
    is_long = word_count(word) > 2 and word.islower()
    return is_long and not candidate.clue and not _SMALL_WORD.search(word)


def _may_be_translation(word: str, norm: Norm) -> bool:
    """Whether another script stands after a space, or alone in a list with clues."""
    if word.isascii():
        return False
    first, _, rest = word.partition(" ")
    if has_letters(first) and has_letters(rest) and differ_in_script(first, rest):
        return True
    return norm.are_ascii and not norm.lack_clues and differ_in_script(word, "a")


def _has_two_spellings(word: str) -> bool:
    """True of "colour color", but not of "ice cream" or "flip flop"."""
    first, _, second = word.partition(" ")
    is_long = len(first) > 4 and len(second) > 4
    return (
        is_long
        and first != second
        and SequenceMatcher(None, first, second).ratio() > 0.74
    )
