"""Everything that the player sees or hears goes through a Screen."""

import math
import time
from typing import TYPE_CHECKING

from snowman.commands import command_name
from snowman.terminal import keyboard, output
from snowman.terminal.erasable_rows import ErasableRows
from snowman.terminal.signals import Signalled, raising_on
from snowman.text import display_height, uncolored
from snowman.view import art, layout
from snowman.view.display import Display, Message, Messages
from snowman.view.turn import Turn

if TYPE_CHECKING:
    from snowman.terminal.voice import Voice

_SECONDS_A_FRAME = 0.11


class Screen:
    """Shows turns and messages. Where it can, each turn replaces the one before."""

    def __init__(self, color_choice: str, *, plain: bool) -> None:
        color = not plain and output.wants_color(color_choice)
        self._display = Display(color, plain, symbols=output.shows_symbols())
        self.can_erase = not plain and output.can_redraw()
        self._rows = ErasableRows()
        self._held: list[str] = []
        self._voice: Voice | None = None
        self._to_say: list[str] = []
        self.reads_everything = False  # Whether `read_out` does anything.

    @property
    def display(self) -> Display:
        """What the window can show, at its present size."""
        width, height = output.size()
        return self._display._replace(width=width, height=height)

    def tell(self, *messages: Message | str) -> None:
        """Show some messages that stay, in place of the last turn."""
        display = self.display
        self.show_rows([row for each in messages for row in display.rows(each)])

    def show_rows(self, rows: list[str]) -> None:
        """Show some rows that are laid out already, in the same way."""
        self._rows.draw(rows)
        self._rows.keep()

    def tell_below(self, *messages: Message | str) -> None:
        """Show some messages that stay, and let the last turn stay too."""
        self._rows.keep()
        self.tell(*messages)

    def clear(self) -> None:
        """Erase the last turn or menu, where that can be done."""
        self._rows.draw([])

    def warn(self, text: str) -> None:
        """Show a warning, where no turn will be drawn over it."""
        self.clear()
        output.warn(text)

    def ask(self, prompt: str) -> str:
        """Read a line. Raises EOFError when there is no more input."""
        self.say_what_is_waiting()
        if not self._held:
            return self._rows.ask(prompt)
        rows, self._held = self._held, []
        self._rows.draw(rows)
        if self.can_erase:
            return self._rows.ask_and_erase(prompt)
        self._rows.keep()
        return self._rows.ask(prompt)

    def hold(self, rows: list[str]) -> None:
        """Show some rows above the next prompt, and erase them when it is answered."""
        self._held = rows

    def erasable_pages(self, rows: list[str], share: float = 1) -> list[list[str]]:
        """Some rows in pages that fit a share of the window, and so can be erased.

        Where nothing can be erased, there are no pages.
        """
        width, height = output.size()
        if not (self.can_erase and width and height):
            return []
        room = (height - layout.ROWS_FOR_THE_PROMPT) * share
        pages: list[list[str]] = []
        used = math.inf
        for row in rows:
            needed = display_height(uncolored(row), width)
            if used + needed > room:
                pages.append([])
                used = 0
            pages[-1].append(row)
            used += needed
        return pages

    def drop_waiting_input(self) -> None:
        """Forget a stray Enter, which would erase the next rows unseen."""
        if self.can_erase:
            keyboard.drop_waiting_input()

    def ask_unless_leaving(self, prompt: str) -> str:
        """Read a line outside a round, where "quit" is the end of input too."""
        typed = self.ask(prompt)
        if command_name(typed) == "quit":
            raise EOFError
        return typed

    def show_menu(self, rows: list[str]) -> None:
        """Show some rows in place of the last turn, until the next one."""
        self._rows.draw(rows)
        fits = len(rows) + layout.ROWS_FOR_THE_PROMPT <= (self.display.height or 0)
        if not (self.can_erase and self._display.color and fits):
            self._rows.keep()

    def show_turn(self, turn: Turn) -> None:
        """Show the picture, the board and the reply, and say what goes with them."""
        if self._voice:
            self.speak(turn.speech)
            self.say_what_is_waiting()
        if self._redraws(turn):
            self._rows.draw(layout.redrawn_turn(turn, self.display))
        else:
            self._scroll(turn)

    def show_last_turn(self, turn: Turn, ending: Messages) -> None:
        """Play out the snowman's finale, and show a board and an ending that stay."""
        if self._redraws(turn):
            try:
                with raising_on("SIGCONT"):
                    self._animate(turn, ending)
            except Signalled:
                self._rows.keep()  # After Ctrl-Z, the last rows are the shell's.
            self._rows.draw(layout.redrawn_last_turn(turn, ending, self.display))
        else:
            self._scroll(turn)
        self.tell_below(*ending)

    def cover(self) -> None:
        """Erase the last turn if that can be done, and push all else out of view."""
        self.clear()
        output.scroll_away(and_go_up=self.can_erase)

    def find_a_voice(self) -> None:
        """Speak from now on, or raise a VoiceError that says how to get a voice."""
        from snowman.terminal.voice import Voice  # It is slow to import.

        self._voice = Voice(self.warn)

    def has_voice(self) -> bool:
        """Whether there is a voice, and all that it has said so far came out."""
        return self._voice is not None and self._voice.works()

    def check_dictation(self, words: list[str]) -> None:
        """Raise a VoiceError if there is a voice, and it cannot say these words."""
        if self._voice:
            self._voice.check_alphabet(words)

    def speak(self, text: str) -> None:
        """Start to say some text aloud, if there is any, and a voice to say it."""
        if text:
            self._to_say.append(text)
            self.say_what_is_waiting()

    def read_out(self, *messages: Message | str) -> None:
        """Have a question or a reply said too, if the player is too young to read it.

        It waits for the next `speak` or prompt, so that nothing cuts it short.
        """
        if self.reads_everything:
            self._to_say += Display(plain=True).all_rows(list(messages))

    def say_what_is_waiting(self) -> None:
        """Start to say, as one speech, all that has not been said yet."""
        texts, self._to_say = self._to_say, []
        if self._voice and texts:
            self._voice.say("\n".join(texts))

    def stop_speaking(self) -> None:
        """Cut short whatever is being said."""
        if self._voice:
            self._voice.stop_speaking()

    def _scroll(self, turn: Turn) -> None:
        """Show a turn below the one before."""
        self._rows.keep()
        self._rows.draw(layout.scrolled_turn(turn, self.display))
        self._rows.keep()

    def _animate(self, turn: Turn, ending: Messages) -> None:
        """Show the frames of the finale, until the player types something."""
        is_still = turn.current.was_passed or not turn.has_picture
        if is_still or keyboard.has_waiting_input():
            return
        for frame in range(art.FINALE_FRAMES):
            self._rows.draw(layout.redrawn_last_turn(turn, ending, self.display, frame))
            time.sleep(_SECONDS_A_FRAME)
            if keyboard.has_waiting_input():
                break
        if turn.must_be_erased:
            self.drop_waiting_input()

    def _redraws(self, turn: Turn) -> bool:
        """Whether a turn takes the place of the one before."""
        may = self.can_erase and (self._display.color or turn.must_be_erased)
        return may and layout.fits_in_place(turn, self.display)
