"""The loop of one child's test: every word once, in order."""

from snowman.errors import SnowmanError
from snowman.lessons import answers, messages
from snowman.lessons.exam import ending, exam_messages
from snowman.lessons.exam.ending import Ending
from snowman.lessons.exam.exam_clues import ExamClues
from snowman.lessons.exam.exam_round import ExamRound, ExamTurn, play_exam_line
from snowman.lessons.preparing.selected import SelectedWords
from snowman.lessons.spelling.dictation import dictation
from snowman.options import Options
from snowman.record.open_paper import OpenPaper
from snowman.record.player import PlayerRecord
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.text import normalized
from snowman.view.display import Messages
from snowman.view.turn import Reply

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


class Exam:
    """One child's test. It goes on from the answers that were saved today."""

    def __init__(
        self,
        test: SelectedWords,
        options: Options,
        screen: Screen,
        record: PlayerRecord,
    ) -> None:
        self._words = test.words
        self._options = options
        self._screen = screen
        self._record = record
        self._clues = ExamClues(test.words)
        self._open_paper = todays_paper(record, test)
        self._index = self._last_answered = 0

    def take(self) -> Ending:
        """Ask each word that has no answer, and return the test's last lines."""
        was_taken = self._open_paper.paper.is_finished
        self._screen.cover()  # The window may still show the list, or a last lesson.
        self._screen.tell(*self._opening())
        try:
            self._ask_the_words()
        except EOFError:
            self._screen.clear()  # The word will be asked again.
        except (KeyboardInterrupt, SnowmanError):
            self._open_paper.save()
            if news := ending.news_of_saving(
                self._open_paper, self._record, self._options
            ):
                self._screen.tell_below("", *news)
            raise
        self._open_paper.save()  # The last chance for an unsaved answer.
        end = ending.of_a_test(
            self._open_paper, self._record, self._options, was_taken=was_taken
        )
        self._screen.read_out(end.aloud)
        return end

    def _opening(self) -> Messages:
        heading = messages.lesson_heading(self._options)
        greeting = [*heading, messages.greeting(self._record.name)]
        if self._open_paper.paper.is_finished:
            self._screen.read_out(exam_messages.TAKEN_ALREADY)
            return [*greeting, exam_messages.TAKEN_ALREADY]
        self._record.try_writing()
        return [
            *greeting,
            exam_messages.size(len(self._open_paper.paper.answers), len(self._words)),
            exam_messages.how_to_take_it(self._options),
            *([] if self._record.in_use else [exam_messages.WILL_NOT_BE_SAVED]),
        ]

    def _ask_the_words(self) -> None:
        """Go on until the paper is handed in. Raises EOFError if the child leaves."""
        while not self._open_paper.paper.is_finished:
            self._ask_for_a_word()
            is_full = self._open_paper.paper.is_finished
            if is_full and has_keyboard() and self._wants_to_go_back():
                self._take_back()
                self._screen.tell(exam_messages.TAKEN_BACK)

    def _ask_for_a_word(self) -> None:
        """Take turns until one more word has its answer, and save that."""
        current = self._next_round()
        reply = None
        if has_keyboard() and self._open_paper.can_take_back:
            reply = Reply(exam_messages.HOW_TO_GO_BACK, shows_board=True)
        while not current.is_over:
            self._screen.show_turn(ExamTurn(current, reply))
            typed = self._screen.ask(current.prompt)
            stop_if_silent(self._options, self._screen)
            if not (has_keyboard() and normalized(typed) == _BACK):
                reply = play_exam_line(typed, current)
            elif self._open_paper.can_take_back:
                self._take_back()
                current = self._next_round()
                reply = Reply(exam_messages.TAKEN_BACK, shows_board=True)
            else:
                reply = Reply(exam_messages.NOTHING_TO_TAKE_BACK)
        self._open_paper.answer(current, current.written)
        self._last_answered = self._index
        self._screen.cover()
        # A command that counted as an answer gets this, whether or not it was right.
        if current.written and (reminder := answers.command_reminder(typed).strip()):
            self._screen.tell(reminder)

    def _next_round(self) -> ExamRound:
        """The next word that has no answer, which is dictated as it is dealt."""
        while self._words[self._index].key in self._open_paper.paper.answers:
            self._index = (self._index + 1) % len(self._words)
        entry = self._words[self._index]
        self._screen.speak(dictation(entry))
        stop_if_silent(self._options, self._screen)
        place = exam_messages.place(self._index + 1, len(self._words))
        return ExamRound(entry, self._options.rules, place, self._clues)

    def _take_back(self) -> None:
        self._open_paper.take_back()
        self._index = self._last_answered

    def _wants_to_go_back(self) -> bool:
        """Whether the child takes her last answer back, instead of handing in."""
        self._screen.read_out(exam_messages.HAND_IN_ALOUD)
        try:
            while typed := normalized(self._screen.ask(exam_messages.HAND_IN_PROMPT)):
                if typed in (_BACK, "back"):
                    return True
                if typed in ("y", "yes", "quit", "exit", "hand in"):
                    break
        except EOFError:
            pass  # Every word has its answer, so to leave is to hand in.
        return False
