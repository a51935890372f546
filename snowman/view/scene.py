"""The picture above a board that is redrawn: the snowman, the word and the sitting."""

from collections.abc import Iterator

from snowman.round import Round
from snowman.score import Story
from snowman.text import display_width
from snowman.view import art, large_word, panel
from snowman.view.display import Color, Display
from snowman.view.drawings import LARGE, SMALL, Drawings
from snowman.view.messages import story as story_messages
from snowman.view.messages import turns

_WIDEST = 120
_NARROWEST_PANEL = 13
_NARROWEST_FOR_THE_WORD = 25  # With less beside the snowman, it goes below him.
_CAPTION_WIDTH = 18


def scenes(
    current: Round, story: Story, display: Display, frame: int | None
) -> Iterator[list[str]]:
    """The rows of each form that the scene can take, from the fullest to the least."""
    # At the end the board has the word too, and his dance matters more.
    second_best = [(LARGE, False)] if current.game.over else []
    for drawings, has_word in [
        (LARGE, True),
        *second_best,
        (SMALL, True),
        (SMALL, False),
    ]:
        if drawings.width <= display.room:
            scene = _Scene(current, story, drawings, display, frame)
            yield scene.drawn(has_word=has_word)
    if not current.game.over:
        yield display.all_rows(["   ".join(_caption(current, story))])


class _Scene:
    """Some rows of text, onto which the parts are drawn from left to right."""

    def __init__(
        self,
        current: Round,
        story: Story,
        drawings: Drawings,
        display: Display,
        frame: int | None,
    ) -> None:
        self._current, self._game, self._story = current, current.game, story
        self._drawings, self._display = drawings, display
        self._width = min(display.width or _WIDEST, _WIDEST)
        self._rows = ["", *art.picture(current, drawings, display, frame)]

    def drawn(self, *, has_word: bool) -> list[str]:
        """The whole scene. The word is beside the snowman, or else below him."""
        self._draw_the_sky()
        top, left = self._drawings.free_corner
        room = self._width - left
        beside: list[str] = []
        below: list[str] = []
        if has_word and room >= _NARROWEST_FOR_THE_WORD:
            beside = self._word(room)
        if has_word and len(beside) != large_word.HEIGHT:
            beside, below = [], self._word(self._width)
        self._draw(beside, top, left)
        if room >= _NARROWEST_PANEL:
            rows = self._panel(room, len(self._rows) - top - len(beside))
            self._draw(rows, len(self._rows) - len(rows), left)
        return [row.rstrip() for row in self._rows + below]

    def _draw_the_sky(self) -> None:
        """Draw what he says, the theme, the run of wins and the sitting's snowmen."""
        if self._game.won:
            return  # The sky is full of his cheering.
        caption = _caption(self._current, self._story)
        left = self._drawings.width + 1
        has_a_sky = self._drawings is LARGE
        if has_a_sky and self._width - left >= _CAPTION_WIDTH:
            self._draw(caption, 1, left + 2)
            left += max([_CAPTION_WIDTH, *(display_width(row) + 4 for row in caption)])
        else:
            self._rows[0] = "   ".join(caption)
        if has_a_sky:
            self._draw(self._snowmen(self._story.won, self._width - left), 1, left)
        if saying := turns.saying(self._current):
            self._rows[0] = self._display.paint(f'"{saying}"'.center(24), Color.WATER)

    def _word(self, room: int) -> list[str]:
        return large_word.rows(self._current, room, self._display)

    def _panel(self, room: int, height: int) -> list[str]:
        """The most that fits beside the snowman's foot."""
        game, display = self._game, self._display
        missed = panel.missed(game, room, display)
        if game.won:
            choices = [self._snowmen(self._story.ever_saved, room)]
        elif game.lost:
            choices = [missed]
        else:
            balls = panel.misses_left(game, room, display)
            letters = turns.stuck(room) if game.tray else panel.untried(game, room)
            # With a row kept for the misses, nothing jumps at the first one.
            choices = [[*balls, *letters, *(missed or [""])], balls + missed, balls]
        return next((rows for rows in choices if len(rows) <= height), [])

    def _snowmen(self, count: int, room: int) -> list[str]:
        return panel.snowmen(self._story.crowns, count, room, self._display)

    def _draw(self, texts: list[str], top: int, left: int) -> None:
        """Add some rows of text, which start at a row and a column."""
        for number, text in enumerate(texts, start=top):
            row = self._rows[number]
            self._rows[number] = row + " " * (left - display_width(row)) + text


def _caption(current: Round, story: Story) -> list[str]:
    """The word's theme and the run of wins, if there are any."""
    return list(filter(None, [turns.theme(current), story_messages.run(story)]))
