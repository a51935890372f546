"""Which papers are on one list."""

from typing import NamedTuple

from snowman.lessons.preparing.selected import SelectedWords
from snowman.record.labels import fingerprint
from snowman.record.papers import Paper, by_player
from snowman.vocabulary.entry import word_key

_MOST_DROPPED = 2  # With more, it was another test, and not one with a word mistyped.


class ListPapers(NamedTuple):
    """The papers on a list, without any words that it has dropped."""

    papers: list[Paper]
    dropped: dict[str, list[str]]  # By a paper's uid: its words that the list lacks.
    others: list[Paper]  # These have the list's title, and other words.

    def latest_of_each(self) -> list[Paper]:
        """Each child's latest finished paper. One with no dropped word comes first."""
        return [
            max(reversed(papers), key=self._rank)
            for papers in by_player(self.papers).values()
        ]

    def _rank(self, paper: Paper) -> tuple[bool, bool]:
        # A longer test, however much later, must not hide her mark on this very list.
        return paper.is_finished, paper.uid not in self.dropped


def papers_on(test: SelectedWords, papers: list[Paper]) -> ListPapers:
    """The papers with a list's words, or with those and a few that it has dropped."""
    words = [entry.word for entry in test.words]
    keys, of_the_list = set(map(word_key, words)), fingerprint(words)
    is_a_lesson = bool(test.words[0].lesson)
    found = ListPapers([], {}, [])
    for paper in papers:
        has_the_title = paper.title.casefold() == test.title.casefold()
        if paper.fingerprint == of_the_list:
            found.papers.append(paper._replace(words=words))
        elif has_the_title and is_a_lesson:  # An earlier release gave it other words.
            found.papers.append(paper)
        elif (has_the_title or paper.is_from_version_3) and _has_a_few_more(
            paper, keys
        ):
            answers = {key: each for key, each in paper.answers.items() if key in keys}
            found.papers.append(paper._replace(words=words, answers=answers))
            found.dropped[paper.uid] = [
                w for w in paper.words if word_key(w) not in keys
            ]
        elif has_the_title:
            found.others.append(paper)
    return found


def _has_a_few_more(paper: Paper, keys: set[str]) -> bool:
    """Whether a paper has all of some words, and one or two besides."""
    its_keys = set(map(word_key, paper.words))
    return keys < its_keys and len(its_keys - keys) <= _MOST_DROPPED
