"""--mend: putting the papers that were taken on a faulty list on the corrected one."""

from collections import defaultdict

from snowman.asking import YES_OR_NO, Question
from snowman.lessons.preparing.selected import SelectedWords, selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.options import Options
from snowman.record.declined import decline
from snowman.record.mendings import Mending, mend
from snowman.record.papers import Paper, saved_papers
from snowman.reports import messages
from snowman.reports.confirming import TYPE_Y_OR_N, answer_to
from snowman.reports.list_papers import can_be_mended, mending_of
from snowman.reports.list_report import shown_name
from snowman.reports.score_report import by_date, out_of
from snowman.reports.word_changes import word_changes
from snowman.screen import Screen
from snowman.terminal import output
from snowman.text import counted
from snowman.view.display import Color, Message, Messages
from snowman.vocabulary.entry import word_key

_NOTHING_TO_MEND = (
    'There is nothing to mend. No finished paper with the title "{title}" has words '
    "that differ from this list's by one to three changes, and by under half."
)
_HAS_PARTS = "There are papers on {titles}. To mend one, add its --week or --columns."


def mend_papers(options: Options, screen: Screen) -> None:
    """Show each set of papers that could be on a list, and mend it after a yes."""
    test = selected_words(options, screen)
    show_notes(test, options, screen)
    every_paper = saved_papers(None, output.warn)
    sets = defaultdict(list)
    for paper in every_paper:
        if can_be_mended(paper, test):
            sets[paper.as_taken.fingerprint, paper.fingerprint].append(paper)
    if not sets:
        screen.tell(_NOTHING_TO_MEND.format(title=test.title))
        screen.tell(*_on_parts_of_the_file(test.title, every_paper))
        output.say(messages.where_the_record_is())
    for number, papers in enumerate(sets.values()):
        if number:
            screen.tell("")
        _offer(by_date(papers), test, screen)


def _on_parts_of_the_file(title: str, papers: list[Paper]) -> Messages:
    """The line that names the weeks or groups of a list that have papers, if any do."""
    titles = dict.fromkeys(paper.title for paper in papers)
    parts = [each for each in titles if each.startswith((f"{title},", f"{title} "))]
    named = ", ".join(f'"{each}"' for each in parts)
    return [_HAS_PARTS.format(titles=named)] if parts else []


def _offer(papers: list[Paper], test: SelectedWords, screen: Screen) -> None:
    """Show what mending would do to some papers with the same words, and ask."""
    mendings = {paper.uid: mending_of(paper, test) for paper in papers}
    screen.tell(
        _heading(papers),
        *_changed_words(papers[0], mendings[papers[0].uid]),
        *_changed_marks(papers, mendings),
    )
    them = "this paper" if len(papers) == 1 else f"these {len(papers)} papers"
    question = Question(f"Mend {them}? (y/n): ", TYPE_Y_OR_N, default="later")
    answer = answer_to(question, {**YES_OR_NO, "later": None}, screen)
    if answer:
        mend(mendings)
        screen.tell(f"Mended {counted(len(papers), 'paper', 'papers')}.")
    elif answer is None:
        screen.tell(f"Nothing was changed in {them}.")
    else:
        decline((uid, mending.fingerprint) for uid, mending in mendings.items())
        screen.tell("Not mended. The reports on this list will not suggest it again.")


def _heading(papers: list[Paper]) -> Message:
    count = counted(len(papers), "paper", "papers")
    titles = ", ".join(dict.fromkeys(f'"{paper.title}"' for paper in papers))
    days = ", ".join(dict.fromkeys(str(paper.day) for paper in papers))
    return Message(f"{count} on {titles}, from {days}", Color.HEADING)


def _changed_words(paper: Paper, mending: Mending) -> Messages:
    """How the words that a paper is marked on now would change."""
    changes = word_changes(paper.words, mending.words)
    asked = paper.mended(mending).words
    lines: Messages = []
    if paper.before_mending:
        lines.append("  This replaces an earlier mending.")
    by_key = {word_key(word): word for word in mending.words}
    for old in paper.words:
        new = changes.respelled.get(old) or by_key.get(word_key(old), old)
        if new != old:
            lines.append(f"  {old} becomes {new}")
    lines += [f"  {word} is taken out" for word in changes.gone]
    lines += [
        f"  {word} is put back"
        if word in asked
        else f"  {word} is new, and not counted"
        for word in changes.gained
    ]
    return lines


def _changed_marks(papers: list[Paper], mendings: dict[str, Mending]) -> Messages:
    """Each mark that would change, and whose would not."""
    lines: Messages = []
    unchanged = []
    for paper in papers:
        name = shown_name(paper.name)
        before, after = out_of(paper), out_of(paper.mended(mendings[paper.uid]))
        if before == after:
            unchanged.append(name)
        else:
            lines.append(f"  {name}: {before} becomes {after}")
    if unchanged:
        lines.append(f"  No change for {', '.join(unchanged)}")
    return [Message("Marks", Color.HEADING), *lines]
