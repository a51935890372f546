"""Lines that are unlike the rest of their list.

One that is surely no entry is left out, and a doubtful one is played. Both get a
note, so that the teacher finds out before the class does.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from snowman.entry import LONGEST_WORD
from snowman.text import is_printable
from snowman.wordfile import titles
from snowman.wordfile.labels import names_words
from snowman.wordfile.norm import Norm
from snowman.wordfile.notes import A_FORM, A_REMARK, A_TITLE, Notes
from snowman.wordfile.oddities import oddity
from snowman.wordfile.rows import SAMPLE, Candidate, Form, has_letters, word_count


def without_strays(
    candidates: Iterable[Candidate], notes: Notes
) -> Iterator[Candidate]:
    """Leave out what is surely no entry, and note whatever else is unlike the rest."""
    rest = iter(candidates)
    top = list(islice(rest, SAMPLE))
    if not top:
        return
    norm, last_judged = Norm(top), top[-1].number
    for candidate in chain(top, rest):
        word = candidate.word
        is_past_the_titles = candidate.number > last_judged
        is_plain = word.isalpha() and (word.islower() or is_past_the_titles)
        if is_plain and not is_past_the_titles:
            is_plain = not norm.may_be_a_title(candidate)
        if norm.labels and norm.is_remark(candidate):
            notes.leave_out(candidate.number, A_REMARK)
        elif is_plain or candidate.form is Form.EXACT:
            yield candidate
        elif kind := _kind_of_stray(candidate, norm):
            notes.leave_out(candidate.number, kind)
        else:
            # A word that cannot be played will get a note of its own.
            is_playable = len(word) <= LONGEST_WORD and is_printable(word)
            if is_playable and has_letters(word) and (doubt := oddity(candidate, norm)):
                notes.add(candidate.number, doubt)
            yield candidate


def _kind_of_stray(candidate: Candidate, norm: Norm) -> str:
    word, clue = candidate.word, candidate.clue
    if titles.is_blank_form(f"{word}: {clue}"):
        return A_FORM
    is_outside = norm.is_outside(candidate)
    if clue and (is_outside or norm.lack_clues) and titles.labels_a_remark(word):
        return "an instruction"
    if titles.is_advice(word, clue):
        return "an instruction"
    if is_outside and titles.is_sentence(word):
        return "an instruction"
    is_unlike = not clue if norm.have_clues else norm.single_words > 0.7
    if is_unlike and titles.is_instruction(word):
        return "an instruction"
    if _is_title(candidate, norm):
        return A_TITLE
    signs_off = (
        candidate.number in norm.closing_lines
        and " " in word
        and not word.islower()
        and not clue
    )
    is_prose = is_outside and _is_prose(candidate, norm)
    return "text beside the list" if signs_off or is_prose else ""


def _is_prose(candidate: Candidate, norm: Norm) -> bool:
    """Of a bare line beside a numbered list or a table."""
    number, word, clue, _ = candidate
    if word_count(word) > 6:
        return True
    if number > norm.listed_lines[0] or (clue and norm.have_clues and word.islower()):
        return False
    return word_count(f"{word} {clue}") > 2 or (norm.have_clues and not clue)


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
    is_shouted = titles.is_shouted(word) and norm.are_lower_case
    is_marked = word.endswith(":") or (is_shouted and norm.have_clues)
    if (is_marked or number in norm.index_lines) and not clue:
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
