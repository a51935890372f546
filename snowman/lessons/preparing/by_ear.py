"""Which words of a list a child cannot tell apart when she only hears them."""

from collections import defaultdict

from snowman.language.dictionaries import ListLanguage
from snowman.language.likeness import are_one_word
from snowman.language.sound_alikes import as_a_plural, sound_alikes_of
from snowman.lessons.preparing.sentences import with_sentences
from snowman.vocabulary.entry import Entry, word_key


def as_heard(words: list[Entry], language: ListLanguage) -> list[Entry]:
    """The words with their sentences, each with the others that it may be taken for."""
    own_clues = {each.key: each.clue for each in words}
    words = with_sentences(words, language)
    clues = {each.key: each.clue for each in words}
    listed: defaultdict[str, list[str]] = defaultdict(list)
    for each in words:
        listed[as_a_plural(each.word)].append(each.word)

    def are_confused(word: str, other: str) -> bool:
        # A lent sentence says which word is meant, and not which of its spellings.
        given = own_clues if are_one_word(word, other) else clues
        return not _tell_apart(given[word_key(word)], given[word_key(other)])

    def heard(entry: Entry) -> Entry:
        if entry.lesson:
            return entry  # The course has a sentence of its own for every word.
        on_its_line = [form for form in entry.forms if word_key(form) != entry.key]
        rivals = [form for form in on_its_line if are_confused(entry.word, form)]
        also_right = [f for f in rivals if _is_a_spelling(f, entry.word, language)]
        sounds = {as_a_plural(w) for w in (entry.word, *sound_alikes_of(entry.word))}
        alike = [word for sound in sorted(sounds) for word in listed[sound]]
        sounds_like = [
            other
            for other in alike
            if other not in (entry.word, *also_right)
            and are_confused(entry.word, other)
            and language.is_english
        ]
        return entry._replace(
            rivals=tuple(dict.fromkeys(rivals + sounds_like)),
            also_right=tuple(also_right),
            sounds_like=tuple(sounds_like),
        )

    return [heard(each) for each in words]


def notes_on_sound_alikes(words: list[Entry]) -> list[tuple[str, str]]:
    """Each word that still sounds like another of its list, with a note on them."""
    notes = []
    for entry in words:
        for other in entry.sounds_like:
            first, second = sorted([entry.word, other])
            doubt = f'"{first}" and "{second}" can sound the same'
            is_one_word = are_one_word(first, second)  # No sentence picks "grey".
            remedy = "keep just one" if is_one_word else "give each a sentence"
            notes.append((entry.listed_as, f"{doubt}, so {remedy}"))
    return notes


def _is_a_spelling(other: str, word: str, language: ListLanguage) -> bool:
    """Whether one is another spelling of a word. In French, "blonde" is not."""
    adds_an_e = f"{other}e" == word or f"{word}e" == other
    return are_one_word(other, word) and (not adds_an_e or language.is_english)


def _tell_apart(clue: str, other_clue: str) -> bool:
    """Whether two words each have a sentence of their own."""
    return bool(clue and other_clue) and clue != other_clue
