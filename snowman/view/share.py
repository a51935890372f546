"""What the daily word says, and its line to share."""

from snowman.record.rounds import SavedRound
from snowman.view.look import Message

OPENING = Message("Here is today's word. You get one try! Stuck? Type help.")
PLAYED_ALREADY = Message("You have played today's word. A new one comes at midnight.")

# Shapes differ as well as colors. None is a letter, or means anything to a chat.
_SYMBOLS = {"hit": "✅", "miss": "❌", "hint": "💡", "clue": "📖", "right": "🎯"}
_SYMBOLS["wrong"] = _SYMBOLS["miss"]
_ASCII = {"hit": "+", "miss": "-", "hint": "?", "clue": "?", "right": "!", "wrong": "-"}


def parting(saved: SavedRound, streak: int | None) -> list[Message]:
    """The streak, where there is a record, and then the line to share."""
    start = f"Snowman {saved.day} {saved.level} {'won' if saved.won else 'lost'}"
    symbols = "".join(_SYMBOLS.get(result, "") for result in saved.results)
    # Spaced out, because a chat would turn two hyphens into a dash.
    marks = " ".join(_ASCII.get(result, "") for result in saved.results)
    line = Message(
        f"{start} {symbols}".strip(), plain_text=f"{start} {marks}".strip(), wraps=False
    )
    news = "" if streak is None else f"Daily streak: {streak}. "
    return [Message(f"{news}Here is a line to share:"), line]
