"""The teacher's report: who has learned which words of a list."""

from snowman.record.progress import ListFigures
from snowman.text import counted, display_width, printable, shortened, wrapped
from snowman.view.display import Color, Display
from snowman.vocabulary.entry import LONGEST_WORD

_NO_NAME = "(no name)"
_WIDEST_WORD = 20  # A longer one pushes only its own row along.
_MISTAKES_SHOWN = 3
_NOT_MET = "not played yet"


def rows(figures: ListFigures, display: Display) -> list[str]:
    """A row for each word, its commonest misspellings, and a row for each player."""
    lines = _sentences(figures, display) if display.plain else _table(figures, display)
    for heading, section in [
        ("Misspellings", _mistakes(figures, display)),
        ("Words learned", _players(figures, display)),
    ]:
        if section:
            lines += ["", display.paint(heading, Color.HEADING), *section]
    return lines


def _table(figures: ListFigures, display: Display) -> list[str]:
    """A table with a row for each word."""
    widest = max(display_width(entry.word) for entry in figures.entries)
    room = min(max(widest, len("Word")), _WIDEST_WORD)
    heading = f"{'Word':{room}}  Rounds  Slips  "
    lines = [display.paint(heading + "Still learning", Color.HEADING)]
    for entry in figures.by_trouble():
        rounds, slips = figures.rounds[entry.key], figures.slips[entry.key]
        padding = " " * (room - display_width(entry.word))
        start = f"{entry.word}{padding}  {rounds:6}  {slips:5} "
        names = with_commas(figures.still_learning(entry)) or [
            "-" if rounds else _NOT_MET
        ]
        lines += wrapped([start, *names], display.room, indent=len(heading))
    return lines


def _sentences(figures: ListFigures, display: Display) -> list[str]:
    """What the table says, in a form for screen readers."""
    lines = []
    for entry in figures.by_trouble():
        rounds = counted(figures.rounds[entry.key], "round", "rounds")
        slips = counted(figures.slips[entry.key], "slip", "slips")
        names = with_commas(figures.still_learning(entry)) or ["nobody"]
        news = f"{rounds}, {slips}. Still learning:".split() + names
        pieces = news if figures.rounds[entry.key] else [_NOT_MET]
        lines += wrapped([f"{entry.word}:", *pieces], display.room, indent=2)
    return lines


def _mistakes(figures: ListFigures, display: Display) -> list[str]:
    """The rows with each word's commonest misspellings."""
    lines = []
    for entry in figures.by_trouble():
        commonest = [
            with_times(typed, times)
            for typed, times in figures.mistakes[entry.key].most_common(_MISTAKES_SHOWN)
        ]
        if commonest:
            pieces = [f"  {entry.word}:", *with_commas(commonest)]
            lines += wrapped(pieces, display.room, indent=4)
    return lines


def _players(figures: ListFigures, display: Display) -> list[str]:
    """The rows with each player's count of words learned."""
    lines = []
    for player in sorted(figures.players, key=lambda each: -len(each.learned)):
        count = f"  {len(player.learned)} of {len(figures.entries)}:"
        pieces = with_commas([player.name, f"last played {player.last_played}"])
        lines += wrapped([count, *pieces], display.room, indent=4)
    return lines


def with_times(mistake: str, times: int) -> str:
    """A misspelling, with how often it was made if that was more than once."""
    return shortened(mistake, LONGEST_WORD) + (f" ({times} times)" if times > 1 else "")


def shown_name(name: str) -> str:
    """A name from the record, as a report shows it."""
    return printable(name) or _NO_NAME


def with_commas(texts: list[str]) -> list[str]:
    """Each text from the record, with a comma after all but the last."""
    shown = list(map(shown_name, texts))
    return [f"{text}," for text in shown[:-1]] + shown[-1:]
