"""The teacher's report: who has learned which words of a list."""

from collections import Counter

from snowman.record.figures import WordFigures
from snowman.text import columns, counted, printable
from snowman.view.look import Look

_WIDEST_WORD = 20  # A longer one pushes only its own row along.
_NOT_MET = "not played yet"


def rows(words: list[WordFigures], look: Look) -> list[str]:
    """A row for each word, and then how far each player has come."""
    table = _sentences(words, look) if look.plain else _table(words, look)
    return table + _players(words, look)


def _table(words: list[WordFigures], look: Look) -> list[str]:
    room = min(max(4, *(columns(figures.word) for figures in words)), _WIDEST_WORD)
    heading = f"{'Word':{room}}  Rounds  Slips  "
    lines = [look.paint(heading + "Still learning", "letters")]
    for figures in words:
        padding = " " * (room - columns(figures.word))
        start = f"{figures.word}{padding}  {figures.rounds:6}  {figures.slips:5}"
        names = _names(figures.not_learned_by) or ["-" if figures.rounds else _NOT_MET]
        lines += _hanging(start + " ", names, len(heading), look)
    return lines


def _sentences(words: list[WordFigures], look: Look) -> list[str]:
    lines = []
    for figures in words:
        rounds = counted(figures.rounds, "round", "rounds")
        slips = counted(figures.slips, "slip", "slips")
        names = _names(figures.not_learned_by) or ["nobody"]
        news = f"{rounds}, {slips}. Still learning:".split() + names
        lines += _hanging(
            f"{figures.word}:", news if figures.rounds else [_NOT_MET], 2, look
        )
    return lines


def _players(words: list[WordFigures], look: Look) -> list[str]:
    learned = Counter({name: 0 for figures in words for name in figures.not_learned_by})
    learned.update(name for figures in words for name in figures.learned_by)
    lines = []
    for count in sorted(set(learned.values()), reverse=True):
        names = sorted((n for n in learned if learned[n] == count), key=str.casefold)
        lines += _hanging(f"  {count} of {len(words)}:", _names(names), 4, look)
    return ["", look.paint("Words learned", "letters"), *lines] if lines else []


def _names(names: list[str]) -> list[str]:
    """Each name, with a comma after all but the last."""
    shown = [printable(name) or "(no name)" for name in names]
    return [f"{name}," for name in shown[:-1]] + shown[-1:]


def _hanging(start: str, pieces: list[str], indent: int, look: Look) -> list[str]:
    """The start and the pieces, going on in indented lines when they are too many."""
    width = look.room
    lines = [start]
    for piece in pieces:
        if columns(f"{lines[-1]} {piece}") <= width:
            lines[-1] += f" {piece}"
        else:
            lines.append(" " * min(indent, width - columns(piece)) + piece)
    return lines
