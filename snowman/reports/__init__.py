"""The options that do a job and exit: --list, --stats, --export and --forget."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from snowman.lessons.words import words_to_spell
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.record import clock, database, rounds
from snowman.record.figures import PlayerFigures
from snowman.record.learning import ListFigures, Progress
from snowman.record.rounds import Activity
from snowman.reports import charts, list_report, sentences
from snowman.reports.gradebook import ExportError, export
from snowman.screen import Screen
from snowman.terminal import output
from snowman.text import name_of, printable
from snowman.vocabulary import alternatives
from snowman.vocabulary.entry import Entry


def carry_out(options: Options, screen: Screen) -> None:
    """Do the job that the options ask for."""
    if options.list:
        _list_words(options, screen)
    elif options.stats:
        _show_stats(options, screen)
    else:
        _forget(options, screen)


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


def _show_stats(options: Options, screen: Screen) -> None:
    """Print a player's record, or print or export the report on a list."""
    database.check_for_damage()
    if options.export:
        _export(options, options.export, screen)
    elif options.names_a_list:
        _show_report(options, screen)
    else:
        name, level = options.player, options.difficulty
        wanted = (
            each for each in _history(name, options) if level in (None, each.level)
        )
        lines = charts.rows(
            name, level, PlayerFigures(wanted), clock.today(), screen.display
        )
        output.say("\n".join([*lines, "", _whereabouts()]))


def _forget(options: Options, screen: Screen) -> None:
    """Erase a player's rounds, if they say yes."""
    database.check_for_damage()
    count = rounds.count(options.player)
    if not count:
        screen.tell(sentences.nothing_to_erase(options.player))
        output.say(_whereabouts())
        return
    database.check_writable()
    answer = ""
    with suppress(EOFError):
        answer = name_of(screen.ask(sentences.erase_prompt(options.player, count)))
    if answer in ("y", "yes"):
        rounds.erase(options.player)
        screen.tell(sentences.ERASED)
    else:
        screen.tell(sentences.NOT_ERASED)


def _show_report(options: Options, screen: Screen) -> None:
    figures = _list_figures(options, screen)
    output.say("\n".join(list_report.rows(figures, screen.display)))
    words = [entry.word for entry in figures.entries]
    if not database.record_exists():
        output.say(f"\n{_whereabouts()}")
    elif not options.spell and any(
        alternatives.to_spell(word) != [word] for word in words
    ):
        screen.tell("", sentences.SPELLED_APART)


def _export(options: Options, path: Path, screen: Screen) -> None:
    figures = _list_figures(options, screen)
    if not database.record_exists():
        raise ExportError(f"nothing is exported. {_whereabouts()}")
    export(figures, path)
    screen.tell(sentences.EXPORTED.format(path=path))


def _list_figures(options: Options, screen: Screen) -> ListFigures:
    entries = _entries(options, screen)
    return ListFigures(entries, _history(options.player or None, options))


def _entries(options: Options, screen: Screen) -> list[Entry]:
    entries = selected_entries(options, screen)
    return words_to_spell(entries) if options.spell else entries


def _history(name: str | None, options: Options) -> Iterator[rounds.SavedRound]:
    return rounds.every(name, Activity.SPELLING if options.spell else None, output.warn)


def _whereabouts() -> str:
    sentence = sentences.KEPT_IN if database.record_exists() else sentences.NO_RECORD
    return printable(sentence.format(path=database.record_path()))
