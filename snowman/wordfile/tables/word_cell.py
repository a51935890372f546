"""Which word a cell stands for, once the marks and remarks round it are gone."""

import re

from snowman.language.shorthand import ends_in_endings
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.cell_kinds import is_grammar
from snowman.wordfile.rows import Candidate, Form, Origin
from snowman.wordfile.separators import is_quoted, split_clue, unquoted

# A remark in round brackets, or a pronunciation in square ones or between slashes.
_AFTER_THE_WORD = re.compile(
    r"(.*\S)(?:"
    r"(?: +\(|(?<=[a-z])\((?=[\u0370-\uffff])| *\uff08)([^()]+)[)\uff09]"
    r"| +/[^/ ][^/]*/"
    r"|(?: +|(?<=[a-z])(?!.[a-z]+\]))\[[^][]+\])"
)
_SPACE_TO_WRITE = re.compile(r"(?:^| +)(?:___|\.{5})[_. ]*$")


def tidied(candidate: Candidate, origin: Origin) -> Candidate:
    """The word without the marks round it. One in quotes is played as written."""
    if not candidate.is_quoted:
        if candidate.word.isalpha() and not candidate.clue.startswith("___"):
            return candidate  # Most words, and worth the shortcut in a long list.
        candidate = _without_marks(candidate, origin)
        if not is_quoted(candidate.word):
            return candidate
        candidate = candidate._replace(word=unquoted(candidate.word))
    return candidate._replace(form=Form.EXACT, is_quoted=True)


def _without_marks(candidate: Candidate, origin: Origin) -> Candidate:
    """The word without a bullet, a star, a blank to fill or a remark in brackets."""
    word, clue, form = candidate.word, candidate.clue, candidate.form
    if form is Form.EXACT or len(word) > 300:
        return candidate
    if origin is not Origin.PAIRS and form is Form.LISTED:
        word = without_bullet(word)
        if not clue and not word.endswith(":"):
            word, clue = split_clue(word)
    as_written = (word, clue)
    word, clue = _SPACE_TO_WRITE.sub("", word), clue if clue.strip("_ ") else ""
    has_a_blank = (word, clue) != as_written
    while match := _AFTER_THE_WORD.fullmatch(word := word.rstrip("*†• ")):
        remark = "" if not match[2] or is_grammar(match[2]) else match[2]
        if (remark and clue) or ends_in_endings(word):
            break
        word, clue = match[1], clue or remark
    return candidate._replace(word=word, clue=clue, has_a_blank=has_a_blank)
