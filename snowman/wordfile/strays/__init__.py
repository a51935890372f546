"""Stage 4: lines that are unlike the rest. The way in is `without_strays`.

One that is surely no entry is left out, and a doubtful one is played. Both get a
note, so that the teacher finds out before the class does.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from snowman.text import is_printable
from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile import titles
from snowman.wordfile.column_names import names_words
from snowman.wordfile.notes import A_FORM, A_REMARK, Notes
from snowman.wordfile.outline import Outline
from snowman.wordfile.rows import SAMPLE, Candidate, Form, has_letters, word_count
from snowman.wordfile.strays.doubtful_entries import doubt_about
from snowman.wordfile.strays.subtitles import WeekTitles, unmark_entry
from snowman.wordfile.strays.usual_entry import UsualEntry

A_TITLE = "it is a title"


def without_strays(
    candidates: Iterable[Candidate], notes: Notes, outline: Outline
) -> Iterator[Candidate]:
    """Leave out what is surely no entry, and note whatever else is unlike the rest."""
    rest = iter(candidates)
    top = list(islice(rest, SAMPLE))
    if not top:
        return
    usual, last_judged = UsualEntry(top), top[-1].number
    week_titles = WeekTitles(top, usual, outline)
    for candidate in week_titles.without_titles(chain(top, rest), notes):
        word = candidate.word
        # Most entries are one plain word, and worth the shortcut in a long list.
        is_plain = word.isalpha() and not candidate.is_highlighted
        if is_plain and candidate.number <= last_judged:
            is_plain = word.islower() and not usual.may_be_a_title(candidate)
        is_label = word.lower() in usual.labels  # As "Example:" is, under each entry.
        if candidate.form is Form.EXACT or (is_plain and not is_label):
            yield candidate
        elif kind := A_REMARK if is_label else _kind_of_stray(candidate, usual):
            if kind is A_TITLE:
                notes.leave_out_title(candidate.number, word, candidate.column)
            else:
                notes.leave_out(candidate.number, word, kind, candidate.column)
        else:
            # A word that cannot be played will get a note of its own.
            is_playable = len(word) <= LONGEST_WORD and is_printable(word)
            doubt = is_playable and has_letters(word) and doubt_about(candidate, usual)
            if doubt:
                notes.doubt(candidate.number, word, doubt, candidate.column)
            unmark_entry(candidate, outline)
            yield candidate


def _kind_of_stray(candidate: Candidate, usual: UsualEntry) -> str:
    word, clue = candidate.word, candidate.clue
    if titles.is_blank_form(f"{word}: {clue}"):
        return A_FORM
    is_outside = usual.is_outside(candidate)
    is_unlike = not clue if usual.have_clues else usual.single_words > 0.7
    if (
        (clue and (is_outside or usual.lack_clues) and titles.labels_a_remark(word))
        or titles.is_advice(word, clue)
        or (is_outside and titles.is_sentence(word))
        or (is_unlike and titles.is_instruction(word))
    ):
        return A_TITLE if titles.is_only_a_heading(word) else "it is an instruction"
    if _is_title(candidate, usual) or _gives_the_pattern(candidate, usual):
        return A_TITLE
    may_sign_off = " " in word and not word.islower() and not clue
    signs_off = may_sign_off and candidate.number in usual.closing_lines
    is_prose = is_outside and _is_prose(candidate, usual)
    return "it is text beside the list" if signs_off or is_prose else ""


def _gives_the_pattern(candidate: Candidate, usual: UsualEntry) -> bool:
    """Whether it is a lesson's label, as "Pattern: oi, oy" is, and not a term."""
    word = candidate.word
    if not (candidate.clue and titles.labels_a_lesson(word)):
        return False
    if word[0].isupper() and usual.are_lower_case:
        return " " in word or not usual.have_clues
    return " " in word and (usual.lack_clues or usual.is_outside(candidate))


def _is_prose(candidate: Candidate, usual: UsualEntry) -> bool:
    """Whether a bare line beside a numbered list or a table is running text."""
    number, word, clue = candidate[:3]
    if word_count(word) > 6:
        return True
    if number > usual.listed_lines[0] or (clue and usual.have_clues and word.islower()):
        return False
    return word_count(f"{word} {clue}") > 2 or (usual.have_clues and not clue)


def _is_title(candidate: Candidate, usual: UsualEntry) -> bool:
    number, word, clue = candidate[:3]
    is_outside = usual.is_outside(candidate)
    if titles.is_heading(word) and not usual.are_headings:
        # In a glossary, "Sight words: those you know at once" is an entry.
        is_defined = clue and not (
            is_outside or usual.lack_clues or titles.is_heading(clue)
        )
        is_unlike = usual.are_short or is_outside or any(map(str.isdigit, word))
        return is_unlike and not is_defined
    in_capitals = titles.is_shouted(word) and usual.are_lower_case
    is_marked = word.endswith(":") or (in_capitals and usual.have_clues)
    if (is_marked or number in usual.index_lines) and not clue:
        return True
    if not word[:1].isupper():
        return False
    if is_outside:
        first, last = usual.listed_lines
        starts_a_part = number < last and number in usual.lines_after_gaps
        leads_a_list = number < first or starts_a_part
        is_alone = usual.bare_lines.isdisjoint([number - 1, number + 1])
        is_unlike = " " in word or (usual.are_lower_case and not clue and is_alone)
        return (leads_a_list and is_unlike) or word_count(word) > 3
    if number != usual.first_line or clue:
        return False
    is_unlike = usual.have_clues or (" " in word and usual.are_lower_case)
    is_label = names_words(word) and usual.are_lower_case
    return is_label or (usual.first_stands_apart and is_unlike)
