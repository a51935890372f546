"""The words that a lesson teaches from a list, each with all that marking needs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snowman.language.alternatives import Alternatives
from snowman.language.dictionaries import ListLanguage
from snowman.language.shorthand import without_shorthand
from snowman.lessons.preparing.by_ear import as_heard, notes_on_sound_alikes
from snowman.lessons.preparing.capitals import with_capitals_judged
from snowman.lessons.preparing.doubted import notes_on_doubted_words
from snowman.lessons.preparing.garbled import refuse_garbled_words
from snowman.lessons.preparing.sentences import requests_for_sentences
from snowman.vocabulary.entry import Capitals, Entry


class LessonWords(NamedTuple):
    """A list's words as a lesson teaches them, and what the teacher should know."""

    words: list[Entry]
    notes_on: dict[str, list[str]]  # By the word as the list has it: "make(ing)".
    capitals_are_forgiven: bool
    list_language: ListLanguage

    @property
    def notes(self) -> list[str]:
        """Every note, once."""
        return list(dict.fromkeys(n for each in self.notes_on.values() for n in each))

    @property
    def language(self) -> str:
        """The list's language, such as "fr", or "". It may take a second to find."""
        return self.list_language.code


def words_to_spell(
    entries: list[Entry], *, is_heard: bool, encoding_is_guessed: bool
) -> LessonWords:
    """The words to spell. They are heard, and not seen, in dictation and the test."""
    if encoding_is_guessed:
        refuse_garbled_words(entries)
    alternatives = Alternatives(entries)
    language = alternatives.language
    each_once: dict[str, Entry] = {}
    for word in _each_alternative(entries, alternatives):
        each_once.setdefault(word.key, word)
    words = with_capitals_judged(list(each_once.values()), language)
    notes = notes_on_doubted_words(words, language) + alternatives.notes
    if is_heard:
        words = as_heard(words, language)
        notes += requests_for_sentences(words, language) + notes_on_sound_alikes(words)
    forgives = any(each.needs_capitals is not Capitals.ALL for each in words)
    return LessonWords(words, _by_word(notes), forgives, language)


def words_to_practice(
    entries: list[Entry], *, encoding_is_guessed: bool
) -> LessonWords:
    """The entries, each with its right answers and the others that fit its clue."""
    if encoding_is_guessed:
        refuse_garbled_words(entries)
    alternatives = Alternatives(entries)
    language = alternatives.language
    words = [each._replace(forms=alternatives.answers(each)) for each in entries]
    answers: defaultdict[str, list[str]] = defaultdict(list)
    for word in words:
        answers[word.clue.casefold()] += word.forms
    rivals = {clue: tuple(forms) for clue, forms in answers.items()}
    words = [each._replace(rivals=rivals[each.clue.casefold()]) for each in words]
    doubts = notes_on_doubted_words(_each_alternative(entries, alternatives), language)
    notes_on = _by_word(doubts + alternatives.notes)
    return LessonWords(
        words, notes_on, capitals_are_forgiven=True, list_language=language
    )


def doubts_on(entries: list[Entry]) -> dict[str, list[str]]:
    """The notes on each entry that may have a slip in it, where no lesson is meant."""
    plain = [
        e._replace(word=without_shorthand(e.word), listed_as=e.word) for e in entries
    ]
    language = ListLanguage(entry.word for entry in entries)
    return _by_word(notes_on_doubted_words(plain, language))


def _each_alternative(
    entries: list[Entry], alternatives: Alternatives
) -> Iterator[Entry]:
    """Each alternative of each entry, as a word of its own."""
    for entry in entries:
        forms = tuple(alternatives.to_spell(entry))
        for word in forms:
            yield entry._replace(word=word, listed_as=entry.word, forms=forms)


def _by_word(notes: list[tuple[str, str]]) -> dict[str, list[str]]:
    """The notes on each word, with none of them twice."""
    notes_on: dict[str, list[str]] = {}
    for word, note in dict.fromkeys(notes):
        notes_on.setdefault(word, []).append(note)
    return notes_on
