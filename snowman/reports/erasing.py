"""--forget: erasing a player, one of her papers, or the whole class."""

from snowman.asking import NO, Question
from snowman.options import Options
from snowman.record import players
from snowman.reports import messages
from snowman.reports.choosing import chosen_paper, offered_papers
from snowman.reports.confirming import agrees, answer_to, clear_traces
from snowman.screen import Screen
from snowman.terminal import output
from snowman.text import counted

_NOT_ERASED = "Nothing was erased."
_SPREADS = "This will also erase them from every computer that syncs with this one."
_ERASE_THE_CLASS = Question(
    "Erase them all, for good? (type yes, or n): ",
    "To erase them, type yes in full. To keep them, type n.",
    default="n",
)


def forget_player(name: str, screen: Screen) -> None:
    """Erase a player's rounds and papers, after a yes."""
    held = players.holdings(name)
    if not any(held):
        screen.tell(f"No rounds are saved {messages.whose(name)}.")
        output.say(messages.where_the_record_is())
        return
    question = f"Erase the {messages.amount(held)} saved {messages.whose(name)}?"
    if agrees(question, screen):
        players.erase(name)
        _finish(screen)
    else:
        screen.tell(_NOT_ERASED)


def forget_the_class(screen: Screen) -> None:
    """Erase every player who has a name, after a yes in full."""
    names = list(players.names())
    if not names:
        screen.tell("No child's name is saved, so there is no class to erase.")
        output.say(messages.where_the_record_is())
        return
    children = counted(len(names), "child", "children")
    screen.tell(f"This erases every round and paper of {children}:", ", ".join(names))
    if players.has_been_synced():
        screen.tell(_SPREADS)
    if answer_to(_ERASE_THE_CLASS, {"yes": True} | dict.fromkeys(NO, False), screen):
        players.erase(*names)
        _finish(screen)
    else:
        screen.tell(_NOT_ERASED)


def forget_a_paper(options: Options, screen: Screen) -> None:
    """Show a player's papers on a list or a lesson, and erase the chosen one."""
    papers = offered_papers(options, screen)
    if not papers:
        return
    if chosen := chosen_paper(papers, "Erase", screen):
        players.erase_paper(chosen.uid)
        _finish(screen)
    else:
        screen.tell(_NOT_ERASED)


def _finish(screen: Screen) -> None:
    screen.tell("Erased.")
    clear_traces(screen)
