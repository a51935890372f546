"""A player's record, as figures and bar charts."""

import math
from collections import Counter
from datetime import date

from snowman.levels import LEVELS
from snowman.record.figures import PlayerFigures, daily_streak
from snowman.text import counted
from snowman.view.display import Color, Display, Message

_LONGEST_BAR = 24  # With its label and count, a bar fits 40 columns.


def rows(name: str, figures: PlayerFigures, today: date, display: Display) -> list[str]:
    """A heading, the five figures, and a chart for each level played."""
    tally = figures.tally
    heading = f"{name}'s record" if name else "Your record"
    share = f" ({tally.won / tally.played:.0%})" if tally.played else ""
    if not tally.played:
        heading = "No rounds yet. The snowman is waiting for you!"
    lines = [
        *display.rows(Message(heading, Color.HEADING)),
        "",
        f"Played: {tally.played}",
        f"Won: {tally.won}{share}",
        f"Streak: {tally.streak}",
        f"Best streak: {tally.best_streak}",
        f"Daily streak: {daily_streak(figures.dailies, today)}",
    ]
    for level in LEVELS:
        if level in figures.misses:
            title = display.paint(f"{level.title()}: rounds by misses", Color.HEADING)
            lines += ["", title]
            lines += _chart(figures.misses[level], display)
    return lines


def _chart(counts: Counter[int | None], display: Display) -> list[str]:
    most_misses = max((misses for misses in counts if misses is not None), default=-1)
    scale = min(_LONGEST_BAR / max(counts.values()), 2)
    lines = []
    for misses in [*range(most_misses + 1), None]:
        count = counts[misses]
        if display.plain:
            label = "lost" if misses is None else counted(misses, "miss", "misses")
            lines.append(f"  {label}: {counted(count, 'round', 'rounds')}")
        else:
            label = "lost" if misses is None else str(misses)
            color = Color.LOSS if misses is None else Color.WIN
            bar = ("▇" if display.symbols else "#") * math.ceil(count * scale)
            lines.append(f"{label:>6} |{display.paint(bar, color)} {count}")
    return lines
