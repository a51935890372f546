"""Opening the player's record for a sitting, and saying where it is."""

from snowman.levels import Rules
from snowman.options import Options
from snowman.record.location import record_path
from snowman.record.player import PlayerRecord
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.view.messages import sitting


def open_record(options: Options, screen: Screen) -> PlayerRecord:
    """The player's record, which is in use only if this sitting is to be saved."""
    # A script that pipes guesses in is no player, unless it gives a name.
    is_a_player = bool(options.player) or has_keyboard()
    in_use = is_a_player and not (options.no_save or options.two_player or options.date)
    return PlayerRecord(options.player, in_use=in_use, warn=screen.warn)


def first_save_messages(record: PlayerRecord, rules: Rules) -> Messages:
    """The line that says where the record is, once, after its first save."""
    is_news, record.is_new = record.is_new and record.in_use, False
    return [sitting.first_save(record_path().parent, rules)] if is_news else []
