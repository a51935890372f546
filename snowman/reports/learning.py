"""--list, and --stats and --export on the words that are played and learned."""

from collections.abc import Iterator

from snowman.language.alternatives import Alternatives
from snowman.lessons import course
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import show_notes
from snowman.modes.list_notes import show_how_it_was_read
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.record import clock, database, rounds
from snowman.record.figures import PlayerFigures
from snowman.record.labels import lesson_title
from snowman.record.progress import ListFigures, Progress
from snowman.record.rounds import GAMES, KNOWN, SPELLED, SavedRound
from snowman.reports import charts, course_report, list_report, messages, sheets
from snowman.reports.export import export_report
from snowman.screen import Screen
from snowman.terminal import output
from snowman.vocabulary.entry import Entry


def list_words(options: Options, screen: Screen) -> None:
    """Print the selected words, as a list that --words reads."""
    entries = _entries(options, screen)
    if options.test and options.grade and options.lesson:
        screen.warn(
            f"these are the words of {lesson_title(options.grade, options.lesson)}"
        )
    if options.practice or options.spell:
        history = [] if options.no_save else _history(options.player, entries, options)
        only_slips = not options.names_a_list
        entries = Progress(history).to_learn(entries, only_slips=only_slips)
    if not entries:
        screen.warn("there are no words still to learn")
    elif options.words is None:
        output.say("\n".join(map(str, entries)))
    else:
        from snowman.wordfile import listing  # Large, and most runs never need it.

        output.say(listing(entries))


def show_record(options: Options, screen: Screen) -> None:
    """Print one player's wins, streaks and charts."""
    name, level = options.player, options.difficulty
    games = rounds.saved_rounds(name, GAMES, output.warn)
    figures = PlayerFigures(each for each in games if level in (None, each.level))
    lines = charts.rows(name, level, figures, clock.today(), screen.display)
    if not figures.tally.played and (news := messages.on_papers_elsewhere(name)):
        lines += ["", *screen.display.all_rows([*news])]
    output.say("\n".join([*lines, "", messages.where_the_record_is()]))


def report_on_a_list(options: Options, screen: Screen) -> None:
    """Print or export the teacher's report on who has learned a list or a grade."""
    entries = _entries(options, screen)
    name = options.player or None
    history = _history(name, entries, options)
    if options.export:
        sheet = sheets.of_learning(ListFigures(entries, history))
        export_report({"Words": sheet}, options.export, options, screen)
        return
    if options.grade and not options.lesson:
        history = rounds.saved_rounds(name, course.IN_THE_COURSE, output.warn)
        lines = course_report.rows(options.grade, history, screen.display)
    else:
        lines = list_report.rows(ListFigures(entries, history), screen.display)
    output.say("\n".join(lines))
    if not database.record_exists():
        output.say(f"\n{messages.where_the_record_is()}")
    elif not options.spell and _has_alternatives(entries):
        screen.tell("", messages.SPELLED_APART)


def _entries(options: Options, screen: Screen) -> list[Entry]:
    """The words that a report is about."""
    if options.asks_for_spelling:
        selected = selected_words(options, screen)
        show_notes(selected, options, screen)
        return selected.words
    selection = selected_entries(options)
    show_how_it_was_read(selection.word_list, options, screen)
    return selection.entries


def _has_alternatives(entries: list[Entry]) -> bool:
    """Whether spelling would teach other words than the entries as they are listed."""
    alternatives = Alternatives(entries)
    return any(alternatives.to_spell(entry) != [entry.word] for entry in entries)


def _history(
    name: str | None, entries: list[Entry], options: Options
) -> Iterator[SavedRound]:
    """The rounds of one player or of all that count for this kind of report."""
    # A grade's report shows the way through the course, and so counts as --spell does.
    is_a_grade = options.grade and not (options.lesson or options.practice)
    activities = SPELLED if options.spell or is_a_grade else KNOWN
    history = rounds.saved_rounds(name, activities, output.warn)
    return course.rounds_with(entries, history) if options.grade else history
