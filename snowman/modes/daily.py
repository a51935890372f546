"""The daily word: one round, the same for everyone on a date."""

from datetime import date

from snowman.commands import Result
from snowman.game import Move
from snowman.levels import LEVELS
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import clock
from snowman.record.figures import daily_streak
from snowman.record.player import PlayerRecord
from snowman.record.rounds import Activity
from snowman.round import Round
from snowman.score import Ending, moves_from
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.messages import daily, endings
from snowman.view.turn import Reply
from snowman.vocabulary import bank
from snowman.vocabulary.dice import new_dice, shuffled
from snowman.vocabulary.entry import Entry


def word_of_the_day(level: str, day: date) -> Entry:
    """The word for a level on a date. The words come in one fixed order."""
    winnable = [
        entry
        for entry in bank.bundled_words(level)
        if (bank.par(level, entry.word) or 0) < LEVELS[level].allowance
    ]
    return shuffled(winnable, new_dice("daily"))[day.toordinal() % len(winnable)]


class Daily(Mode):
    """One round, saved move by move, so that any window can go on with it."""

    activity = Activity.DAILY
    always_shows_par = True

    def __init__(self, options: Options, screen: Screen, record: PlayerRecord) -> None:
        super().__init__(options, screen, record)
        # The date stays, if the round runs past midnight.
        self._day = options.date or clock.today()
        self.current = self._new_round(word_of_the_day(options.rules.level, self._day))

    def begin(self) -> Messages:
        self._catch_up()
        if self.current.is_over:
            return [daily.PLAYED_ALREADY, endings.secret(self.current.entry.word)]
        if self.current.game.moves:
            return [daily.GOES_ON]
        if self.options.date:
            return [daily.LATE_WELCOME.format(day=self._day)]
        return [*self.welcome_back(), daily.WELCOME]

    def has_no_more_rounds(self) -> bool:
        return self.current.is_over

    def deal(self) -> None:
        """The one round is dealt from the start."""

    def play_and_save(self, typed: str) -> Result:
        has_news = self._catch_up()
        if self.current.is_over:
            return Reply(daily.ENDED_ELSEWHERE, shows_board=True)
        moves = self.current.game.moves
        result = self.play_line(typed)
        if self.current.game.moves != moves and not self._save_after(moves):
            return self.play_and_save(typed)
        if has_news and isinstance(result, Reply):
            return result._replace(shows_board=True)
        return result

    def finish(self) -> Messages:
        if self.options.date:  # Without the record, a count of snowmen would be wrong.
            return self.verdict()
        return super().finish()

    def leave(self) -> None:
        if self.record.in_use:
            return  # The round can go on later, so its word stays secret.
        self.play_and_save("/skip")  # The word is about to be shown.
        self.tell_the_word()

    def goodbye_messages(self) -> Messages:
        if not self.current.is_over:
            return [*self.first_save_messages(), daily.GO_ON_LATER]
        rules, is_late = self.options.rules, self.options.date is not None
        line = daily.to_share(self._day, rules, self.current.score, is_late=is_late)
        return [*self.first_save_messages(), *self._streak(), daily.SHARE_THIS, line]

    def _new_round(self, entry: Entry) -> Round:
        return Round(entry, self.options.rules, seed=self._day.isoformat())

    def _catch_up(self) -> bool:
        """Take over the moves that are saved, and return whether any were new."""
        saved = self.record.daily_so_far(self.current, self._day)
        if saved is None:
            return False
        if saved.word != self.current.entry.word:  # Another release began it.
            self.current = self._new_round(Entry(saved.word))
        game, known = self.current.game, self.current.game.moves
        game.moves = max(known, moves_from(saved.moves), key=len)
        if saved.score.ending is not Ending.UNFINISHED:
            game.give_up()  # The oldest records have no move for giving up.
        return game.moves != known

    def _save_after(self, moves: tuple[Move, ...]) -> bool:
        """Save the move after these. If another window moved first, take it back."""
        if self.record.save_once_a_day(self.current, self._day):
            return True
        self.current.game.moves = moves
        return False

    def _streak(self) -> Messages:
        """The line with this level's streak and last seven days, given a record."""
        scores = {
            saved.day: saved.score
            for saved in self.record.history(Activity.DAILY)
            if saved.level == self.options.rules.level
        }
        days = [(day, score.ending) for day, score in scores.items()]
        streak = daily_streak(days, self._day)
        if not self.record.in_use or (self.options.rules.for_new_reader and not streak):
            return []
        return [daily.streak(streak, scores, self._day)]
