"""Review: words that were learned on earlier days, each asked once and never shown."""

from snowman.language.english import is_english_word
from snowman.language.slips import is_near
from snowman.language.sound_alikes import sound_alikes_of
from snowman.lessons import marking
from snowman.lessons.course import messages
from snowman.lessons.course.standing import Standing
from snowman.lessons.course.word import CourseRound
from snowman.lessons.preparing.words import words_to_spell
from snowman.lessons.spelling.spelling_round import Step
from snowman.lessons.word_queue import WordQueue
from snowman.levels import Rules
from snowman.record import clock
from snowman.record.rounds import Activity
from snowman.text import BLANK
from snowman.view.display import Message
from snowman.vocabulary.course import sound_alikes
from snowman.vocabulary.entry import Entry

MOST_WORDS = 20
_MOST_OTHER_WORDS = 2


def words_to_review(standing: Standing) -> list[Entry]:
    """The words that a sitting opens with. `Schedule.due` gives their order."""
    due = standing.words_due(clock.today())
    # Each by itself, since one list could not hold both "may" and "May".
    return [_ready_to_ask(entry) for entry in due[:MOST_WORDS]]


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

    def __init__(self, entry: Entry, rules: Rules) -> None:
        super().__init__(entry, rules)
        self._other_words: set[str] = set()  # Her free tries so far.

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

    def forgive(self, typed: str) -> str:
        written = marking.lenient_form(typed)
        has_room = len(self._other_words | {written}) <= _MOST_OTHER_WORDS
        if has_room and not self.is_dictated and _is_another_word(written, self.entry):
            self._other_words.add(written)
            return messages.ANOTHER_WORD_IS_MEANT
        return super().forgive(typed)


def _is_another_word(written: str, entry: Entry) -> bool:
    """Whether a try is a word with the right first letter, and no misspelling."""
    word = marking.lenient_form(entry.word)
    alike = sound_alikes_of(word) | {each.key for each in sound_alikes(entry.word)}
    is_a_misspelling = is_near(written, word) or written in alike
    return written[0] == word[0] and not is_a_misspelling and is_english_word(written)


def _ready_to_ask(entry: Entry) -> Entry:
    """A word with all that marking and dictation need."""
    return words_to_spell([entry], is_heard=True, encoding_is_guessed=False).words[0]
