"""A player's record, as figures and bar charts."""

import math
from collections import Counter

from snowman.record.figures import Figures
from snowman.rules import LEVELS
from snowman.text import counted
from snowman.view.look import Look

_LONGEST_BAR = 24  # With its label and count, a bar fits 40 columns.


def rows(name: str, figures: Figures, look: Look) -> list[str]:
    """A heading, the five figures, and a chart for each level played."""
    heading = f"{name}'s record" if name else "Your record"
    share = f" ({figures.won / figures.played:.0%})" if figures.played else ""
    if not figures.played:
        heading = "No rounds yet. The snowman is waiting for you!"
    lines = [
        *look.rows(heading, "letters"),
        "",
        f"Played: {figures.played}",
        f"Won: {figures.won}{share}",
        f"Streak: {figures.streak}",
        f"Best streak: {figures.best_streak}",
        f"Daily streak: {figures.daily_streak}",
    ]
    for level in LEVELS:
        if level in figures.misses:
            title = look.paint(f"{level.title()}: rounds by misses", "letters")
            lines += ["", title]
            lines += _chart(figures.misses[level], look)
    return lines


def _chart(counts: Counter[int | None], look: Look) -> list[str]:
    most_misses = max((misses for misses in counts if misses is not None), default=-1)
    scale = min(_LONGEST_BAR / max(counts.values()), 2)
    lines = []
    for misses in [*range(most_misses + 1), None]:
        count = counts[misses]
        if look.plain:
            label = "lost" if misses is None else counted(misses, "miss", "misses")
            lines.append(f"  {label}: {counted(count, 'round', 'rounds')}")
        else:
            label, color = ("lost", "loss") if misses is None else (str(misses), "win")
            bar = ("▇" if look.symbols else "#") * math.ceil(count * scale)
            lines.append(f"{label:>6} |{look.paint(bar, color)} {count}")
    return lines
