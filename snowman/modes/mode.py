"""What the game's loop needs from a mode, and what the modes have in common."""

from abc import ABC, abstractmethod

from snowman import commands
from snowman.commands import Result
from snowman.options import Options
from snowman.record.location import record_path
from snowman.record.player import PlayerRecord
from snowman.record.rounds import Activity
from snowman.round import Round
from snowman.score import Story
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.view.messages import endings, sitting, story, turns
from snowman.view.turn import Reply, Turn


def open_record(options: Options, screen: Screen) -> PlayerRecord:
    """The player's record, which is in use only if this sitting is to be saved."""
    # A script that pipes guesses in is no player, unless it gives a name.
    is_a_player = bool(options.player) or has_keyboard()
    in_use = is_a_player and not (options.no_save or options.two_player or options.date)
    return PlayerRecord(options.player, in_use=in_use, warn=screen.warn)


class Mode(ABC):
    """One player's sitting. It deals rounds, saves and counts them, and may run out.

    The methods stand in the order in which `cli.py` calls them.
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
        return self.welcome_back() or [sitting.welcome(self.options.rules)]

    def welcome_back(self) -> Messages:
        """The greeting for a player who has won before, or nothing for any other."""
        if not self.story.ever_saved:
            return []
        return [sitting.welcome_back(self.record.name, self.story.ever_saved)]

    def has_no_more_rounds(self) -> bool:
        """Whether there is nothing left to deal."""
        return False

    @abstractmethod
    def deal(self) -> None:
        """Make the next round the current one."""

    def turn(self, reply: Reply | None) -> Turn:
        """What the player is to see of the current round."""
        return Turn(self.current, reply, self.story)

    def play_and_save(self, typed: str) -> Result:
        """Play a typed line, and save the round before its ending can be shown."""
        moves = self.current.game.moves
        result = self.play_line(typed)
        if self.current.game.moves != moves:
            self.save()
        return result

    def play_line(self, typed: str) -> Result:
        """Change the current round as a typed line asks."""
        return commands.play_line(typed, self.current)

    def save(self) -> None:
        """Save the current round after a move, if that has ended it."""
        if self.current.game.over:
            self.record.save(self.current, self.activity)

    def show_menu(self) -> bool:
        """Offer the menu, and return whether the player chose other words."""
        return False

    def finish(self) -> Messages:
        """Count a round that is won or lost, and return its ending."""
        self.story.add(self.current.score)
        self.story.passed += self.current.was_passed
        return [*self.verdict(), story.snowmen_saved(self.story)]

    def verdict(self) -> Messages:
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

    def move_on(self) -> Messages:
        """Put away a round whose ending has been shown, and return any news."""
        return []

    def asks_to_play_again(self) -> bool:
        """Whether the player is asked before the next round."""
        return not self.has_no_more_rounds()

    def leave(self) -> None:
        """Stop in the middle of a round, at `quit` or at the end of the input."""
        self.tell_the_word()

    def tell_the_word(self) -> None:
        """Show and say the word of a round that is being left."""
        self.screen.tell_below(endings.secret(self.current.entry.word))
        self.screen.speak(self.current.entry.word)

    def goodbye_messages(self) -> Messages:
        """What to say last of all."""
        return [*self.first_save_messages(), sitting.GOODBYE]

    def interrupted_messages(self) -> Messages:
        """What must still be said, if Ctrl-C or a fault ends the sitting."""
        return self.first_save_messages()

    def first_save_messages(self) -> Messages:
        """The line that says where the record is, once, after its first save."""
        is_news, self.record.is_new = self.record.is_new and self.record.in_use, False
        if not is_news:
            return []
        return [sitting.first_save(record_path().parent, self.options.rules)]
