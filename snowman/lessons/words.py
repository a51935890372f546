"""The words that a lesson teaches from a list."""

from snowman.levels import LEVELS
from snowman.modes.selection import selected_entries, show_notes
from snowman.options import Options
from snowman.screen import Screen
from snowman.text import counted, keyboard_form, normalized
from snowman.vocabulary import bank
from snowman.vocabulary.alternatives import Alternatives
from snowman.vocabulary.course import every_lesson
from snowman.vocabulary.entry import Entry

_MOST_NOTES = 20
_ENGLISH_SHARE = 1 / 3
_MONTHS_THAT_ARE_WORDS_TOO = ("March", "May", "August")


def selected_words(options: Options, screen: Screen) -> list[Entry]:
    """The selected entries, as the lesson teaches them. Any notes on them are shown."""
    entries = selected_entries(options, screen)
    alternatives = Alternatives(entries)
    if options.asks_for_spelling:
        words = _words_to_spell(entries, alternatives)
    else:
        words = [each._replace(forms=alternatives.answers(each)) for each in entries]
    notes = alternatives.notes[:_MOST_NOTES]
    if more := len(alternatives.notes) - len(notes):
        notes.append(f"and {counted(more, 'more note', 'more notes')} of that kind")
    show_notes(notes, len(alternatives.notes), "--spell --list", options, screen)
    is_heard = options.test or (options.spell and options.aloud)
    return _with_borrowed_sentences(words) if is_heard else words


def needs_capitals(words: list[Entry]) -> bool:
    """Whether a list's capitals are meant. A word processor puts one on every line."""
    lines = (entry.listed_as for entry in words)
    return any(next(filter(str.isalpha, line)).islower() for line in lines)


def other_alternatives(entry: Entry, words: list[Entry]) -> list[Entry]:
    """The other words of its line in the list that no sentence tells from this one."""
    return [
        other
        for other in words
        if other.listed_as == entry.listed_as
        and other.key != entry.key
        and (other.clue == entry.clue or not (other.clue and entry.clue))
    ]


def _words_to_spell(entries: list[Entry], alternatives: Alternatives) -> list[Entry]:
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
    has_real_capitals = needs_capitals(words)

    def borrowed(word: str) -> str:
        """The sentence for a word. "May" must not borrow the one for a verb."""
        spelled = keyboard_form(word)
        is_a_name = has_real_capitals or spelled in _MONTHS_THAT_ARE_WORDS_TOO
        in_lower_case = "" if is_a_name else sentences.get(spelled.lower(), "")
        return sentences.get(spelled, in_lower_case)

    return [each._replace(clue=each.clue or borrowed(each.word)) for each in words]
