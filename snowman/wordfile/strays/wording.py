"""What a line reads as, if not as an entry. That alone never leaves it out."""

from functools import lru_cache

from snowman.wordfile import titles
from snowman.wordfile.column_names import names_words
from snowman.wordfile.notes import A_FORM, A_TITLE
from snowman.wordfile.rows import Candidate, Form, word_count
from snowman.wordfile.strays.usual_entry import UsualEntry
from snowman.wordfile.week_names import week_name

_AN_INSTRUCTION = "it is an instruction"
_PROSE = "it is text beside the list"


def reads_as(
    line: Candidate, usual: UsualEntry, is_in_a_week: bool, is_first: bool
) -> str:
    """What its words suggest, as a reason to leave it out. `is_first` is of a week."""
    word, clue = line.word, line.clue
    if titles.is_blank_form(f"{word}: {'___' if line.has_a_blank else clue}"):
        return A_FORM
    if word.endswith(":") and not clue:
        is_a_label = line.form is not Form.LINE or may_be_no_entry(word)
        return A_TITLE if is_a_label else ""
    if is_first and is_a_subtitle(line):
        return A_TITLE
    # Among sentences or sayings, one more is an entry, whatever it says.
    is_among_words = not clue if usual.have_clues else usual.single_words > 0.7
    if (clue and titles.labels_a_remark(word)) or (
        is_among_words and titles.is_instruction(word)
    ):
        return A_TITLE if titles.is_only_a_heading(word) else _AN_INSTRUCTION
    has_a_number = any(map(str.isdigit, word))
    may_be_a_heading = usual.are_short or usual.is_outside(line) or has_a_number
    is_worded_as_one = (
        (may_be_a_heading and titles.is_heading(word))
        or (clue and titles.labels_a_lesson(word))
        or (is_in_a_week and _is_bare(line) and titles.labels_a_group(word))
        or (line.number == usual.first_line and not clue and names_words(word))
    )
    if is_worded_as_one:
        return A_TITLE
    signs_off = " " in word and not word.islower() and not clue
    return _PROSE if signs_off and line.number in usual.closing_lines else ""


def stands_as(line: Candidate, usual: UsualEntry, is_in_a_subtitles_place: bool) -> str:
    """The same for a line whose form differs, and that stands where a title would."""
    number, word, clue = line[:3]
    if usual.is_outside(line):
        if titles.is_sentence(word):
            return A_TITLE if titles.is_only_a_heading(word) else _AN_INSTRUCTION
        if word[:1].isupper() and (is_in_a_subtitles_place or _leads(line, usual)):
            return A_TITLE
        if _is_prose(line, usual):
            return _PROSE
    is_shouted = titles.is_shouted(word) and usual.are_lower_case and usual.have_clues
    is_unlike = usual.have_clues or (" " in word and usual.are_lower_case)
    is_on_top = number == usual.first_line and number in usual.lone_lines
    is_a_title = (
        is_shouted
        or number in usual.index_lines
        or (is_on_top and is_unlike and word[:1].isupper())
    )
    return A_TITLE if is_a_title and not clue else ""


def is_a_title(text: str) -> bool:
    """Whether the text is the likes of "Week 2" or "Bonus words"."""
    return titles.is_heading(text) or week_name(text) is not None


def is_a_subtitle(line: Candidate) -> bool:
    """Whether it could be the subtitle of a lesson, as "Adding -ed" could."""
    return _is_bare(line) and titles.names_a_topic(line.word)


@lru_cache(maxsize=1000)
def may_be_no_entry(text: str) -> bool:
    """Whether the text is worded so that other lines should not be measured by it."""
    tests = (
        is_a_title,
        titles.names_a_topic,
        titles.labels_a_group,
        titles.labels_a_lesson,
        titles.labels_a_remark,
        titles.is_instruction,
        titles.is_blank_form,
    )
    return any(test(text.removesuffix(":")) for test in tests)


def _is_bare(line: Candidate) -> bool:
    """Whether it has neither a clue nor a bullet, which would make it an entry."""
    has_bullet = line.form is Form.LISTED and line.column is None
    return not (line.clue or has_bullet)


def _leads(line: Candidate, usual: UsualEntry) -> bool:
    """Whether a bare line heads a numbered list or a table, or is too long for one."""
    number, word, clue = line[:3]
    first, last = usual.listed_lines
    leads_a_list = number < first or (
        number < last and number in usual.lines_after_gaps
    )
    is_alone = usual.bare_lines.isdisjoint([number - 1, number + 1])
    is_unlike = " " in word or (usual.are_lower_case and not clue and is_alone)
    return (leads_a_list and is_unlike) or word_count(word) > 3


def _is_prose(line: Candidate, usual: UsualEntry) -> bool:
    """Whether a bare line beside a numbered list or a table is running text."""
    number, word, clue = line[:3]
    if word_count(word) > 6:
        return True
    if number > usual.listed_lines[0] or (clue and usual.have_clues and word.islower()):
        return False
    return word_count(f"{word} {clue}") > 2 or (usual.have_clues and not clue)
