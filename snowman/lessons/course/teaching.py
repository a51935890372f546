"""A lesson of the course: its rule, and then its words until each is learned."""

from snowman.lessons.course import messages
from snowman.lessons.course.stage import Stage, Visit
from snowman.lessons.lesson import Queue
from snowman.lessons.messages import PARTY
from snowman.lessons.preparing.selected import selected_words
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.vocabulary.course import CourseLesson


class Teaching(Stage):
    """The spelling of one lesson."""

    def __init__(self, visit: Visit, lesson: CourseLesson) -> None:
        options = visit.options._replace(grade=lesson.grade, lesson=lesson.number)
        words = selected_words(options, visit.screen).words
        queue = Queue(words, visit.standing.progress_with(words), options)
        super().__init__(visit, lesson, queue)

    def begin(self) -> Messages:
        rule, greeting = messages.rule(self.lesson), self.visit.greeting()
        task = [self.goal(), self.how_to_spell()]
        self.screen.read_out(*greeting, f"Lesson {self.lesson.number}.", *rule, *task)
        return [messages.heading(self.lesson), *rule, "", *greeting, *task]

    def news(self) -> Messages:
        news = super().news()
        if not (self.is_finished and has_keyboard()):
            return news
        self.screen.read_out(*news)
        return [each for each in news if each != PARTY]  # Her map needs the room.
