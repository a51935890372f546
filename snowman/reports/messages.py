"""What the reports say. A name in braces is filled in with `format`."""

from collections import defaultdict

from snowman.options import Options
from snowman.record.database import record_exists
from snowman.record.location import record_path
from snowman.record.papers import count_of_papers, doubles
from snowman.record.players import Holdings
from snowman.reports.list_papers import ListPapers
from snowman.text import counted, printable

EXPORTED = "The report is written to {path}"
SPELLED_APART = "Spelling counts each alternative as a word. Add --spell to see those."
_MAY_BE_TWO_CHILDREN = "That may be two children with one name. To move a paper, type:"
_HOW_TO_MOVE = '  snowman FILE --test --player NAME --rename "OTHER NAME"'


def where_the_record_is() -> str:
    """The line that says where the record is, or where it was looked for."""
    start = "Kept in" if record_exists() else "There is no record at"
    return printable(f"{start} {record_path()}")


def nobody_to_export(options: Options) -> str:
    """Why an export would have no rows."""
    who = f"{options.player} has not" if options.player else "nobody has"
    what = "played any of these words"
    if options.scores:
        what = "taken a test yet"
    elif options.test:
        what = "taken a test on these words"
    elif options.spell:
        what = "spelled any of these words"
    return f"nothing is exported, because {who} {what}"


def no_tests_yet(name: str) -> str:
    """Why the gradebook, or a child's sheet, is empty."""
    who = f"{name} has not" if name else "Nobody has"
    return (
        f"{who} taken a test yet, so there are no scores. A test is given with --test."
    )


def no_papers(name: str) -> str:
    """Why the report on a test is empty."""
    who = f"{name} has not" if name else "Nobody has"
    return f"{who} taken a test on these words."


def on_papers_to_mend(found: ListPapers) -> list[str]:
    """The line that counts the papers which --mend could put on a list, if any."""
    news = []
    if found.to_mend:
        papers = counted(len(found.to_mend), "paper is", "papers are")
        news.append(f"{papers} on nearly these words, and not counted.")
    if found.to_mark_again:
        papers = counted(len(found.to_mark_again), "paper", "papers")
        news.append(f"{papers} would get another mark on this list.")
    return [" ".join([*news, "See --test --mend."])] if news else []


def on_other_papers(found: ListPapers, title: str) -> list[str]:
    """The lines about the papers that have a list's title, and other words."""
    lines = on_papers_to_mend(found)
    if found.others:
        papers = counted(len(found.others), "other paper has", "other papers have")
        lines.append(f'{papers} the title "{title}", with other words. See --scores.')
    return lines


def on_doubles(name: str | None) -> list[str]:
    """The lines about each name that has finished one test twice in a day."""
    names = defaultdict(list)
    for who, title, day in doubles(name):
        names[title, day].append(who)
    lines = [
        f'{", ".join(who)} finished "{title}" more than once on {day}.'
        for (title, day), who in names.items()
    ]
    return [*lines, _MAY_BE_TWO_CHILDREN, _HOW_TO_MOVE] if lines else []


def on_papers_elsewhere(name: str) -> list[str]:
    """The line that leads from an empty --stats to the gradebook, if it has papers."""
    count = count_of_papers(name or None)
    if not count:
        return []
    who = name or "This record"
    papers = counted(count, "test paper", "test papers")
    return [f"{who} has {papers}. For the marks, type: snowman --scores"]


def amount(held: Holdings) -> str:
    """So many rounds and papers: "1 round", "2 rounds and 1 paper"."""
    rounds = counted(held.rounds, "round", "rounds")
    papers = counted(held.papers, "paper", "papers")
    if held.rounds and held.papers:
        return f"{rounds} and {papers}"
    return papers if held.papers else rounds


def whose(name: str) -> str:
    """Whom some rounds are saved for."""
    return f"for {name}" if name else "without a player's name"
