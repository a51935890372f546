"""Choosing the one paper that is to be erased or moved."""

from collections import Counter

from snowman.asking import NO, Question
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.options import Options
from snowman.record.papers import Paper, saved_papers, time_of_last_answer
from snowman.reports import messages
from snowman.reports.confirming import agrees, answer_to
from snowman.reports.list_papers import papers_on
from snowman.reports.score_report import score_and_date
from snowman.screen import Screen
from snowman.terminal import output


def offered_papers(options: Options, screen: Screen) -> list[Paper]:
    """A player's papers on a list or a lesson. They are shown, with numbers."""
    test = selected_words(options, screen)
    show_notes(test, options, screen)
    found = papers_on(test, saved_papers(options.player, output.warn))
    # An unfinished paper is never mended, so nothing else would reach it.
    papers = found.papers + [each for each in found.others if not each.is_finished]
    whose = messages.whose(options.player)
    if not papers:
        screen.tell(f"No paper on the words of {test.title} is saved {whose}.")
        screen.tell(*messages.on_papers_to_mend(found))
        output.say(messages.where_the_record_is())
        return []
    screen.tell(f"Papers saved {whose}:")
    days = Counter(paper.day for paper in papers)
    for number, paper in enumerate(papers, start=1):
        time = time_of_last_answer(paper) if days[paper.day] > 1 else ""
        when = f" at {time}" if time and paper.is_finished else ""
        screen.tell(f"  {number}. {paper.title}: {score_and_date(paper)}{when}")
    return papers


def chosen_paper(papers: list[Paper], verb: str, screen: Screen) -> Paper | None:
    """The one paper after a yes, or one of several by its number."""
    if len(papers) == 1:
        return papers[0] if agrees(f"{verb} this paper?", screen) else None
    numbered = {str(number): paper for number, paper in enumerate(papers, start=1)}
    question = Question(
        f"{verb} which paper? (1 to {len(papers)}, or Enter for none): ",
        f"That is not a paper's number, from 1 to {len(papers)}.",
        default="none",
    )
    return answer_to(question, dict.fromkeys(["none", *NO]) | numbered, screen)
