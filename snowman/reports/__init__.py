"""The options that do a job and exit. The way in is `run_report`."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from snowman.lessons import course
from snowman.lessons.messages import lesson_heading
from snowman.lessons.selection import selected_words
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.record import clock, database, rounds, saving
from snowman.record.figures import PlayerFigures
from snowman.record.learning import ListFigures, Progress
from snowman.record.rounds import SPELLED, Activity, SavedRound
from snowman.record.scores import Scores
from snowman.reports import (
    charts,
    course_report,
    list_report,
    messages,
    score_report,
    sheets,
)
from snowman.reports.export import ExportError, export
from snowman.screen import Screen
from snowman.terminal import output
from snowman.text import normalized, printable
from snowman.vocabulary.alternatives import Alternatives
from snowman.vocabulary.course import lessons
from snowman.vocabulary.entry import Entry


def run_report(options: Options, screen: Screen) -> None:
    """Do what --list, --stats, --export or --forget asks for."""
    if options.follows_the_course and options.grade and not options.lesson:
        options = options._replace(lesson=_lesson_meant(options, options.grade))
    if options.list:
        _list_words(options, screen)
        return
    database.check_for_damage()
    if options.forget:
        _forget(options, screen)
    elif options.export:
        _export(options, options.export, screen)
    elif options.names_a_list:
        _show_report(options, screen)
    else:
        _show_record(options, screen)


def _list_words(options: Options, screen: Screen) -> None:
    """Print the selected words, as a list that --words reads."""
    entries = _entries(options, screen)
    if options.practice or options.spell:
        history = [] if options.no_save else _history(options.player, options)
        only_slips = not options.names_a_list
        entries = Progress(history).to_learn(entries, only_slips=only_slips)
    if not entries:
        screen.warn("there are no words still to learn")
    elif options.words is None:
        output.say("\n".join(map(str, entries)))
    else:
        from snowman.wordfile import listing  # Large, and most runs never need it.

        output.say(listing(entries))


def _show_record(options: Options, screen: Screen) -> None:
    """Print one player's wins, streaks and charts."""
    name, level = options.player, options.difficulty
    wanted = (each for each in _history(name, options) if level in (None, each.level))
    figures = PlayerFigures(wanted)
    lines = charts.rows(name, level, figures, clock.today(), screen.display)
    output.say("\n".join([*lines, "", _where_the_record_is()]))


def _show_report(options: Options, screen: Screen) -> None:
    """Print the teacher's report on a list, or on its test."""
    entries = _entries(options, screen)
    history = _history(options.player or None, options)
    footnote: list[str] = []
    if options.test:
        screen.tell(*lesson_heading(options))
        scores = Scores(entries, history)
        lines = score_report.rows(scores, screen.display)
        footnote = _other_lessons_tested(options, scores.origins)
    elif options.grade and not options.lesson:
        figures = ListFigures(entries, history)
        lines = course_report.rows(options.grade, figures, screen.display)
    else:
        lines = list_report.rows(ListFigures(entries, history), screen.display)
    output.say("\n".join(lines))
    screen.tell(*footnote)
    if not database.record_exists():
        output.say(f"\n{_where_the_record_is()}")
    elif not options.asks_for_spelling and _has_alternatives(entries):
        screen.tell("", messages.SPELLED_APART)


def _export(options: Options, path: Path, screen: Screen) -> None:
    """Write the teacher's report to a new file."""
    entries = _entries(options, screen)
    history = _history(options.player or None, options)
    footnote: list[str] = []
    if options.test:
        scores = Scores(entries, history)
        header, *players = sheets.of_scores(scores)
        footnote = _other_lessons_tested(options, scores.origins)
    else:
        header, *players = sheets.of_learning(ListFigures(entries, history))
    if not database.record_exists():
        raise ExportError(f"nothing is exported. {_where_the_record_is()}")
    if not players:
        raise ExportError(messages.nobody_to_export(options))
    export([header, *players], path)
    screen.tell(messages.EXPORTED.format(path=path), *footnote)


def _forget(options: Options, screen: Screen) -> None:
    """Erase a player's rounds, if they say yes."""
    count = rounds.count(options.player)
    if not count:
        screen.tell(messages.nothing_to_erase(options.player))
        output.say(_where_the_record_is())
        return
    database.check_writable()
    answer = ""
    with suppress(EOFError):
        answer = normalized(screen.ask(messages.erase_prompt(options.player, count)))
    if answer in ("y", "yes"):
        saving.erase(options.player)
        screen.tell(messages.ERASED)
    else:
        screen.tell(messages.NOT_ERASED)


def _lesson_meant(options: Options, grade: int) -> int | None:
    """The lesson that --spell or --test is about, or None for the whole grade."""
    if options.spell and not options.list:
        return None
    name = options.player if options.spell else options.player or None
    history = (
        [] if options.no_save else list(rounds.saved_rounds(name, SPELLED, output.warn))
    )
    if options.spell:
        return course.lesson_to_learn(grade, history).number
    # The words to read out are those of the next test, and the scores of the last.
    activity = Activity.SPELLING if options.list else Activity.TEST
    return course.latest_lesson(grade, history, activity).number


def _other_lessons_tested(options: Options, origins: set[str]) -> list[str]:
    """For a test in the course, a line that names any other lessons with scores."""
    if not (options.grade and options.lesson):
        return []
    tested = [each.number for each in lessons(options.grade) if each.origin in origins]
    others = [number for number in tested if number != options.lesson]
    return [messages.other_lessons(options.lesson, others)] if others else []


def _entries(options: Options, screen: Screen) -> list[Entry]:
    """The words that a report is about."""
    if options.asks_for_spelling:
        return selected_words(options, screen).words
    return selected_entries(options, screen)


def _has_alternatives(entries: list[Entry]) -> bool:
    """Whether spelling would teach other words than the entries as they are listed."""
    alternatives = Alternatives(entries)
    return any(alternatives.to_spell(entry) != [entry.word] for entry in entries)


def _history(name: str | None, options: Options) -> Iterator[SavedRound]:
    """The rounds of one player or of all that count for this kind of report."""
    if options.test:
        return rounds.saved_rounds(name, [Activity.TEST], output.warn)
    # A grade's report shows the way through the course, and so counts as --spell does.
    is_a_grade = options.grade and not (options.lesson or options.practice)
    activities = SPELLED if options.spell or is_a_grade else ()
    return rounds.saved_rounds(name, activities, output.warn)


def _where_the_record_is() -> str:
    """The line that says where the record is, or where it was looked for."""
    sentence = messages.KEPT_IN if database.record_exists() else messages.NO_RECORD
    return printable(sentence.format(path=database.record_path()))
