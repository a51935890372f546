"""What the reports say. A name in braces is filled in with `format`."""

from snowman.options import Options
from snowman.record.database import record_exists
from snowman.record.location import record_path
from snowman.record.players import Holdings
from snowman.reports.list_papers import ListPapers
from snowman.text import counted, printable

EXPORTED = "The report is written to {path}"
SYNC_FIRST = (
    "Only what this record holds is {changed}, so sync every computer first, and this "
    "one last. The others then follow when they sync."
)
SPELLED_APART = "Spelling counts each alternative as a word. Add --spell to see those."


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


def on_other_papers(found: ListPapers, title: str) -> list[str]:
    """The lines about papers that had more words than a list, or other words."""
    lines = []
    if found.dropped:
        words = dict.fromkeys(word for each in found.dropped.values() for word in each)
        papers = counted(len(found.dropped), "paper is", "papers are")
        lines.append(
            f"{papers} scored without what this list lacks: {', '.join(words)}"
        )
    if found.others:
        papers = counted(len(found.others), "other paper has", "other papers have")
        lines.append(f'{papers} the title "{title}", with other words. See --scores.')
    return lines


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
