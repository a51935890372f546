"""--forget: erasing a player, or one of her papers."""

from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.options import Options
from snowman.record import players
from snowman.record.papers import Paper, saved_papers
from snowman.reports import messages
from snowman.reports.confirming import answer_to, clear_traces, says_yes
from snowman.reports.list_papers import papers_on
from snowman.reports.score_report import score_and_date
from snowman.screen import Screen
from snowman.terminal import output

_ERASED = "Erased."
_NOT_ERASED = "Nothing was erased."


def forget_player(name: str, screen: Screen) -> None:
    """Erase a player's rounds and papers, after a yes."""
    held = players.holdings(name)
    if not any(held):
        screen.tell(f"No rounds are saved {messages.whose(name)}.")
        output.say(messages.where_the_record_is())
        return
    if players.has_been_synced():
        screen.tell(messages.SYNC_FIRST.format(changed="erased"))
    question = f"Erase the {messages.amount(held)} saved {messages.whose(name)}?"
    if not says_yes(question, screen):
        screen.tell(_NOT_ERASED)
        return
    players.erase(name)
    screen.tell(_ERASED)
    clear_traces(screen)


def forget_a_paper(options: Options, screen: Screen) -> None:
    """Show a player's papers on a list or a lesson, and erase the chosen one."""
    test = selected_words(options, screen)
    show_notes(test, options, screen)
    hers = saved_papers(options.player, output.warn)
    uids = {paper.uid for paper in papers_on(test, hers).papers}
    papers = [paper for paper in hers if paper.uid in uids]
    whose = messages.whose(options.player)
    if not papers:
        screen.tell(f"No paper on the words of {test.title} is saved {whose}.")
        output.say(messages.where_the_record_is())
        return
    screen.tell(f"Papers saved {whose}:")
    for number, paper in enumerate(papers, start=1):
        screen.tell(f"  {number}. {paper.title}: {score_and_date(paper)}")
    if chosen := _chosen_paper(papers, screen):
        players.erase_paper(chosen.uid)
        screen.tell(_ERASED)
        clear_traces(screen)
    else:
        screen.tell(_NOT_ERASED)


def _chosen_paper(papers: list[Paper], screen: Screen) -> Paper | None:
    """The one paper after a yes, or one of several by its number."""
    if len(papers) == 1:
        return papers[0] if says_yes("Erase this paper?", screen) else None
    choices = {str(number): paper for number, paper in enumerate(papers, start=1)}
    prompt = f"Erase which paper? (1 to {len(papers)}, or Enter for none): "
    answer = answer_to(prompt, screen).rstrip(".")
    if answer and answer not in choices:
        screen.tell(f"That is not a paper's number, from 1 to {len(papers)}.")
    return choices.get(answer)
