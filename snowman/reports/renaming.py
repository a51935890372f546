"""--rename: giving one player's work, or one of her papers, to another name."""

from snowman.errors import SnowmanError
from snowman.options import Options
from snowman.record import players
from snowman.record.rounds import player_key
from snowman.reports import messages
from snowman.reports.choosing import chosen_paper, offered_papers
from snowman.reports.confirming import agrees, clear_traces
from snowman.screen import Screen

_UNCHANGED = "Nothing was changed."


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
    news = "exists already" if any(theirs) else "is a new name"
    if not agrees(f"{new} {news}. Rename?", screen):
        screen.tell(_UNCHANGED)
        return
    players.rename(old, new)
    screen.tell(f"Renamed to {new}.")
    clear_traces(screen)


def move_a_paper(options: Options, screen: Screen) -> None:
    """Show a player's papers on a list or a lesson, and give one to another name."""
    known = {player_key(name): name for name in players.names()}
    if player_key(options.rename) == player_key(options.player):
        raise SnowmanError(f"{options.player}'s papers have that name already")
    papers = offered_papers(options, screen)
    if not papers:
        return
    new = known.get(player_key(options.rename), options.rename)
    news = "exists already" if player_key(new) in known else "is a new name"
    screen.tell(f"One paper will go to {new}. {new} {news}.")
    if chosen := chosen_paper(papers, "Move", screen):
        players.move_paper(chosen.uid, new)
        screen.tell(f"Moved to {new}.")
        clear_traces(screen)
    else:
        screen.tell(_UNCHANGED)
