"""The words that the options select, and the source that deals them."""

from snowman import bank, terminal
from snowman.entry import Entry
from snowman.options import Options
from snowman.record.memory import Memory
from snowman.rules import LEVELS
from snowman.screen import Screen
from snowman.sources.daily import Daily
from snowman.sources.pool import Pool
from snowman.sources.practice import Practice
from snowman.sources.source import Source
from snowman.sources.two_players import TwoPlayers
from snowman.text import counted


def choose_source(options: Options, screen: Screen) -> Source:
    """The one place that asks which mode is being played."""
    rules = options.rules
    if options.two_player:
        return TwoPlayers(rules, screen)
    entries, account = select_entries(options)
    if account:
        screen.say(account)
    # A script that pipes guesses in is no player, unless it gives a name.
    is_a_player = bool(options.player) or terminal.has_keyboard()
    memory = Memory(
        options.player,
        in_use=is_a_player and not options.no_save,
        say=screen.say,
        warn=screen.warn,
    )
    if options.daily:
        return Daily(entries, rules, memory)
    if options.practice:
        only_slips = not options.names_a_list
        return Practice(entries, rules, memory, options.seed, only_slips=only_slips)
    return Pool(entries, rules, memory, options.seed)


def select_entries(options: Options) -> tuple[list[Entry], str]:
    """The words; and for a user's list, after any notes on it, how it was read."""
    if options.words is None:
        return _bundled_entries(options), ""
    from snowman.wordfile import read_word_list  # Large, and most runs never need it.

    entries, columns, notes = read_word_list(options.words, options.columns)
    for note in notes:
        terminal.warn(note)
    count = f"Read {counted(len(entries), 'word', 'words')} from your list."
    return entries, " ".join(filter(None, [count, columns, "Check with --list."]))


def _bundled_entries(options: Options) -> list[Entry]:
    if options.practice and not (options.theme or options.difficulty):
        # A slip at any level is worth practice. A word in two levels counts once.
        every_entry = (entry for level in LEVELS for entry in bank.bundled_words(level))
        return list({entry.key: entry for entry in every_entry}.values())
    return bank.bundled_words(options.rules.level, options.theme)
