"""The groups of one week, whose headings differ: "Week 2 Red" and "Week 2 Blue"."""

import re
from collections.abc import Sequence

from snowman.text import DASH, normalized, printable, shortened
from snowman.vocabulary.entry import WordListError
from snowman.wordfile.rows import Candidate, word_count
from snowman.wordfile.titles import is_about_spelling
from snowman.wordfile.week_names import beside_the_name

_BETWEEN_PARTS = re.compile(rf"[:,;|/()[\]\t#*_=~]| {DASH}+|{DASH}+ |^{DASH}+")
# These tell one page of a week from the next, and never one group from another.
_NO_PART_OF_A_NAME = re.compile(
    r"(?i)\b(?:spellings?|words|list|cont(?:inued|['’]?d)?"
    r"|(?:page|p\.) ?\d+(?: of \d+)?)\b\.?"
)
_LONGEST_NAME = 30
_MOST_WORDS = 3


def possible_names(heading: str, on_its_line: Sequence[Candidate]) -> list[str]:
    """The parts of a week's heading that could name a group: no subtitle, no word."""
    played = {text for each in on_its_line for text in (each.word, each.clue)}
    parts = (
        " ".join(_NO_PART_OF_A_NAME.sub("", part).split())
        for text in beside_the_name(heading)
        for part in _BETWEEN_PARTS.split(text)
        if part.strip() not in played
    )
    return [printable(part) for part in parts if _may_name_a_group(part)]


def group_of_each(headings: list[list[str]]) -> list[str]:
    """The group under each of a week's headings, given their possible names.

    It is "" in a week without groups, and for words that come before the first one.
    """
    keys = [set(map(_key, names)) for names in headings if names]
    shared = set.intersection(*keys) if keys else set()
    as_first_written: dict[str, str] = {}
    groups, group = [], ""
    for names in headings:
        # A heading with no name of its own goes on from the page before.
        group = next((name for name in names if _key(name) not in shared), group)
        groups.append(as_first_written.setdefault(_key(group), group))
    return groups if len(set(groups) - {""}) > 1 else [""] * len(groups)


def chosen_group(wanted: str, groups: list[str], week_label: str) -> str:
    """The group with this name, or a WordListError that names those that exist."""
    for group in groups:
        if _key(group) == _key(wanted):
            return group
    problem = f'{week_label} has no group "{shortened(wanted, _LONGEST_NAME)}"'
    there_are = f"its groups are {_listed(groups)}" if groups else "it is one list"
    raise WordListError(f"{problem}; {there_are}")


def note_on_joining(groups: list[str], week_number: int) -> str:
    """What the teacher is told when a week's groups are played as one list."""
    option = f'--week "{week_number} {groups[-1].lower()}"'
    return f"the groups {_listed(groups)} are joined; {option} chooses one"


def _may_name_a_group(text: str) -> bool:
    is_short = len(text) <= _LONGEST_NAME and word_count(text) <= _MOST_WORDS
    return is_short and any(map(str.isalnum, text)) and not is_about_spelling(text)


def _key(name: str) -> str:
    """A name as it is compared, so that "red" finds "Red Group"."""
    words = normalized(name).split()
    return " ".join(word for word in words if word not in ("group", "list"))


def _listed(groups: list[str]) -> str:
    return shortened(f"{', '.join(groups[:-1])} and {groups[-1]}", 200)
