"""--scores, and --stats and --export on a test."""

from collections import defaultdict
from collections.abc import Iterator

from snowman.lessons.messages import lesson_heading
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.options import Options
from snowman.record import database, rounds
from snowman.record.papers import saved_papers
from snowman.record.progress import Progress
from snowman.record.rounds import SPELLED, player_key
from snowman.reports import (
    childs_sheet,
    grid,
    messages,
    parents_pages,
    score_report,
    sheets,
)
from snowman.reports.export import export_report
from snowman.reports.gradebook import Gradebook
from snowman.reports.list_papers import papers_on
from snowman.reports.renaming import check_player_exists
from snowman.screen import Screen
from snowman.terminal import output


def report_on_all_tests(options: Options, screen: Screen) -> None:
    """Print or export the gradebook, or one child's sheet."""
    name = options.player or None
    if name:
        check_player_exists(name)
    papers = saved_papers(name, output.warn)
    book = Gradebook(papers)
    doubles = messages.on_doubles(name)
    if options.export:
        both = {"Papers": sheets.of_papers(book), "Gradebook": sheets.of_the_grid(book)}
        pages = _pages_for_parents(book, name)
        export_report(both, options.export, options, screen, doubles, pages)
        return
    if not papers:
        screen.tell(messages.no_tests_yet(options.player))
        output.say(messages.where_the_record_is())
    elif name:
        progress = Progress(rounds.saved_rounds(name, SPELLED, output.warn))
        [pupil] = book.pupils
        output.say("\n".join(childs_sheet.rows(pupil, progress, screen.display)))
        if doubles:
            screen.tell("", *doubles)
    else:
        output.say("\n".join(grid.rows(book, doubles, screen.display)))


def report_on_one_test(options: Options, screen: Screen) -> None:
    """Print or export the papers on one list or lesson."""
    test = selected_words(options, screen)
    show_notes(test, options, screen)
    found = papers_on(test, saved_papers(options.player or None, output.warn))
    footnotes = messages.on_other_papers(found, test.title)
    screen.tell(*lesson_heading(options))
    if options.export:
        sheet = sheets.of_scores(test.words, found.papers)
        export_report({"Scores": sheet}, options.export, options, screen, footnotes)
        return
    if found.papers:
        lines = score_report.rows(test.words, found.papers, screen.display)
        output.say("\n".join(lines))
    else:
        screen.tell(messages.no_papers(options.player))
    if footnotes:
        screen.tell("", *footnotes)
    if not database.record_exists():
        output.say(f"\n{messages.where_the_record_is()}")


def _pages_for_parents(
    book: Gradebook, name: str | None
) -> Iterator[parents_pages.Page]:
    """Each child's page. This reads all her spelling, so it waits until it is used."""
    progress: dict[str, Progress] = defaultdict(Progress)
    for saved in rounds.saved_rounds(name, SPELLED, output.warn):
        progress[player_key(saved.name)].add(saved)
    for pupil in book.pupils:
        yield parents_pages.page(pupil, progress[pupil.player])
