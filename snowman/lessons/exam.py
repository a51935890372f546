"""Friday's spelling test: every word once, in order, and a score at the end."""

from snowman.commands import Result
from snowman.errors import SnowmanError
from snowman.lessons import answers, exam_messages, exam_round, messages
from snowman.lessons.dictation import dictation
from snowman.lessons.exam_round import ExamRound, ExamTurn
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import clock
from snowman.record.player import PlayerRecord
from snowman.record.rounds import Activity
from snowman.record.scores import Answer, Paper, answer_in, fingerprint
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.turn import Finale, Reply, Turn
from snowman.vocabulary.entry import Entry, word_key


class SilenceError(SnowmanError):
    """The voice has failed, so the test cannot go on."""


class Exam(Mode):
    """One child's test. It goes on from the answers that were saved today."""

    activity = Activity.TEST
    current: ExamRound

    def __init__(
        self, options: Options, screen: Screen, record: PlayerRecord, words: list[Entry]
    ) -> None:
        super().__init__(options, screen, record)
        self._words = words
        self._fingerprint = fingerprint(words)
        # The date stays, if the test runs past midnight.
        self._paper = Paper(record.name, clock.today(), {})
        self._command_reminder = ""

    def begin(self) -> Messages:
        self._read_saved_answers()
        self.screen.cover()  # The window may still show the list, or a last lesson.
        heading = messages.lesson_heading(self.options)
        greeting = [*heading, messages.greeting(self.record.name)]
        if self.has_no_more_rounds():
            return [*greeting, exam_messages.TAKEN_ALREADY]
        self.record.try_writing()
        return [
            *greeting,
            exam_messages.size(len(self._paper.answers), len(self._words)),
            exam_messages.how_to_take_it(self.options),
            *([] if self.record.in_use else [exam_messages.WILL_NOT_BE_SAVED]),
        ]

    def has_no_more_rounds(self) -> bool:
        return len(self._paper.answers) == len(self._words)

    def deal(self) -> None:
        is_answered = [entry.key in self._paper.answers for entry in self._words]
        index = is_answered.index(False)
        self.current = ExamRound(self._words, index, self.options.rules)
        self.screen.speak(dictation(self.current.entry))
        self._stop_if_silent()

    def turn(self, reply: Reply | None) -> Turn:
        return ExamTurn(self.current, reply)

    def play_line(self, typed: str) -> Result:
        self._stop_if_silent()
        self._command_reminder = answers.command_reminder(typed).strip()
        return exam_round.play_exam_line(typed, self.current)

    def save(self) -> None:
        played, day = self.current, self._paper.day
        if self.record.save_once_a_day(played, self.activity, day, self._fingerprint):
            answer = Answer(played.game.won, "".join(played.game.mistakes))
            self._paper.answers[played.entry.key] = answer
        else:
            self._read_saved_answers()  # Another window had the first try.

    def finish(self) -> Finale:
        return Finale([])

    def move_on(self) -> Messages:
        self.screen.cover()
        is_an_answer = self.current.game.guess_count > 0
        # A command that counted as an answer gets this, whether or not it was right.
        return (
            [self._command_reminder] if is_an_answer and self._command_reminder else []
        )

    def asks_to_play_again(self) -> bool:
        return False

    def tell_the_word(self) -> None:
        self.screen.clear()  # It will be asked again.

    def goodbye_messages(self) -> Messages:
        if not self.has_no_more_rounds():
            is_saved = self.record.in_use
            news = [exam_messages.GO_ON_LATER] if is_saved else []
            return [*news, *super().goodbye_messages()]
        unsaved = [] if self.record.in_use else [exam_messages.WAS_NOT_SAVED]
        result = exam_messages.result(self._paper, self._words)
        return [*self.first_save_messages(), *unsaved, *result]

    def _read_saved_answers(self) -> None:
        for saved in self.record.history(Activity.TEST):
            if (saved.day, saved.test) == (self._paper.day, self._fingerprint):
                self._paper.answers.setdefault(word_key(saved.word), answer_in(saved))

    def _stop_if_silent(self) -> None:
        """Raise a SilenceError if the word should have been heard, and was not."""
        if self.options.aloud and not self.screen.has_voice():
            raise SilenceError(exam_messages.VOICE_FAILED)
