"""What the game's loop needs from a mode, and what the modes have in common."""

from abc import ABC, abstractmethod

from snowman import commands
from snowman.commands import Result
from snowman.modes.recording import first_save_messages
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.rounds import Activity
from snowman.round import Round
from snowman.score import Story
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.view.messages import endings, sitting, story, turns
from snowman.view.turn import Reply, Turn


class Mode(ABC):
    """A sitting at guessing letters. It deals rounds, counts them, and may run out.

    The public methods stand in the order in which `cli.py` calls them.
    """

    activity = Activity.PLAY
    has_menu = False
    always_shows_par = False
    current: Round  # The round that was dealt last.

    def __init__(self, options: Options, screen: Screen, record: PlayerRecord) -> None:
        self.options = options
        self.screen = screen
        self.record = record
        self.story = Story(saved_before=record.wins())
        self._has_explained_par = False

    def begin(self) -> Messages:
        """Start the sitting, and return what to say before the first round."""
        return self._welcome_back() or [sitting.welcome(self.options.rules)]

    def has_more_rounds(self) -> bool:
        """Whether there is anything left to deal."""
        return True

    @abstractmethod
    def deal(self) -> None:
        """Make the next round the current one."""

    def turn(self, reply: Reply | None) -> Turn:
        """What the player is to see of the current round."""
        return Turn(self.current, reply, self.story)

    def play(self, typed: str) -> Result:
        """Play a typed line, and save the round before its ending can be shown."""
        result = commands.play_line(typed, self.current)
        if self.current.is_over:
            self.record.save(self.current, self.activity)
        return result

    def show_menu(self) -> bool:
        """Offer the menu, and return whether the player chose other words."""
        return False

    def finish(self) -> Messages:
        """Count a round that is won or lost, and return its ending."""
        self.story.add(self.current.score)
        self.story.passed += self.current.was_passed
        return [*self._verdict(), story.snowmen_saved(self.story)]

    def move_on(self) -> Messages:
        """Put away a round whose ending has been shown, and return any news."""
        return []

    def leave(self) -> None:
        """Stop in the middle of a round, at `quit` or at the end of the input."""
        self.screen.tell_below(endings.secret(self.current.entry.word))
        self.screen.speak(self.current.entry.word)

    def goodbye_messages(self) -> Messages:
        """What to say last of all."""
        return [*first_save_messages(self.record, self.options.rules), sitting.GOODBYE]

    def interrupted_messages(self) -> Messages:
        """What must still be said, if Ctrl-C or a fault ends the sitting."""
        return first_save_messages(self.record, self.options.rules)

    def _welcome_back(self) -> Messages:
        """The greeting for a player who has won before, or nothing for any other."""
        if not self.story.ever_saved:
            return []
        return [sitting.welcome_back(self.record.name, self.story.ever_saved)]

    def _verdict(self) -> Messages:
        """The lines that say whether the round was won, and give its par and clue."""
        played = self.current
        par = ""
        is_for_a_script = not has_keyboard()
        is_good_news = endings.is_par_good_to_hear(played.score, played.rules)
        if self.always_shows_par or is_for_a_script or is_good_news:
            explains = not self._has_explained_par
            par = endings.par(played.score, played.rules, explains=explains)
            self._has_explained_par |= endings.is_winnable(played.score, played.rules)
        details = [line for line in (par, turns.clue(played)) if line]
        return ["", endings.verdict(played), *details]
