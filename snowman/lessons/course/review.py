"""Review: words that were learned on earlier days, each asked once and never shown."""

from snowman.lessons.course import messages
from snowman.lessons.course.standing import Standing
from snowman.lessons.course.word import CourseRound
from snowman.lessons.preparing.words import words_to_spell
from snowman.lessons.spelling.spelling_round import Step
from snowman.lessons.word_queue import WordQueue
from snowman.record import clock
from snowman.record.rounds import Activity
from snowman.text import BLANK
from snowman.view.display import Message
from snowman.vocabulary.course import lesson_of
from snowman.vocabulary.entry import Entry

_MOST_WORDS = 10


def words_to_review(standing: Standing) -> list[Entry]:
    """The words that a sitting opens with. Only the first of the day has any."""
    today = clock.today()
    if today in standing.days_of_sittings:
        return []
    return list(map(_as_its_lesson_has_it, standing.words_due(today)[:_MOST_WORDS]))


class WordsToReview(WordQueue):
    """Some words, each of which comes once."""

    def __init__(self, entries: list[Entry], standing: Standing) -> None:
        super().__init__(entries, len(entries), standing)
        self.right = 0

    def move_on(self, *, is_slip: bool) -> Message:
        self.entries.pop(0)
        self.right += not is_slip
        return messages.reviewed(self.done, self.goal, slipped=is_slip)


class ReviewRound(CourseRound):
    """A word to recall. With no voice, its first letter says which one is meant."""

    activity = Activity.REVIEW

    @property
    def prompt(self) -> str:
        if self.step is Step.SPELL and not self.is_dictated:
            return "Spell it (or hint): "  # A sentence may fit several words.
        return super().prompt

    @property
    def is_asked_unseen(self) -> bool:
        return True

    @property
    def shown_clue(self) -> str:
        word = self.entry.word
        if not self.is_dictated and len(word) > 1:
            return super().shown_clue.replace(BLANK, word[0] + BLANK)
        return super().shown_clue

    def do_without_the_voice(self) -> None:
        self.is_dictated = False


def _as_its_lesson_has_it(entry: Entry) -> Entry:
    """A word with all that marking and dictation need."""
    entries = lesson_of(entry).entries
    taught = words_to_spell(entries, is_heard=True, encoding_is_guessed=False)
    return taught.words[entries.index(entry)]
