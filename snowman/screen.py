"""Everything that the player sees goes through a Screen."""

import time

from snowman.commands import ACTIONS, Action, Command, name_of
from snowman.round import Round
from snowman.terminal import keyboard, output
from snowman.terminal.signals import Signalled, raising_on
from snowman.terminal.slate import Slate
from snowman.view import art, layout
from snowman.view.display import Display, Message

_SECONDS_A_FRAME = 0.11


class Screen:
    """Shows turns and messages. Where it can, each turn replaces the one before."""

    def __init__(self, color_choice: str, *, plain: bool) -> None:
        color = not plain and output.wants_color(color_choice)
        self._display = Display(color, plain, symbols=output.shows_symbols())
        self._can_erase = not plain and output.can_redraw()
        self._slate = Slate()

    @property
    def display(self) -> Display:
        """What the window can show, at its present size."""
        width, height = output.size()
        return self._display._replace(width=width, height=height)

    def tell(self, *messages: Message | str) -> None:
        """Show some messages that stay, in place of the last turn."""
        display = self.display
        self._slate.draw([row for each in messages for row in display.rows(each)])
        self._slate.keep()

    def tell_below(self, *messages: Message | str) -> None:
        """Show some messages that stay, and let the last turn stay too."""
        self._slate.keep()
        self.tell(*messages)

    def clear(self) -> None:
        """Erase the last turn or menu, where that can be done."""
        self._slate.draw([])

    def warn(self, text: str) -> None:
        """Show a warning, where no turn will be drawn over it."""
        self.clear()
        output.warn(text)

    def ask(self, prompt: str) -> str:
        """Read a line. Raises EOFError when there is no more input."""
        return self._slate.ask(prompt)

    def ask_unless_leaving(self, prompt: str) -> str:
        """Read a line outside a round, where "quit" is the end of input too."""
        typed = self.ask(prompt)
        if ACTIONS.get(name_of(typed)) is Action.QUIT:
            raise EOFError
        return typed

    def show_menu(self, rows: list[str]) -> None:
        """Show some rows in place of the last turn, until the next one."""
        self._slate.draw(rows)
        fits = len(rows) + layout.ROWS_FOR_THE_PROMPT <= (self.display.height or 0)
        if not (self._can_erase and self._display.color and fits):
            self._slate.keep()

    def show_turn(self, current: Round, result: Command | None) -> None:
        """Show the picture, the board and the reply."""
        display = self.display
        if self._redraws(current):
            self._slate.draw(layout.redrawn_turn(current, result, display))
            return
        self._slate.keep()
        self._slate.draw(layout.scrolled_turn(current, result, display))
        self._slate.keep()

    def show_last_turn(self, current: Round, result: Command | None) -> None:
        """Show the snowman's finale, and then a board that stays."""
        try:
            with raising_on("SIGCONT"):
                self._animate(current, result)
        except Signalled:
            self._slate.keep()  # After Ctrl-Z, the last rows are the shell's.
        self.show_turn(current, result)
        self._slate.keep()

    def cover(self) -> None:
        """Erase the last turn if that can be done, and push all else out of view."""
        self.clear()
        output.scroll_away(and_go_up=self._can_erase)

    def _animate(self, current: Round, result: Command | None) -> None:
        is_in_view = layout.has_picture(current) and self._redraws(current)
        if not is_in_view or keyboard.has_waiting_input():
            return
        for frame in range(art.FINALE_FRAMES):
            self._slate.draw(layout.redrawn_turn(current, result, self.display, frame))
            time.sleep(_SECONDS_A_FRAME)
            if keyboard.has_waiting_input():
                break
        if current.rules.is_spelling:
            keyboard.drop_waiting_input()  # An Enter would cover the next word unseen.

    def _redraws(self, current: Round) -> bool:
        # Even without color, a word to spell must not be left in the scrollback.
        wants_to = self._display.color or current.rules.is_spelling
        may = wants_to and self._can_erase
        return may and layout.fits_in_place(current, self.display)
