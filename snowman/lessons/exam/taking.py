"""Friday's spelling test: every word once, in order, and a score at the end."""

from snowman.commands import Result
from snowman.errors import SnowmanError
from snowman.lessons import answers, messages
from snowman.lessons.exam import exam_messages, exam_round
from snowman.lessons.exam.exam_clues import ExamClues
from snowman.lessons.exam.exam_round import ExamRound, ExamTurn
from snowman.lessons.preparing.selected import SelectedWords
from snowman.lessons.spelling.dictation import dictation
from snowman.modes.mode import Mode
from snowman.options import Options
from snowman.record import clock
from snowman.record.open_paper import OpenPaper
from snowman.record.player import PlayerRecord
from snowman.record.rounds import Activity
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized
from snowman.view.display import Messages
from snowman.view.turn import Reply, Turn

_BACK = "/back"  # "back" alone may be an answer.


class SilenceError(SnowmanError):
    """The voice has failed, so the test cannot go on."""


def todays_paper(record: PlayerRecord, test: SelectedWords) -> OpenPaper:
    """The paper that the player has begun today on these words, or else a new one."""
    return OpenPaper(record, test.title, [entry.word for entry in test.words])


def stop_if_silent(options: Options, screen: Screen) -> None:
    """Raise a SilenceError if something should have been heard, and was not."""
    if options.aloud and not screen.has_voice():
        raise SilenceError(exam_messages.VOICE_FAILED)


class Exam(Mode):
    """One child's test. It goes on from the answers that were saved today."""

    activity = Activity.TEST
    current: ExamRound

    def __init__(
        self,
        options: Options,
        screen: Screen,
        record: PlayerRecord,
        test: SelectedWords,
    ) -> None:
        super().__init__(options, screen, record)
        self._words = test.words
        self._clues = ExamClues(test.words)
        self._open_paper = todays_paper(record, test)
        self._was_taken = self._open_paper.paper.is_finished
        self._index = self._last_answered = 0
        self._command_reminder = ""

    @property
    def shows_a_paper(self) -> bool:
        """Whether the sitting ends on a score."""
        # Anyone can pick a name from the list, so only --player shows a paper again.
        is_hers = not self._was_taken or bool(self.options.player)
        return self._open_paper.paper.is_finished and is_hers

    def begin(self) -> Messages:
        self.screen.cover()  # The window may still show the list, or a last lesson.
        heading = messages.lesson_heading(self.options)
        greeting = [*heading, messages.greeting(self.record.name)]
        if self._was_taken:
            self.screen.read_out(exam_messages.TAKEN_ALREADY)
            return [*greeting, exam_messages.TAKEN_ALREADY]
        self.record.try_writing()
        return [
            *greeting,
            exam_messages.size(len(self._open_paper.paper.answers), len(self._words)),
            exam_messages.how_to_take_it(self.options),
            *([] if self.record.in_use else [exam_messages.WILL_NOT_BE_SAVED]),
        ]

    def has_no_more_rounds(self) -> bool:
        return self._open_paper.paper.is_finished

    def deal(self) -> None:
        while self._words[self._index].key in self._open_paper.paper.answers:
            self._index = (self._index + 1) % len(self._words)
        entry = self._words[self._index]
        place = exam_messages.place(self._index + 1, len(self._words))
        self.current = ExamRound(entry, self.options.rules, place, self._clues)
        self.screen.speak(dictation(entry))
        stop_if_silent(self.options, self.screen)

    def turn(self, reply: Reply | None) -> Turn:
        if reply is None and has_keyboard() and self._open_paper.can_take_back:
            reply = Reply(exam_messages.HOW_TO_GO_BACK, shows_board=True)
        return ExamTurn(self.current, reply)

    def play_line(self, typed: str) -> Result:
        stop_if_silent(self.options, self.screen)
        if has_keyboard() and normalized(typed) == _BACK:
            if not self._open_paper.can_take_back:
                return Reply(exam_messages.NOTHING_TO_TAKE_BACK)
            self._take_back()
            self.deal()
            return Reply(exam_messages.TAKEN_BACK, shows_board=True)
        self._command_reminder = answers.command_reminder(typed).strip()
        return exam_round.play_exam_line(typed, self.current)

    def save(self) -> None:
        self._open_paper.answer(self.current, self.current.written)
        self._last_answered = self._index

    def finish(self) -> Messages:
        return []

    def move_on(self) -> Messages:
        self.screen.cover()
        # A command that counted as an answer gets this, whether or not it was right.
        if self.current.written and self._command_reminder:
            self.screen.tell(self._command_reminder)
        if self.has_no_more_rounds() and has_keyboard() and self._wants_to_go_back():
            self._take_back()
            return [exam_messages.TAKEN_BACK]
        return []

    def asks_to_play_again(self) -> bool:
        return False

    def tell_the_word(self) -> None:
        self.screen.clear()  # It will be asked again.

    def goodbye_messages(self) -> Messages:
        self._open_paper.save()  # The last chance for an unsaved answer.
        unsaved = self._news_of_unsaved_answers()
        if not self.has_no_more_rounds():
            return [*(unsaved or self._how_to_go_on()), *super().goodbye_messages()]
        news = self.first_save_messages()
        if not self.shows_a_paper:
            return news
        if not self._open_paper.is_saved:
            news += [exam_messages.WAS_NOT_SAVED, *unsaved]
        # A test that the record lacks can be taken again, so its words stay secret.
        is_lost = self.record.has_failed or bool(unsaved)
        self.screen.read_out(exam_messages.score_aloud(self._open_paper.paper))
        return news + exam_messages.result(
            self._open_paper.paper, shows_words=not is_lost
        )

    def interrupted_messages(self) -> Messages:
        self._open_paper.save()
        return super().interrupted_messages() + self._news_of_unsaved_answers()

    def first_save_messages(self) -> Messages:
        has_saved = self._open_paper.is_saved and self._open_paper.paper.answers
        return super().first_save_messages() if has_saved else []

    def _take_back(self) -> None:
        self._open_paper.take_back()
        self._index = self._last_answered

    def _wants_to_go_back(self) -> bool:
        """Whether the child takes her last answer back, instead of handing in."""
        self.screen.read_out(exam_messages.HAND_IN_ALOUD)
        try:
            while typed := normalized(self.screen.ask(exam_messages.HAND_IN_PROMPT)):
                if typed in (_BACK, "back"):
                    return True
                if typed in ("y", "yes", "quit", "exit", "hand in"):
                    break
        except EOFError:
            pass  # Every word has its answer, so to leave is to hand in.
        return False

    def _news_of_unsaved_answers(self) -> Messages:
        has_some = self.record.in_use and not self._open_paper.is_saved
        return [exam_messages.SOME_NOT_SAVED] if has_some else []

    def _how_to_go_on(self) -> Messages:
        """What a child who leaves is told, if her answers are saved."""
        if not (self.record.in_use and self._open_paper.paper.answers):
            return []
        is_today = self._open_paper.paper.day == clock.today()
        return [exam_messages.GO_ON_LATER if is_today else exam_messages.PAST_MIDNIGHT]
