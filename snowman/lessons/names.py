"""Finding out who is spelling, so that a slip of the finger makes no second pupil."""

import re
import unicodedata
from typing import NamedTuple

from snowman.asking import ask, says_yes
from snowman.language.slips import is_near
from snowman.lessons import marking, messages
from snowman.options.values import NAME_RULE, is_a_name
from snowman.record import players, rounds
from snowman.record.player import PlayerRecord
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized
from snowman.view.messages import sitting


class OnEnter(NamedTuple):
    """What Enter does when a name is asked for."""

    name: str | None  # "" is the player without a name. With None, it asks again.
    why_not: str = ""  # What it says then.


def ask_who_is_spelling(
    given: str, on_enter: OnEnter, record: PlayerRecord, screen: Screen
) -> str:
    """The player's name, spelled as in the record if it is there, or "" for none."""
    known = known_names(record)
    if given or not record.in_use:
        return _in_the_record(given, known) or _as_meant(given, known, screen)
    typed = _typed_name(known, on_enter, screen)
    if not typed:
        return on_enter.name or ""
    return _numbered(known).get(normalized(typed)) or _as_meant(typed, known, screen)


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


def _typed_name(known: list[str], on_enter: OnEnter, screen: Screen) -> str:
    """A name, the number of a known one, or "" where Enter will do."""
    offer = messages.who_is_there(known, screen.display.room, on_enter.name)
    screen.tell(*offer)
    while True:
        screen.read_out(*messages.who_is_there_aloud(known))
        typed = screen.ask_unless_leaving(messages.who_prompt(on_enter.name))
        if normalized(typed) in _numbered(known):
            return typed
        if typed.rstrip(".").isdigit() or normalized(typed) in ("help", "?"):
            screen.tell(*offer)
        elif not typed and on_enter.name is None:
            screen.tell(on_enter.why_not)
        elif typed and not is_a_name(typed):
            screen.tell(sitting.UNUSABLE.format(reason=NAME_RULE))
        else:
            return unicodedata.normalize("NFC", typed)


def _numbered(names: list[str]) -> dict[str, str]:
    """Each name, by the ways of picking it from a numbered list."""
    return {
        normalized(way): name
        for number, name in enumerate(names, start=1)
        for way in (f"{number}", f"{number}.", f"{number} {name}")
    }


def _in_the_record(name: str, known: list[str]) -> str:
    """The known name that is the same player's, or ""."""
    key = rounds.player_key(name)
    return next((other for other in known if rounds.player_key(other) == key), "")


def _as_meant(name: str, known: list[str], screen: Screen) -> str:
    """The known name that a child means by the one that she typed, or else her own."""
    same = _in_the_record(name, known)
    start = f"{rounds.player_key(name)} "
    longer = [other for other in known if rounds.player_key(other).startswith(start)]
    if has_keyboard() and len(longer) + bool(same) > 1:
        return _which_one(same or name, longer, screen, is_new=not same)
    if same or not name:
        return same
    for other in known:
        may_be_meant = other in longer or _are_alike(name, other)
        if may_be_meant and _was_meant(other, name, screen):
            return other
    return name


def _which_one(name: str, longer: list[str], screen: Screen, *, is_new: bool) -> str:
    """Which child she is, of those whose names begin with the one that she typed."""
    choices = {str(n): each for n, each in enumerate([*longer, name], start=1)}
    choices |= {each: each for each in longer}
    shown = [*longer, f"another {name}" if is_new else name]
    screen.tell(*messages.numbered_names(shown, screen.display.room))
    return ask(messages.which_one(name, shown), choices, screen)


def _are_alike(name: str, other: str) -> bool:
    """Whether one may be a slip for the other. "Pupil 1" is no slip for "Pupil 2"."""
    same_number = re.findall(r"\d", name) == re.findall(r"\d", other)
    return same_number and is_near(*map(marking.lenient_form, (name, other)))


def _was_meant(known: str, typed: str, screen: Screen) -> bool:
    """Whether the child says that a new name was a slip for a known one."""
    if not has_keyboard():  # A script's next line is an answer, and no reply to this.
        screen.tell(messages.NEW_NAME.format(typed=typed, known=known))
        return False
    return says_yes(messages.are_you(known), screen)
