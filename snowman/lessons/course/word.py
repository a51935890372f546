"""A word of the course, which follows its lesson's rule, is tricky, or is neither."""

from snowman.lessons import marking
from snowman.lessons.course import messages
from snowman.lessons.spelling.spelling_round import SpellingRound
from snowman.terminal.keyboard import has_keyboard
from snowman.vocabulary.course import lesson_of, sound_alikes


class CourseRound(SpellingRound):
    """A round in which a wrong try is answered with what the lesson teaches."""

    @property
    def is_tricky(self) -> bool:
        return self.entry.word in lesson_of(self.entry).tricky_words

    @property
    def remark(self) -> str:
        return messages.TRICKY if self.is_tricky else ""

    @property
    def has_menu(self) -> bool:
        return has_keyboard()

    @property
    def help_text(self) -> str:
        return super().help_text + (messages.MENU_HELP if self.has_menu else "")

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
