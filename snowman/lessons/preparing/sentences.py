"""The sentences that tell a child which word she has heard."""

from functools import cache

from snowman.language.dictionaries import ListLanguage, words_in
from snowman.language.facts import lines_of
from snowman.language.sound_alikes import sound_alikes_of
from snowman.language.two_sounds import WORDS_WITH_TWO_SOUNDS
from snowman.lessons.preparing.capitals import as_needed
from snowman.lessons.preparing.course_spellings import (
    MONTHS_THAT_ARE_WORDS_TOO,
    course_sentences,
)
from snowman.vocabulary.entry import Entry


def with_sentences(words: list[Entry], language: ListLanguage) -> list[Entry]:
    """The words to dictate. In an English list, those with no clue borrow sentences."""
    keys = {entry.key for entry in words}
    return [_with_sentence(entry, keys, language) for entry in words]


def requests_for_sentences(
    words: list[Entry], language: ListLanguage
) -> list[tuple[str, str]]:
    """Each word with two sounds that has no sentence to pick one, with a note on it."""
    remedy = "give it a sentence that uses it"
    return [
        (entry.listed_as, f'"{entry.word}" can be said in two ways, so {remedy}')
        for entry in words
        if entry.key in WORDS_WITH_TWO_SOUNDS
        and not _is_in_its_clue(entry)
        and language.is_english
    ]


@cache
def sound_alike_sentences() -> dict[str, str]:
    """The sentences that are kept for lending, by their word: "naval", "lead (led)"."""
    pairs = (line.split(": ", 1) for line in lines_of("sentences"))
    return dict(pairs)


def _with_sentence(entry: Entry, keys: set[str], language: ListLanguage) -> Entry:
    """A word with a sentence if it can borrow one, and with how it is to be said."""
    if not entry.clue:
        sentence = _sentence_to_lend(entry, keys)
        if sentence and language.is_english:  # "Pain" and "chat" are French words too.
            entry = entry._replace(clue=sentence)
    if entry.key in WORDS_WITH_TWO_SOUNDS and _is_in_its_clue(entry):
        is_english = bool(entry.lesson) or ListLanguage([entry.clue]).is_english
        return entry._replace(is_said_alone=not is_english)
    return entry


def _sentence_to_lend(entry: Entry, keys: set[str]) -> str:
    """A sentence for a word of the list that has these keys, or ""."""
    if entry.key in WORDS_WITH_TWO_SOUNDS:
        # Only a sound-alike on the same list shows which sound the teacher means.
        beside = sorted(sound_alikes_of(entry.word) & keys)
        headings = [f"{entry.key} ({other})" for other in beside]
    elif entry.word.capitalize() in MONTHS_THAT_ARE_WORDS_TOO:
        headings = [entry.word]  # "May" does not take the verb's sentence.
    else:
        headings = [as_needed(entry.word, needs_capitals=entry.needs_capitals)]
        headings.append(entry.word)  # "Chile" has one, though "chile" is a word too.
    for heading in headings:
        for sentences in (sound_alike_sentences(), course_sentences()):
            if heading in sentences:
                return sentences[heading]
    return ""


def _is_in_its_clue(entry: Entry) -> bool:
    """Whether the clue uses the word among others, as a definition does not."""
    words = words_in(entry.clue)
    return entry.key in words and len(words) > 1
