"""The options that do a job and exit: --list, --stats and --forget."""

from contextlib import suppress

from snowman.options import Options
from snowman.record import clock, figures, rounds
from snowman.record.database import check_for_damage, record_path
from snowman.record.learning import Progress, word_figures
from snowman.screen import Screen
from snowman.selection import selected_entries
from snowman.terminal import output
from snowman.text import printable
from snowman.view import charts, report
from snowman.view.sentences import sitting


def list_words(options: Options, screen: Screen) -> None:
    """Print the selected words, as a list that --words reads."""
    entries = selected_entries(options, screen)
    if options.practice:
        progress = Progress([] if options.no_save else rounds.every(options.player))
        entries = progress.to_learn(entries, only_slips=not options.names_a_list)
    if not entries:
        screen.warn("there are no words still to learn")
    elif options.words is None:
        output.say("\n".join(map(str, entries)))
    else:
        from snowman.wordfile import listing  # Large, and most runs never need it.

        output.say(listing(entries))


def show_stats(options: Options, screen: Screen) -> None:
    """Print a player's record, or the report on a list."""
    check_for_damage()
    if options.names_a_list:
        entries = selected_entries(options, screen)
        words = word_figures(entries, rounds.every(options.player or None))
        lines = report.rows(words, screen.display)
    else:
        totals = figures.PlayerFigures(rounds.every(options.player))
        lines = charts.rows(options.player, totals, clock.today(), screen.display)
        lines += ["", printable(sitting.KEPT_IN.format(path=record_path()))]
    output.say("\n".join(lines))


def forget(options: Options, screen: Screen) -> None:
    """Erase a player's rounds, if they say yes."""
    check_for_damage()
    count = rounds.count(options.player)
    if not count:
        screen.tell(sitting.nothing_to_erase(options.player))
        return
    answer = ""
    with suppress(EOFError):
        answer = screen.ask(sitting.erase_prompt(options.player, count)).lower()
    if answer in ("y", "yes"):
        rounds.erase(options.player)
        screen.tell(sitting.ERASED)
    else:
        screen.tell(sitting.NOT_ERASED)
