"""What is played next, and what a finished round means. The way in is `choose_mode`."""

from snowman.modes.classic import Classic
from snowman.modes.mode import Mode
from snowman.modes.recording import open_record
from snowman.options import Options
from snowman.screen import Screen

__all__ = ["Mode", "choose_mode"]


def choose_mode(options: Options, screen: Screen) -> Mode:
    """The mode that the options ask for."""
    record = open_record(options, screen)
    # The other modes are imported only when asked for, so that the game starts sooner.
    if options.two_player:
        from snowman.modes.two_players import TwoPlayers

        return TwoPlayers(options, screen, record)
    if options.daily:
        from snowman.modes.daily import Daily

        return Daily(options, screen, record)
    return Classic(options, screen, record)
