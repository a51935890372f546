"""The word as the scene shows it: in large letters if it can be, or else on tiles."""

from functools import cache
from typing import NamedTuple

from snowman.game import Game
from snowman.letters import A_TO_Z, places, script
from snowman.round import Round
from snowman.text import display_width
from snowman.view.board import just_found, missing_color
from snowman.view.display import Color, Display

HEIGHT = 3

_LETTER_WIDTH = 5
_LETTERS_ACROSS = 9
_LETTERS = """
 ▄▄▄  ▄▄▄▄   ▄▄▄▄ ▄▄▄▄  ▄▄▄▄▄ ▄▄▄▄▄  ▄▄▄▄ ▄   ▄  ▄▄▄
█▄▄▄█ █▄▄▄▀ █     █   █ █▄▄▄  █▄▄▄  █  ▄▄ █▄▄▄█   █
█   █ █▄▄▄▀ ▀▄▄▄▄ █▄▄▄▀ █▄▄▄▄ █     ▀▄▄▄█ █   █  ▄█▄

    ▄ ▄   ▄ ▄     ▄   ▄ ▄   ▄  ▄▄▄  ▄▄▄▄   ▄▄▄  ▄▄▄▄
    █ █▄▄▀  █     █▀▄▀█ █▀▄ █ █   █ █▄▄▄▀ █   █ █▄▄▄▀
▀▄▄▄▀ █  ▀▄ █▄▄▄▄ █   █ █  ▀█ ▀▄▄▄▀ █     ▀▄▄▀▄ █  ▀▄

 ▄▄▄▄ ▄▄▄▄▄ ▄   ▄ ▄   ▄ ▄   ▄ ▄   ▄ ▄   ▄ ▄▄▄▄▄
▀▄▄▄    █   █   █ █   █ █ ▄ █  ▀▄▀   ▀▄▀    ▄▀
▄▄▄▄▀   █   ▀▄▄▄▀  ▀▄▀  █▀ ▀█ ▄▀ ▀▄   █   ▄█▄▄▄
""".strip("\n").split("\n\n")
_BLANK = ["     ", "     ", "▄▄▄▄▄"]

_WORD_GAP = "  "
_MOST_SHELVES = 2  # A longer phrase is left to the board.
# Tiles would part letters that must be joined, or put them in the wrong order.
_NOT_FOR_TILES = ("ARABIC", "HEBREW", "SYRIAC")


class Place(NamedTuple):
    """A place in the word. A hidden one has no text."""

    text: str
    color: Color


def rows(current: Round, room: int, display: Display) -> list[str]:
    """The word in the largest form that fits, or no rows if none does."""
    game = current.game
    word = _places(game, missing_color(current))
    is_a_to_z = game.secret.isascii() and game.secret.isalpha()
    if is_a_to_z and display.symbols and len(word) * (_LETTER_WIDTH + 1) <= room + 1:
        return _in_large_letters(word, display)
    if any(script(letter) in _NOT_FOR_TILES for letter in game.secret):
        return []
    widest = max(map(display_width, places(game.secret)))
    for most_shelves in range(1, _MOST_SHELVES + 1):
        for tile_width in (widest + 2, widest):
            shelves = _shelves(word, room, tile_width)
            if 0 < len(shelves) <= most_shelves:
                return [
                    row for each in shelves for row in _tiles(each, tile_width, display)
                ]
    return []


def _places(game: Game, missing: Color) -> list[Place]:
    if game.won:
        return [Place(text, Color.WIN) for text in places(game.secret)]
    if game.lost:
        pairs = zip(places(game.secret), game.mask, strict=True)
        return [Place(text, Color.BOLD if found else missing) for text, found in pairs]
    new = just_found(game)
    return [Place(t or "", Color.NEW if t in new else Color.BOLD) for t in game.mask]


def _in_large_letters(word: list[Place], display: Display) -> list[str]:
    letters = [
        [display.paint(row, color) for row in _large_letter(text.lower())]
        if text
        else [display.paint(row, Color.WATER) for row in _BLANK]
        for text, color in word
    ]
    return [" ".join(pieces) for pieces in zip(*letters, strict=True)]


@cache
def _large_letter(letter: str) -> list[str]:
    """The rows of one letter, cut from the drawing of them all."""
    down, across = divmod(A_TO_Z.index(letter), _LETTERS_ACROSS)
    start = across * (_LETTER_WIDTH + 1)
    return [
        row[start : start + _LETTER_WIDTH].ljust(_LETTER_WIDTH)
        for row in _LETTERS[down].split("\n")
    ]


def _shelves(
    phrase: list[Place], room: int, tile_width: int
) -> list[list[list[Place]]]:
    """A phrase's words, on the shelves that they need: none, if one is too long."""
    words: list[list[Place]] = [[]]
    for place in phrase:
        if place.text == " ":
            words.append([])
        else:
            words[-1].append(place)
    shelves: list[list[list[Place]]] = []
    free = 0
    for word in words:
        width = len(word) * (tile_width + 1) + 1
        if width > room:
            return []
        if width > free:
            shelves.append([])
            free = room
        shelves[-1].append(word)
        free -= width + len(_WORD_GAP)
    return shelves


def _tiles(words: list[list[Place]], width: int, display: Display) -> list[str]:
    """Some words side by side, with each letter on a tile."""
    boxes = [_boxed(word, width, display) for word in words]
    return [_WORD_GAP.join(pieces) for pieces in zip(*boxes, strict=True)]


def _boxed(word: list[Place], width: int, display: Display) -> list[str]:
    top, bottom, wall = (
        ("┌─┬┐", "└─┴┘", "│") if display.symbols else ("+-++", "+-++", "|")
    )

    def edge(signs: str) -> str:
        left, line, joint, right = list(signs)
        text = left + joint.join([line * width] * len(word)) + right
        return display.paint(text, Color.WATER)

    wall = display.paint(wall, Color.WATER)
    cells = [display.paint(_centered(text, width), color) for text, color in word]
    return [edge(top), wall + wall.join(cells) + wall, edge(bottom)]


def _centered(text: str, width: int) -> str:
    """A letter as a capital, unless that would change it, as it would "ß"."""
    shown = text.upper() if text.upper().lower() == text else text
    spare = width - display_width(shown)
    return " " * (spare // 2) + shown + " " * (spare - spare // 2)
