"""Which papers are on one list, and which could be mended to be."""

from typing import NamedTuple

from snowman.lessons.preparing.selected import SelectedWords
from snowman.record.declined import declined_for
from snowman.record.labels import fingerprint
from snowman.record.papers import Paper
from snowman.reports.word_changes import is_a_correction


class ListPapers(NamedTuple):
    """The papers on a list, and those that have its title and other words."""

    papers: list[Paper]
    to_mend: list[Paper]  # Less those that the teacher has declined to mend.
    others: list[Paper]


def papers_on(test: SelectedWords, papers: list[Paper]) -> ListPapers:
    """Some papers, sorted by what they have to do with a list or a lesson."""
    of_the_list = fingerprint(entry.word for entry in test.words)
    declined = declined_for(of_the_list)
    found = ListPapers([], [], [])
    for paper in papers:
        has_the_title = paper.title.casefold() == test.title.casefold()
        # An earlier release may have given a lesson other words.
        is_the_lesson = has_the_title and bool(test.words[0].lesson)
        if paper.fingerprint == of_the_list or is_the_lesson:
            found.papers.append(paper)
        elif paper.uid not in declined and can_be_mended(paper, test):
            found.to_mend.append(paper)
        elif has_the_title:
            found.others.append(paper)
    return found


def can_be_mended(paper: Paper, test: SelectedWords) -> bool:
    """Whether a teacher's list may be a correction of the one that a paper was on."""
    is_a_list = test.words[0].origin == "list"
    return (
        is_a_list
        and paper.is_finished
        and _may_have_the_title(paper, test)
        and is_a_correction(paper.as_taken.words, [each.word for each in test.words])
    )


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
