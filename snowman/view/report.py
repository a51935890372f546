"""The teacher's report: who has learned which words of a list."""

from collections import Counter

from snowman.record.learning import WordFigures
from snowman.text import columns, counted, printable, wrapped
from snowman.view.display import Color, Display

_WIDEST_WORD = 20  # A longer one pushes only its own row along.
_NOT_MET = "not played yet"


def rows(words: list[WordFigures], display: Display) -> list[str]:
    """A row for each word, and then how far each player has come."""
    table = _sentences(words, display) if display.plain else _table(words, display)
    return table + _players(words, display)


def _table(words: list[WordFigures], display: Display) -> list[str]:
    room = min(max(4, *(columns(figures.word) for figures in words)), _WIDEST_WORD)
    heading = f"{'Word':{room}}  Rounds  Slips  "
    lines = [display.paint(heading + "Still learning", Color.HEADING)]
    for figures in words:
        padding = " " * (room - columns(figures.word))
        start = f"{figures.word}{padding}  {figures.rounds:6}  {figures.slips:5}"
        names = _names(figures.not_learned_by) or ["-" if figures.rounds else _NOT_MET]
        lines += wrapped([start + " ", *names], display.room, indent=len(heading))
    return lines


def _sentences(words: list[WordFigures], display: Display) -> list[str]:
    lines = []
    for figures in words:
        rounds = counted(figures.rounds, "round", "rounds")
        slips = counted(figures.slips, "slip", "slips")
        names = _names(figures.not_learned_by) or ["nobody"]
        news = f"{rounds}, {slips}. Still learning:".split() + names
        pieces = news if figures.rounds else [_NOT_MET]
        lines += wrapped([f"{figures.word}:", *pieces], display.room, indent=2)
    return lines


def _players(words: list[WordFigures], display: Display) -> list[str]:
    learned = Counter({name: 0 for figures in words for name in figures.not_learned_by})
    learned.update(name for figures in words for name in figures.learned_by)
    lines = []
    for count in sorted(set(learned.values()), reverse=True):
        names = sorted((n for n in learned if learned[n] == count), key=str.casefold)
        start = f"  {count} of {len(words)}:"
        lines += wrapped([start, *_names(names)], display.room, indent=4)
    return ["", display.paint("Words learned", Color.HEADING), *lines] if lines else []


def _names(names: list[str]) -> list[str]:
    """Each name, with a comma after all but the last."""
    shown = [printable(name) or "(no name)" for name in names]
    return [f"{name}," for name in shown[:-1]] + shown[-1:]
