"""Stage 4: lines that are unlike the rest. The way in is `without_strays`.

One that is surely no entry is left out, and a doubtful one is played. Both get a
note, so that the teacher finds out before the class does.
"""

from snowman.text import is_printable
from snowman.vocabulary.entry import LONGEST_WORD
from snowman.wordfile.notes import A_TITLE, Note, NoteKind, Notes
from snowman.wordfile.outline import Outline
from snowman.wordfile.rows import Candidate, has_letters
from snowman.wordfile.strays.doubtful_entries import doubt_about
from snowman.wordfile.strays.hidden_pairs import note_hidden_pairs
from snowman.wordfile.strays.judge import Judge


def without_strays(
    candidates: list[Candidate], notes: Notes, outline: Outline
) -> tuple[list[Candidate], Outline]:
    """The entries, and an outline of those marks that are really headings."""
    judge = Judge(candidates, outline)
    entries, false_marks = [], set()
    for index, line in enumerate(judge.lines):
        if judge.is_plainly_an_entry(line):
            entries.append(line)
            continue
        reason, doubt = judge.verdict(index)
        if reason:
            kind = NoteKind.TITLE if reason == A_TITLE else NoteKind.LEFT_OUT
            notes.add(Note(kind, line.number, reason, line.word, line.column))
            continue
        entry = judge.as_an_entry(line)
        if _is_playable(entry.word):  # Any other will get a note of its own.
            doubt = doubt or doubt_about(entry, judge.usual)
            if doubt:
                notes.doubt(entry.number, entry.word, doubt, entry.column)
        entries.append(entry)
        false_marks.add(judge.own_mark(line))  # "July 4" may be an entry.
    note_hidden_pairs(entries, notes, has_weeks=bool(outline))
    return entries, Outline(mark for mark in outline.marks if mark not in false_marks)


def _is_playable(word: str) -> bool:
    return len(word) <= LONGEST_WORD and is_printable(word) and has_letters(word)
