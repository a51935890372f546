"""What the game's loop needs from a mode, and what the modes have in common."""

from abc import ABC, abstractmethod

from snowman import commands
from snowman.commands import Command
from snowman.options import Options
from snowman.record import clock
from snowman.record.database import record_path
from snowman.record.player import PlayerRecord, Saved
from snowman.round import Round
from snowman.score import Tally
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view import speech
from snowman.view.display import Messages
from snowman.view.sentences import endings, sitting


class Mode(ABC):
    """Deals rounds, saves and counts the finished ones, and may run out."""

    has_menu = False

    def __init__(self, options: Options, screen: Screen) -> None:
        self.options = options
        self.screen = screen
        self.tally = Tally()
        self.voice = None
        if options.aloud:
            from snowman.terminal.voice import Voice  # It is slow to import.

            self.voice = Voice(screen.warn)
        # A script that pipes guesses in is no player, unless it gives a name.
        is_a_player = bool(options.player) or has_keyboard()
        in_use = is_a_player and not (options.no_save or options.two_player)
        self.record = PlayerRecord(options.player, in_use=in_use, warn=screen.warn)

    def opening(self) -> Messages:
        """What to say before the first round."""
        return [sitting.welcome(self.options.rules)]

    def is_used_up(self) -> bool:
        """Whether there is nothing left to deal."""
        return False

    def asks_to_play_again(self) -> bool:
        return not self.is_used_up()

    def show_menu(self) -> bool:
        """Returns whether the player chose other words. It needs `has_menu`."""
        return False

    @abstractmethod
    def deal(self) -> Round:
        """The next round."""

    def speak(self, current: Round, result: Command | None) -> None:
        """Say aloud whatever goes with a turn, if there is a voice."""
        if self.voice and (text := speech.for_turn(current, result)):
            self.voice.say(text)

    def carry_out(self, command: Command, current: Round) -> Command:
        """Apply a command, and save the round before its ending can be shown."""
        moves = current.game.moves
        result = commands.apply(command, current)
        if current.game.moves != moves:
            self.save(current)
        return result

    def save(self, current: Round) -> None:
        """Called after each move. A round that is left unfinished does not count."""
        if current.game.over:
            self.announce(self.record.save(current, clock.today()))

    def announce(self, saved: Saved) -> None:
        if saved is Saved.AS_THE_FIRST:
            self.screen.tell(sitting.first_save(record_path(), self.options.rules))

    def finish(self, played: Round) -> Messages:
        """Count a round that is won or lost. Returns news for the player."""
        self.tally.add(played.score)
        return [endings.tally(self.tally, played.rules)]

    def leave(self, current: Round) -> None:
        """Tell the word to a player who quits in the middle of a round."""
        self.screen.tell_below(endings.secret(current.game.secret))
        if self.voice:
            self.voice.say(current.game.secret)

    def parting(self) -> Messages:
        """What to say last of all."""
        return [sitting.GOODBYE]
