"""The words that a lesson teaches from a list."""

from collections import defaultdict
from typing import NamedTuple

from snowman.levels import LEVELS
from snowman.text import keyboard_form, normalized
from snowman.vocabulary import bank
from snowman.vocabulary.alternatives import Alternatives
from snowman.vocabulary.course import every_lesson
from snowman.vocabulary.entry import Entry
from snowman.vocabulary.likeness import look_alike

_ENGLISH_SHARE = 1 / 3
_MONTHS_THAT_ARE_WORDS_TOO = ("March", "May", "August")


class LessonWords(NamedTuple):
    """A list's words, each with all that marking needs, and notes for the teacher."""

    words: list[Entry]
    notes: list[str]
    capitals_are_forgiven: bool


def words_to_spell(
    entries: list[Entry], *, is_heard: bool, encoding_is_guessed: bool
) -> LessonWords:
    """The words to spell. They are heard, and not seen, in dictation and the test."""
    alternatives = Alternatives(entries)
    words = _each_alternative(entries, alternatives)
    if is_heard:
        words = _with_rivals(_with_borrowed_sentences(words))
    needs_capitals = _needs_capitals(words)
    words = [each._replace(needs_capitals=needs_capitals) for each in words]
    return LessonWords(words, alternatives.notes, not needs_capitals)


def words_to_practice(
    entries: list[Entry], *, encoding_is_guessed: bool
) -> LessonWords:
    """The entries, each with its right answers and the others that fit its clue."""
    alternatives = Alternatives(entries)
    words = [each._replace(forms=alternatives.answers(each)) for each in entries]
    answers: defaultdict[str, list[str]] = defaultdict(list)
    for word in words:
        answers[word.clue.casefold()] += word.forms
    rivals = {clue: tuple(forms) for clue, forms in answers.items()}
    words = [each._replace(rivals=rivals[each.clue.casefold()]) for each in words]
    return LessonWords(words, alternatives.notes, capitals_are_forgiven=True)


def _needs_capitals(words: list[Entry]) -> bool:
    """Whether a list's capitals are meant. A word processor puts one on every line."""
    lines = (entry.listed_as for entry in words)
    return any(next(filter(str.isalpha, line)).islower() for line in lines)


def _with_rivals(words: list[Entry]) -> list[Entry]:
    """The words, each with the others of its line that no sentence tells from it."""
    lines: defaultdict[str, list[Entry]] = defaultdict(list)
    for word in words:
        lines[word.listed_as].append(word)
    marked = []
    for word in words:
        rivals = tuple(
            other.word
            for other in lines[word.listed_as]
            if other.key != word.key
            and (other.clue == word.clue or not (other.clue and word.clue))
        )
        also_right = tuple(each for each in rivals if look_alike(each, word.word))
        marked.append(word._replace(rivals=rivals, also_right=also_right))
    return marked


def _each_alternative(entries: list[Entry], alternatives: Alternatives) -> list[Entry]:
    """Each alternative of each entry as a word of its own, and each word once."""
    words: dict[str, Entry] = {}
    for entry in entries:
        forms = tuple(alternatives.to_spell(entry))
        for word in forms:
            to_spell = entry._replace(word=word, listed_as=entry.word, forms=forms)
            words.setdefault(to_spell.key, to_spell)
    return list(words.values())


def _with_borrowed_sentences(words: list[Entry]) -> list[Entry]:
    """The words of an English list, with the course's sentence where one has none."""
    if all(entry.clue for entry in words):
        return words
    course = [entry for lesson in every_lesson() for entry in lesson.entries]
    bundled = (entry for level in LEVELS for entry in bank.bundled_words(level))
    english = {entry.key for entry in [*course, *bundled]}
    known = sum(normalized(entry.word) in english for entry in words)
    if known < _ENGLISH_SHARE * len(words):
        return words  # "Pain" and "chat" are French words too.
    sentences = {entry.word: entry.clue for entry in course}
    has_real_capitals = _needs_capitals(words)

    def borrowed(word: str) -> str:
        """The sentence for a word. "May" must not borrow the one for a verb."""
        spelled = keyboard_form(word)
        is_a_name = has_real_capitals or spelled in _MONTHS_THAT_ARE_WORDS_TOO
        in_lower_case = "" if is_a_name else sentences.get(spelled.lower(), "")
        return sentences.get(spelled, in_lower_case)

    return [each._replace(clue=each.clue or borrowed(each.word)) for each in words]
