"""Finding out who is spelling, so that a slip of the finger makes no second pupil."""

import re
import unicodedata

from snowman.language.slips import is_near
from snowman.lessons import marking, messages
from snowman.options.values import NAME_RULE, is_a_name
from snowman.record import players, rounds
from snowman.record.player import PlayerRecord
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized
from snowman.view.messages import sitting


def ask_who_is_spelling(
    given: str, record: PlayerRecord, screen: Screen, needed_for: str = ""
) -> str:
    """The player's name, spelled as in the record if it is there, or "" for none.

    If a name is needed, `needed_for` is the sentence that says why.
    """
    known = known_names(record)
    is_asked = record.in_use and not given
    name = _chosen_name(known, needed_for, screen) if is_asked else given
    for other in known:
        if rounds.player_key(other) == rounds.player_key(name):
            return other
    for other in known:
        if name and _are_alike(name, other) and _was_meant(other, name, screen):
            return other
    return name


def wait_for_the_next_child(record: PlayerRecord, screen: Screen) -> bool:
    """Whether another child takes a turn. If so, the last one's words are covered."""
    if not are_several(record):
        return False
    try:
        screen.read_out(messages.NEXT_CHILD_PROMPT)
        screen.ask_unless_leaving(messages.NEXT_CHILD_PROMPT)
    except EOFError:
        return False
    screen.cover()
    return True


def known_names(record: PlayerRecord) -> list[str]:
    """The names in the record."""
    return list(filter(is_a_name, record.recall(players.names())))


def are_several(record: PlayerRecord) -> bool:
    """Whether more than one child has a name in the record."""
    return len(known_names(record)) > 1


def _chosen_name(known: list[str], needed_for: str, screen: Screen) -> str:
    """The name that the child types, or picks by its number."""
    room = screen.display.room
    offer = messages.who_is_there(known, room, is_needed=bool(needed_for))
    screen.tell(*offer)
    choices = {}
    for number, name in enumerate(known, start=1):
        for way in (f"{number}", f"{number}.", f"{number} {name}"):
            choices[normalized(way)] = name
    while True:
        screen.read_out(*messages.who_is_there_aloud(known))
        typed = screen.ask_unless_leaving(messages.WHO_PROMPT)
        if normalized(typed) in choices:
            return choices[normalized(typed)]
        if typed.rstrip(".").isdigit() or normalized(typed) in ("help", "?"):
            screen.tell(*offer)
        elif needed_for and not typed:
            screen.tell(needed_for)
        elif typed and not is_a_name(typed):
            screen.tell(sitting.UNUSABLE.format(reason=NAME_RULE))
        else:
            return unicodedata.normalize("NFC", typed)


def _are_alike(name: str, other: str) -> bool:
    """Whether one may be a slip for the other. "Pupil 1" is no slip for "Pupil 2"."""
    same_number = re.findall(r"\d", name) == re.findall(r"\d", other)
    return same_number and is_near(*map(marking.lenient_form, (name, other)))


def _was_meant(known: str, typed: str, screen: Screen) -> bool:
    """Whether the child says that a new name was a slip for a known one."""
    if not has_keyboard():  # A script's next line is an answer, and no reply to this.
        screen.tell(messages.NEW_NAME.format(typed=typed, known=known))
        return False
    while True:
        prompt = messages.MEANT_PROMPT.format(known=known)
        screen.read_out(f"Are you {known}?", messages.YES_OR_NO_ALOUD)
        answer = normalized(screen.ask_unless_leaving(prompt))
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
