"""Which papers are on one list, and which could be mended to be."""

from typing import NamedTuple

from snowman.lessons.marking import is_exact
from snowman.lessons.preparing.selected import SelectedWords
from snowman.record.declined import declined_for
from snowman.record.labels import fingerprint
from snowman.record.mendings import Mending
from snowman.record.papers import Paper
from snowman.reports.word_changes import is_a_correction, word_changes
from snowman.vocabulary.entry import word_key


class ListPapers(NamedTuple):
    """The papers on a list, and those that have its title and other words."""

    papers: list[Paper]
    to_mend: list[Paper]  # Less those that the teacher has declined to mend.
    others: list[Paper]
    to_mark_again: list[Paper]  # Those of `papers` whose list had other capitals.


def papers_on(test: SelectedWords, papers: list[Paper]) -> ListPapers:
    """Some papers, sorted by what they have to do with a list or a lesson."""
    of_the_list = fingerprint(entry.word for entry in test.words)
    declined = declined_for(of_the_list)
    found = ListPapers([], [], [], [])
    for paper in papers:
        has_the_title = paper.title.casefold() == test.title.casefold()
        # An earlier release may have given a lesson other words.
        is_the_lesson = has_the_title and bool(test.words[0].lesson)
        if paper.fingerprint == of_the_list or is_the_lesson:
            found.papers.append(paper)
            if paper.uid not in declined and can_be_mended(paper, test):
                found.to_mark_again.append(paper)
        elif paper.uid not in declined and can_be_mended(paper, test):
            found.to_mend.append(paper)
        elif has_the_title:
            found.others.append(paper)
    return found


def can_be_mended(paper: Paper, test: SelectedWords) -> bool:
    """Whether a teacher's list may be a correction of the one that a paper was on."""
    words = [each.word for each in test.words]
    is_a_list = test.words[0].origin == "list"
    if not (is_a_list and paper.is_finished and _may_have_the_title(paper, test)):
        return False
    if not is_a_correction(paper.as_taken.words, words):
        return False
    if paper.fingerprint != fingerprint(words):
        return True
    # It has the list's words already, but a capital may have changed.
    return paper.mended(mending_of(paper, test)).score != paper.score


def mending_of(paper: Paper, test: SelectedWords) -> Mending:
    """What puts a paper, as the child took it, on a list."""
    taken, words = paper.as_taken, [entry.word for entry in test.words]
    entries = {entry.key: entry for entry in test.words}
    new_spellings = word_changes(taken.words, words).respelled
    respelled = {}
    for old in taken.words:
        entry = entries.get(word_key(new_spellings.get(old, old)))
        answer = taken.answers[word_key(old)]
        if entry is None:
            continue
        capitals = entry.needs_capitals
        is_right = is_exact(answer.written, entry.word, needs_capitals=capitals)
        if is_right and not answer.is_right:
            respelled[word_key(old)] = [entry.word, answer.written]
        elif old in new_spellings:
            respelled[word_key(old)] = [entry.word]
    return Mending(test.title, fingerprint(words), words, respelled)


def _may_have_the_title(paper: Paper, test: SelectedWords) -> bool:
    """Whether a paper has a list's title, as far as its version could store that."""
    own_title = paper.as_taken.title.casefold()
    return (
        test.title.casefold() in (own_title, paper.title.casefold())
        or (
            paper.from_version == 4 and own_title == test.title_without_group.casefold()
        )
        or paper.from_version == 3
    )
