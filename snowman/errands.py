"""The options that do a job and exit: --list, --stats and --forget."""

from contextlib import suppress

from snowman import terminal
from snowman.modes import select_entries
from snowman.options import Options
from snowman.record import figures, rounds
from snowman.record.database import record_path
from snowman.record.memory import local_time
from snowman.screen import Screen
from snowman.sources.practice import still_to_learn
from snowman.text import counted, printable
from snowman.view import report, stats


def run(options: Options, screen: Screen) -> None:
    """Do the one job that the options ask for."""
    if options.list:
        _list_words(options)
    elif options.stats:
        _show_stats(options, screen)
    else:
        _forget(options, screen)


def _list_words(options: Options) -> None:
    """Print the selected words, as a list that --words reads."""
    entries, _ = select_entries(options)
    if options.practice:
        player = rounds.player_key(options.player)
        latest = [] if options.no_save else rounds.latest_rounds(player)
        learned = figures.is_learned(latest)
        entries = still_to_learn(entries, learned, only_slips=not options.names_a_list)
    if not entries:
        terminal.warn("there are no words still to learn")
    elif options.words is None:
        terminal.say("\n".join(map(str, entries)))
    else:
        from snowman.wordfile import listing  # Large, and most runs never need it.

        terminal.say(listing(entries))


def _show_stats(options: Options, screen: Screen) -> None:
    """Print a player's record, or the report on a list."""
    player = rounds.player_key(options.player)
    if options.names_a_list:
        entries, _ = select_entries(options)
        words = figures.word_figures(entries, rounds.all_rounds(player or None))
        lines = report.rows(words, screen.look)
    else:
        played = rounds.all_rounds(player)
        totals = figures.player_figures(played, local_time().date())
        lines = stats.rows(options.player, totals, screen.look)
        lines += ["", printable(f"Kept in {record_path()}")]
    terminal.say("\n".join(lines))


def _forget(options: Options, screen: Screen) -> None:
    """Erase a player's rounds, if they say yes."""
    player = rounds.player_key(options.player)
    count = len(rounds.all_rounds(player))
    whose = f"for {options.player}" if options.player else "without a player's name"
    if not count:
        screen.say(f"No rounds are saved {whose}.")
        return
    answer = ""
    with suppress(EOFError):
        saved = counted(count, "round", "rounds")
        answer = screen.ask(f"Erase the {saved} saved {whose}? (y/n): ").lower()
    if answer in ("y", "yes"):
        rounds.erase(player)
        screen.say("Erased.")
    else:
        screen.say("Nothing was erased.")
