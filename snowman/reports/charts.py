"""A player's record, as figures and bar charts."""

import math
from collections import Counter
from datetime import date

from snowman.levels import LEVELS
from snowman.record.figures import (
    ExtraRow,
    PlayerFigures,
    best_daily_streak,
    daily_streak,
)
from snowman.terminal.keyboard import has_keyboard
from snowman.text import counted
from snowman.view.display import Color, Display, Message

_LONGEST_BAR = 20  # With its label and count, a bar fits 40 columns.
_COLORS: dict[int | ExtraRow, Color] = {
    ExtraRow.WITH_HELP: Color.WATER,
    ExtraRow.LOST: Color.LOSS,
    ExtraRow.UNFINISHED: Color.NONE,
}


def rows(
    name: str, level: str | None, figures: PlayerFigures, today: date, display: Display
) -> list[str]:
    """A heading, the figures, and a chart for each level played."""
    tally = figures.tally
    where = f" at {level}" if level else ""
    heading = f"{name}'s record{where}" if name else f"Your record{where}"
    share = f" ({tally.won / tally.played:.0%})" if tally.played else ""
    if not tally.played:
        heading = f"No rounds{where} yet. The snowman is waiting for you!"
    # A script may look for the daily lines, but a person can do without them.
    shows_daily = any(figures.dailies.values()) or not has_keyboard()
    daily = f"Daily streak: {figures.streak_at_any_level(today)}"
    lines = [
        *display.rows(Message(heading, Color.HEADING)),
        "",
        f"Played: {tally.played}",
        f"Won: {tally.won}{share}",
        f"Streak: {tally.streak}",
        f"Best streak: {tally.best_streak}",
        *([daily] if shows_daily else []),
        f"Par or better: {figures.par_or_better} of {figures.with_a_par}",
    ]
    for each in LEVELS:
        if each in figures.charts:
            title = display.paint(f"{each.title()}: rounds by misses", Color.HEADING)
            lines += ["", title, *_chart(figures.charts[each], display)]
            if shows_daily:
                streak = daily_streak(figures.dailies[each], today)
                best = best_daily_streak(figures.dailies[each])
                lines.append(f"  {each.title()} daily streak: {streak}, best {best}")
    return lines


def _chart(counts: Counter[int | ExtraRow], display: Display) -> list[str]:
    """A bar for each number of misses, and for the rounds that stand apart."""
    most_misses = max((row for row in counts if isinstance(row, int)), default=-1)
    labels: list[int | ExtraRow] = list(range(most_misses + 1))
    labels += [row for row in ExtraRow if counts[row] or row is ExtraRow.LOST]
    scale = min(_LONGEST_BAR / max(counts.values()), 2)
    lines = []
    for row in labels:
        count = counts[row]
        label = row.value if isinstance(row, ExtraRow) else str(row)
        if display.plain:
            label = counted(row, "miss", "misses") if isinstance(row, int) else label
            lines.append(f"  {label}: {counted(count, 'round', 'rounds')}")
        else:
            bar = ("▇" if display.symbols else "#") * math.ceil(count * scale)
            color = _COLORS.get(row, Color.WIN)
            lines.append(f"{label:>10} |{display.paint(bar, color)} {count}")
    return lines
