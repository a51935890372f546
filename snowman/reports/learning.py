"""--list, and --stats and --export on the words that are played and learned."""

import sys
from collections.abc import Iterator

from snowman.language.alternatives import Alternatives
from snowman.lessons import course
from snowman.lessons.preparing.selected import selected_words
from snowman.lessons.preparing.telling import (
    notes_on_the_whole,
    show_doubts,
    show_notes,
)
from snowman.lessons.preparing.words import doubts_on
from snowman.modes.list_notes import show_how_it_was_read
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.record import clock, database, rounds
from snowman.record.figures import PlayerFigures
from snowman.record.labels import lesson_title
from snowman.record.progress import ListFigures, Progress
from snowman.record.rounds import GAMES, KNOWN, SPELLED, Activity, SavedRound
from snowman.reports import charts, course_report, list_report, messages, sheets
from snowman.reports.export import export_report
from snowman.screen import Screen
from snowman.terminal import output
from snowman.terminal.streams import is_terminal
from snowman.vocabulary.entry import Entry


def list_words(options: Options, screen: Screen) -> None:
    """Print the selected words, as a list that --words reads or as a proof sheet."""
    if options.words and not options.test and is_terminal(sys.stdout):
        _show_proof_sheet(options, screen)
        return
    entries = _entries(options, screen)
    if options.words and not options.asks_for_spelling:
        show_doubts(entries, options, screen)
    if options.test and options.grade and options.lesson:
        screen.warn(
            f"these are the words of {lesson_title(options.grade, options.lesson)}"
        )
    if options.practice or options.spell:
        entries = _to_learn(entries, options)
    if not entries:
        screen.warn("there are no words still to learn")
    elif options.words is None:
        output.say("\n".join(map(str, entries)))
    else:
        from snowman.wordfile import listing  # Large, and most runs never need it.

        output.say(listing(entries))


def _show_proof_sheet(options: Options, screen: Screen) -> None:
    """Show the user's own list with its notes, and what a lesson would make of it."""
    from snowman.reports.proof_sheet import Teaching, proof_sheet  # With the reader.

    if options.spell:
        # As if aloud, so that it has the notes that a test on the list would have.
        selected = selected_words(options._replace(aloud=True), screen)
        entries, word_list = selected.words, selected.word_list
        notes = notes_on_the_whole(selected, options)
        teaching = Teaching(entries, selected.taught.notes_on, notes)
    else:
        selection = selected_entries(options)
        entries, word_list = selection.entries, selection.word_list
        teaching = Teaching(remarks=doubts_on(entries))
    if options.practice or options.spell:
        to_learn = {entry.key for entry in _to_learn(entries, options)}
        teaching = teaching._replace(learned={each.key for each in entries} - to_learn)
    if word_list:
        output.say("\n".join(proof_sheet(word_list, teaching, screen.display)))


def _to_learn(entries: list[Entry], options: Options) -> list[Entry]:
    """Those of the entries that the player has still to learn."""
    history = [] if options.no_save else _history(options.player, entries, options)
    return Progress(history).to_learn(entries, only_slips=not options.names_a_list)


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
        reviews = () if options.practice else (Activity.REVIEW,)
        history = rounds.saved_rounds(
            name, (*_activities(options), *reviews), output.warn
        )
        lines = course_report.rows(
            options.grade, history, screen.display, has_reviews=bool(reviews)
        )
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
    history = rounds.saved_rounds(name, _activities(options), output.warn)
    return course.rounds_with(entries, history) if options.grade else history


def _activities(options: Options) -> tuple[Activity, ...]:
    """The kinds of round that show, for this report, whether a word is learned."""
    # A grade's report shows the way through the course, and so counts as --spell does.
    is_a_grade = options.grade and not (options.lesson or options.practice)
    return SPELLED if options.spell or is_a_grade else KNOWN
