"""What is said around the daily word. A name in braces is filled in with `format`."""

from datetime import date, timedelta

from snowman.levels import Rules
from snowman.score import Ending, Mark, Score
from snowman.view.display import Message
from snowman.view.messages.endings import place_by_par

WELCOME = "Here is today's word. You get one try! Stuck? Type help."
LATE_WELCOME = "Here is the word of {day}. It is just for fun, and is not saved."
GOES_ON = "Today's word is just as you left it."
GO_ON_LATER = "Today's word will wait for you."
ENDED_ELSEWHERE = "This round has ended in another window."
PLAYED_ALREADY = "You have played today's word. A new one comes at midnight."
SHARE_THIS = "Here is a line to share:"


# Shapes differ as well as colors. None is a letter, or means anything to a chat.
_EMOJI_AND_ASCII = {
    Mark.HIT: ("✅", "+"),
    Mark.MISS: ("❌", "-"),
    Mark.RIGHT_ANSWER: ("🎯", "!"),
    Mark.WRONG_ANSWER: ("❌", "-"),
    Mark.HINT: ("💡", "?"),
    Mark.CLUE: ("📖", "?"),
}


def streak(length: int, scores: dict[date, Score], today: date) -> Message:
    """The daily streak, beside a sign for each of the last seven days."""
    signs = [_sign(scores.get(today - timedelta(days))) for days in range(6, -1, -1)]
    start = f"Daily streak: {length}. Last 7 days:"
    fancy = f"{start} {''.join(sign for sign, _ in signs)}"
    return Message(fancy, plain_text=f"{start} {', '.join(name for _, name in signs)}")


def to_share(day: date, rules: Rules, score: Score, *, is_late: bool) -> Message:
    """A line that tells how a round went, with a mark for each move and no letter."""
    start = f"Snowman {day} {rules.level} {'won' if score.won else 'lost'}"
    if score.won and score.had_help:
        start += " with help"
    if score.par is not None:
        start += f" (par {score.par})"
        if score.won_unaided:
            start += f" {place_by_par(score.misses, score.par)}"
    if is_late:
        start += ", played late"
    signs = [_EMOJI_AND_ASCII[mark] for mark in score.marks if mark is not Mark.SKIP]
    fancy = f"{start} {''.join(emoji for emoji, _ in signs)}"
    # Spaced out, because a chat would turn two hyphens into a dash.
    plain = " ".join([start, *(sign for _, sign in signs)])
    return Message(fancy.strip(), plain_text=plain, wraps=False)


def _sign(score: Score | None) -> tuple[str, str]:
    """The emoji for how a day went, and the word for it."""
    if score is None or score.ending is Ending.UNFINISHED:
        return "· ", "none"
    if not score.won:
        return "💧", "lost"
    return ("💡", "helped") if score.had_help else ("⛄", "won")
