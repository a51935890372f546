"""A word of the course, which follows its lesson's rule, is tricky, or is neither."""

from snowman.lessons import marking
from snowman.lessons.course import messages
from snowman.lessons.spelling.dictation import dictation
from snowman.lessons.spelling.spelling_round import SpellingRound, Step
from snowman.lessons.spelling.spelling_turn import SpellingTurn
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Display, Messages
from snowman.view.turn import ReplyKind
from snowman.vocabulary.course import lesson_of, sound_alikes


class CourseRound(SpellingRound):
    """A round in which a wrong try is answered with what the lesson teaches."""

    @property
    def is_tricky(self) -> bool:
        return self.entry.word in lesson_of(self.entry).tricky_words

    @property
    def help_text(self) -> str:
        return super().help_text + (messages.MENU_HELP if has_keyboard() else "")

    def reminders(self, typed: str) -> list[str]:
        written = marking.lenient_form(typed)
        lines = [
            messages.another_word(other)
            for other in sound_alikes(self.entry.word)
            if marking.lenient_form(other.word) == written
        ]
        lesson = lesson_of(self.entry)
        if self.is_tricky:
            lines.append(messages.TRICKY)
        elif self.entry.word in lesson.rule_words:
            lines.append(messages.reminder_of_the_rule(lesson))
        return lines


class CourseTurn(SpellingTurn):
    """A turn that calls a tricky word tricky, and can be read to a new reader."""

    current: CourseRound

    def board_rows(self, display: Display, *, in_place: bool) -> list[str]:
        rows = super().board_rows(display, in_place=in_place)
        if self.current.step is Step.LOOK and self.current.is_tricky:
            rows += display.rows(messages.TRICKY)
        return rows

    @property
    def for_a_new_reader(self) -> Messages:
        """What the voice says besides a dictation, to a child who cannot read yet."""
        current = self.current
        if current.step is Step.LOOK:
            return [messages.TRICKY if current.is_tricky else "", messages.LOOK_ALOUD]
        if not self.reply or self.reply.kind is not ReplyKind.REMARK:
            return []  # The word is about to be dictated.
        # After a long reply, she may have forgotten the word.
        needs_the_word = current.step is Step.SPELL
        return [self.reply.message, dictation(current.entry) if needs_the_word else ""]
