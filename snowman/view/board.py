"""The board, as rows of text."""

import unicodedata

from snowman import marking
from snowman.game import Game
from snowman.round import Round, Step
from snowman.text import columns, counted, shortened, wrapped
from snowman.view.display import Color, Display, Messages
from snowman.view.sentences import spelling, turns
from snowman.vocabulary.entry import LONGEST_WORD

_WORD_LABEL = "Word: "
_WORD_GAP = "   "
_CONTINUES = " ..."
_SPOKEN = {
    "-": "hyphen",
    ".": "period",
    "/": "slash",
    "\N{RIGHT SINGLE QUOTATION MARK}": "apostrophe",
}


def rows(current: Round, display: Display, *, shows_clue: bool) -> list[str]:
    """The three lines of the board, with any theme, clue, mistake and tray."""
    if current.rules.is_spelling:
        return _spelling_rows(current, display)
    game = current.game
    above: Messages = [f"Theme: {current.entry.theme}"] if current.entry.theme else []
    if shows_clue and not game.over:
        above.append(turns.clue(current))
    if display.plain:
        above.append(f"The word has {counted(game.length, 'letter', 'letters')}.")
    above += [_you_wrote(game), turns.remaining(game), turns.letters_guessed(game)]
    return _lines(above, display) + _word(game.mask, display) + _tray(game, display)


def _spelling_rows(current: Round, display: Display) -> list[str]:
    """No blanks at first: they would tell how many letters to write."""
    game, step = current.game, current.step
    if step is Step.LOOK:
        return display.rows(spelling.look(current))
    if step is Step.DONE:
        return [] if current.will_return else _word(game.mask, display)
    clue = turns.clue(current) if step is Step.SPELL else ""
    lines = _lines([clue, turns.remaining(game), _you_wrote(game)], display)
    if not game.mistakes:
        return lines
    compared = marking.compared(game.mistakes[-1], game.secret)
    mask = [place if is_right or game.over else None for place, is_right in compared]
    return lines + _word(mask, display)


def _lines(messages: Messages, display: Display) -> list[str]:
    return [row for message in messages if message for row in display.rows(message)]


def _you_wrote(game: Game) -> str:
    if not game.mistakes:
        return ""
    return f"You wrote: {shortened(game.mistakes[-1], LONGEST_WORD)}"


def _tray(game: Game, display: Display) -> list[str]:
    if game.over or not game.tray:
        return []
    unplayed = [letter for letter in game.tray if letter not in game.guessed]
    return display.rows(f"Choose from: {' '.join(unplayed)}")


def _word(mask: list[str | None], display: Display) -> list[str]:
    if display.plain:
        return display.rows(_WORD_LABEL + ", ".join(map(_spoken, mask)))
    room = display.room - len(_WORD_LABEL)
    first, *rest = _word_rows(mask, room)
    indent = " " * len(_WORD_LABEL)
    labelled = [_WORD_LABEL + first] + [indent + row for row in rest]
    return [display.paint(row, Color.BOARD) for row in labelled]


def _word_rows(mask: list[str | None], room: int) -> list[str]:
    """The masked secret, wrapped between its words wherever a word fits a row."""
    words: list[list[str]] = [[]]
    for place in mask:
        if place == " ":
            words.append([])
        else:
            words[-1].append(place or "_")
    pieces = []
    for word in words:
        whole = " ".join(word)
        if columns(whole) <= room:
            pieces.append(whole)
        else:
            *starts, end = wrapped(word, room - len(_CONTINUES))
            pieces += [start + _CONTINUES for start in starts] + [end]
    return wrapped(pieces, room, _WORD_GAP)


def _spoken(place: str | None) -> str:
    """A place as a screen reader should say it; many skip punctuation."""
    if place is None:
        return "blank"
    if place[0].isalnum():
        return place
    return _SPOKEN.get(place) or unicodedata.name(place[0], "symbol").lower()
