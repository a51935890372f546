"""What a child is told about a wrong try at spelling a word."""

from collections import Counter

from snowman.game import Game
from snowman.lessons import marking
from snowman.lessons.preparing.capitals import as_needed
from snowman.letters import fold
from snowman.text import counted
from snowman.vocabulary.entry import Capitals

_NAMES = {" ": "a space", "'": "an apostrophe", "-": "a hyphen"}
_FINAL_FORMS = set("ςךםןףץ")  # In Greek and Hebrew.


def reply(typed: str, game: Game, *, needs_capitals: Capitals) -> str:
    """How near a try was and what to change or, after the last one, the word."""
    word = game.secret
    if game.lost:
        return f'That is a hard one! It is spelled "{word}". Copy it once.'
    compared = marking.compared(typed, word)
    is_close = sum(is_right for _, is_right in compared) >= len(compared) / 2
    advice = _advice(typed, word, needs_capitals=needs_capitals) if is_close else []
    last = ["One more try!"] if game.remaining == 1 else []
    return " ".join(["Nearly!" if is_close else "Not yet.", *advice, *last])


def _advice(typed: str, word: str, *, needs_capitals: Capitals) -> list[str]:
    """Sentences for the mistakes that blanks cannot show."""
    written = marking.as_marked(typed, word)
    wanted = as_needed(word, needs_capitals=needs_capitals)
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
    if any(place in _FINAL_FORMS for place in missing):
        advice.append("The last letter of a word has its own shape.")
    if any(fold(each) != each.lower() for each in set(missing) - _FINAL_FORMS):
        advice.append("Check the accent.")
    if missing and sorted(written.lower()) == sorted(wanted.lower()):
        advice.append("Check the order.")
    capitals = [place for place in kept if place.isupper()]
    has_caps_lock = written[1:].isupper() and not wanted.isupper()
    if not (has_caps_lock or Counter(capitals) <= Counter(written)):
        advice.append("It needs a capital letter.")
    return advice or ["Write it again, with the blanks filled in."]
