"""What a spelling lesson says. A name in braces is filled in with `format`."""

from collections import Counter

from snowman import marking
from snowman.commands import Action, Command
from snowman.game import Outcome
from snowman.letters import fold
from snowman.round import Round, Step
from snowman.text import counted, wrapped
from snowman.view.display import Color, Message
from snowman.view.sentences import turns

WHO_PROMPT = "Who is spelling? "
MEANT_PROMPT = "Are you {known}? (y/n): "
NEW_NAME = "{typed} is a new name. If you meant {known}, start again with that."
HOW_TO_LOOK = "Look at each word, cover it, and then spell it. Stuck? Type help."
HOW_TO_LISTEN = "Listen to each word, and spell it. Press Enter to hear it again."

_COMMANDS = """\
Type the word and press Enter, or:
  hint        look at the word again
  skip        leave it for later
  help or ?   show this list
  quit, exit  stop for now"""

_NAMES = {" ": "a space", "'": "an apostrophe", "-": "a hyphen"}


def who_is_there(known: list[str], room: int) -> list[str]:
    """The names to choose from, and how."""
    numbered = [f"{number} {name}" for number, name in enumerate(known, start=1)]
    names = wrapped(numbered, room, gap="   ")
    what = "your number or your name" if names else "your name"
    return [*names, f"Type {what}. For no name, just press Enter."]


def greeting(name: str) -> str:
    return f"Hello, {name}!" if name else "Hello!"


def look(current: Round) -> Message:
    """The word to learn, with its clue."""
    word, clue = current.entry.word, current.entry.clue
    return Message(
        f"Look: {word}   ({clue})" if clue else f"Look: {word}", Color.HEADING
    )


def reply(current: Round, result: Command) -> Message | str:
    """What the lesson says to a command."""
    match result:
        case Command(Action.HELP):
            return _COMMANDS
        case Command(Action.COVER | Action.HINT):
            return ""
        case Command(Action.SKIP):
            return "Let's leave that one for later."
        case Command(Action.NO_ANSWER | Action.LETTERS):
            return "Type the word. To look at it again, type hint."
        case Command(Action.COPY, _, Outcome.HIT):
            return "Good copying!"
        case Command(Action.COPY, typed):
            text = f'Look closely, and copy "{current.entry.word}".'
            return text + turns.way_out(typed)
        case Command(Action.SOLVE, _, Outcome.REPEATED):
            return "You tried that. Change something, or type hint to look again."
        case Command(Action.SOLVE, typed, Outcome.MISS):
            return _after_a_mistake(typed, current) + turns.way_out(typed)
        case Command(Action.SOLVE, _, Outcome.OTHER_ALPHABET):
            return turns.OTHER_ALPHABET
    return turns.reply(current, result)


def _after_a_mistake(typed: str, current: Round) -> str:
    word = current.entry.word
    if current.step is Step.COPY:
        return f'That is a tricky one! It is spelled "{word}". Copy it once.'
    compared = marking.compared(typed, word)
    is_close = sum(is_right for _, is_right in compared) >= len(compared) / 2
    advice = _advice(typed, current) if is_close else []
    last = ["One more try!"] if current.game.remaining == 1 else []
    return " ".join(["Nearly!" if is_close else "Not yet.", *advice, *last])


def _advice(typed: str, current: Round) -> list[str]:
    """Sentences for the mistakes that blanks cannot show."""
    written = marking.keyboard_form(typed)
    wanted = marking.keyboard_form(current.entry.word)
    compared = marking.compared(written, wanted)
    kept = [place for place, is_right in compared if is_right]
    missing = [place for place, is_right in compared if not is_right]
    advice = []
    for sign, name in _NAMES.items():
        if wanted.count(sign) > written.count(sign):
            advice.append(f"It needs {name}.")
        elif wanted.count(sign) < written.count(sign):
            advice.append(f"Take out {name}.")
    if len(written) > len(wanted) and not advice:
        extra = counted(len(written) - len(wanted), "letter", "letters")
        advice.append(f"You wrote {extra} too many.")
    if any(fold(place) != place.lower() for place in missing):
        advice.append("Check the accent.")
    if missing and sorted(written.lower()) == sorted(wanted.lower()):
        advice.append("Check the order.")
    capitals = [place for place in kept if place.isupper()]
    if current.rules.needs_capitals and not Counter(capitals) <= Counter(written):
        advice.append("It needs a capital letter.")
    return advice or ["Write it again, with the blanks filled in."]
