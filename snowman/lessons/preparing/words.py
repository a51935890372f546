"""The words that a lesson teaches from a list, each with all that marking needs."""

from collections import defaultdict
from typing import NamedTuple

from snowman.language.alternatives import Alternatives
from snowman.language.dictionaries import ListLanguage
from snowman.language.likeness import are_one_word
from snowman.lessons.preparing.capitals import with_capitals_judged
from snowman.lessons.preparing.garbled import refuse_garbled_words
from snowman.lessons.preparing.sentences import requests_for_sentences, with_sentence
from snowman.vocabulary.entry import Entry, word_key


class LessonWords(NamedTuple):
    """A list's words, notes for the teacher, and whether any capital is not needed."""

    words: list[Entry]
    notes: list[str]
    capitals_are_forgiven: bool


def words_to_spell(
    entries: list[Entry], *, is_heard: bool, encoding_is_guessed: bool
) -> LessonWords:
    """The words to spell. They are heard, and not seen, in dictation and the test."""
    if encoding_is_guessed:
        refuse_garbled_words(entries)
    alternatives = Alternatives(entries)
    words = with_capitals_judged(_each_alternative(entries, alternatives))
    notes = alternatives.notes
    if is_heard:
        words = [with_sentence(each, alternatives.language) for each in words]
        notes = notes + requests_for_sentences(words, alternatives.language)
        clues = {each.key: each.clue for each in words}
        words = [_with_rivals(each, clues, alternatives.language) for each in words]
    return LessonWords(words, notes, not all(each.needs_capitals for each in words))


def words_to_practice(
    entries: list[Entry], *, encoding_is_guessed: bool
) -> LessonWords:
    """The entries, each with its right answers and the others that fit its clue."""
    if encoding_is_guessed:
        refuse_garbled_words(entries)
    alternatives = Alternatives(entries)
    words = [each._replace(forms=alternatives.answers(each)) for each in entries]
    answers: defaultdict[str, list[str]] = defaultdict(list)
    for word in words:
        answers[word.clue.casefold()] += word.forms
    rivals = {clue: tuple(forms) for clue, forms in answers.items()}
    words = [each._replace(rivals=rivals[each.clue.casefold()]) for each in words]
    return LessonWords(words, alternatives.notes, capitals_are_forgiven=True)


def _each_alternative(entries: list[Entry], alternatives: Alternatives) -> list[Entry]:
    """Each alternative of each entry as a word of its own, and each word once."""
    words: dict[str, Entry] = {}
    for entry in entries:
        forms = tuple(alternatives.to_spell(entry))
        for word in forms:
            to_spell = entry._replace(word=word, listed_as=entry.word, forms=forms)
            words.setdefault(to_spell.key, to_spell)
    return list(words.values())


def _with_rivals(entry: Entry, clues: dict[str, str], language: ListLanguage) -> Entry:
    """A word, with the others of its own line that no sentence tells from it."""
    rivals = tuple(
        form
        for form in entry.forms
        if word_key(form) != entry.key
        and not _tell_apart(entry.clue, clues[word_key(form)])
    )
    spellings = (each for each in rivals if _is_a_spelling(each, entry.word, language))
    return entry._replace(rivals=rivals, also_right=tuple(spellings))


def _is_a_spelling(other: str, word: str, language: ListLanguage) -> bool:
    """Whether one is another spelling of a word. In French, "blonde" is not."""
    adds_an_e = f"{other}e" == word or f"{word}e" == other
    return are_one_word(other, word) and (not adds_an_e or language.is_english)


def _tell_apart(clue: str, other_clue: str) -> bool:
    """Whether two words each have a sentence of their own."""
    return bool(clue and other_clue) and clue != other_clue
