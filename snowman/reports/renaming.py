"""--rename: giving one player's rounds and papers to another name."""

from snowman.errors import SnowmanError
from snowman.record import players
from snowman.record.rounds import player_key
from snowman.reports import messages
from snowman.reports.confirming import clear_traces, says_yes
from snowman.screen import Screen


class NoSuchPlayerError(SnowmanError):
    """The record holds nothing under a name. The message lists those that it has."""


def check_player_exists(name: str) -> None:
    """Raise a NoSuchPlayerError if a player has no rounds and no papers."""
    if any(players.holdings(name)):
        return
    cause = f"there is no player {name}" if name else "--rename needs --player OLD"
    names = ", ".join(players.names())
    where = f"The record has {names}" if names else messages.where_the_record_is()
    raise NoSuchPlayerError(f"{cause}. {where}")


def rename_player(old: str, new: str, screen: Screen) -> None:
    """Rename a player, or join her to another, after a yes."""
    check_player_exists(old)
    is_the_same = player_key(old) == player_key(new)
    theirs = players.holdings(new)
    given = f"the {messages.amount(players.holdings(old))} saved {messages.whose(old)}"
    screen.tell(f"This gives {given} to {new}.")
    if any(theirs) and not is_the_same:
        screen.tell(f"They join {new}'s own {messages.amount(theirs)}, for good.")
    if players.has_been_synced():
        screen.tell(messages.SYNC_FIRST.format(changed="renamed"))
    news = "exists already" if any(theirs) else "is a new name"
    if not says_yes(f"{new} {news}. Rename?", screen):
        screen.tell("Nothing was changed.")
        return
    players.rename(old, new)
    screen.tell(f"Renamed to {new}.")
    clear_traces(screen)
