"""The words that an entry stands for, such as "colour/color" or "make(ing)".

First every way of writing an ending becomes one: "make(ing)", "equip(-ped|-ment)".
Then the entry is cut at "or", commas and slashes, and its brackets are filled in.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from snowman.language import endings, phrases, shorthand
from snowman.language.dictionaries import ListLanguage
from snowman.language.shorthand import LETTERS, REMARK, filled_in, without_brackets
from snowman.letters import folded_letters
from snowman.text import DASH
from snowman.vocabulary.entry import Entry

_MOST_REMARKS = 4  # Each one doubles the ways to write an entry.
_MOST_WORDS = 16

_NOT_A_WORD = "is not a known word, so it is left out"
_WRITE_IT_OUT = "write each form out in full"
_ELIDED_PLURAL = re.compile(r"(?i)^l['\u2019](?=\w+[sx]$)")  # Not "l'amis".


class Alternatives:
    """Works out the words of one list's entries, and keeps notes for the teacher."""

    def __init__(self, entries: list[Entry]) -> None:
        self.language = ListLanguage(entry.word for entry in entries)
        self.notes: list[tuple[str, str]] = []  # Each with its entry, as listed.

    def to_spell(self, entry: Entry) -> list[str]:
        """The words to spell, without any remark: "accident(ally)" gives two."""
        if entry.is_quoted or entry.word.isalpha():
            return [entry.word]
        text = REMARK.sub("", shorthand.with_tidy_brackets(entry.word))
        return self._capped(self._words(text, entry), entry) or [entry.word]

    def answers(self, entry: Entry) -> tuple[str, ...]:
        """Each way to give an entry, with its remarks or without, the whole first."""
        if entry.is_quoted or entry.word.isalpha():
            return (entry.word,)
        texts = _with_and_without_remarks(shorthand.with_tidy_brackets(entry.word))
        found = (self._capped(self._words(text, entry), entry) for text in texts)
        return (entry.word, *(word for words in found for word in words))

    def _capped(self, words: Iterable[str], entry: Entry) -> list[str]:
        """The first few words, each once."""
        tidied = (" ".join(word.split()) for word in words)
        found = [word for word in dict.fromkeys(tidied) if folded_letters(word)]
        if len(found) > _MOST_WORDS:
            self._note(entry, f"too many alternatives; only {_MOST_WORDS} are taught")
        return found[:_MOST_WORDS]

    def _words(self, text: str, entry: Entry) -> Iterator[str]:
        """The words of a text that has no remarks."""
        for odd in shorthand.ODD_ENDING.findall(text):
            if not re.fullmatch(DASH, odd):  # A dash alone says that nothing is added.
                self._note(entry, f'"{odd}" is left out; {_WRITE_IT_OUT}')
        text = shorthand.without_odd_endings(text).strip()
        text = shorthand.WORDS_IN_A_ROW.sub(self._with_dashes, text)
        for item in phrases.between_ors(text):
            for part in phrases.between_commas(item):
                bracketed = shorthand.with_endings_in_brackets(part)
                for side in phrases.between_slashes(bracketed):
                    yield from self._phrases(side, entry)

    def _with_dashes(self, row: re.Match[str]) -> str:
        """Some words in a row, with a dash before each ending: "tall/-er/-est"."""
        text, *rest = re.split(f"({LETTERS})", row[0])[1:]
        stem = text
        for mark, piece in zip(rest[::2], rest[1::2], strict=False):
            # A comma parts whole words far more often than a slash does.
            may_be = "/" in mark or endings.is_usual_ending(stem.lower(), piece)
            if may_be and self._is_ending(stem, piece):
                text += f"{mark}-{piece}"
            else:
                text += mark + piece
                stem = piece
        return text

    def _phrases(self, text: str, entry: Entry) -> list[str]:
        """The words of a text whose alternatives are in brackets or between slashes."""
        words = text.split()
        choices = [self._choices(word, entry) for word in words]
        found = phrases.in_step(choices)
        counts = {len(each) for each in choices} - {1}
        has_article = len(words) > 1 and phrases.is_an_article(words[0])
        if has_article and len(words) == 2:
            # The article might have to change with the ending: "un vendeur(euse)".
            return found[:1] + choices[1][1:]
        if len(counts) > 1 or (counts and has_article):
            doubt = "it is not clear which of its words go together"
            self._note(entry, f"{doubt}, so only the first are taught; {_WRITE_IT_OUT}")
            return found[:1]
        return found

    def _choices(self, word: str, entry: Entry) -> list[str]:
        """Each way to write one word, which may have slashes and brackets in it."""
        found = []
        for piece in shorthand.SLASH.split(word):
            if match := shorthand.STEM_AND_ENDINGS.search(piece):
                found += self._with_endings(piece, match, entry)
            elif "(" in piece:
                found += self._real_ones(shorthand.fillings(piece), entry)
            else:
                found.append(piece)
        return found

    def _with_endings(self, word: str, match: re.Match[str], entry: Entry) -> list[str]:
        """A word without the endings in its bracket, and then with each of them."""
        bare = without_brackets(word)
        before, stem = _split_off_stem(filled_in(word[: match.start()]) + match[1])
        after = filled_in(word[match.end() :])
        in_the_bracket = match[2].split("|")
        if words := self._completions(stem, in_the_bracket, entry):
            return [before + each + after for each in words]
        made = [
            each and before + each + after
            for ending in in_the_bracket
            for each in self._with_ending(stem, ending, entry)
        ]
        if not _ELIDED_PLURAL.match(bare):
            made = [_ELIDED_PLURAL.sub("", each) for each in made]
        return [bare, *made]

    def _is_ending(self, stem: str, letters: str) -> bool:
        return endings.is_ending(stem, letters, self.language)

    def _completions(self, start: str, ends: list[str], entry: Entry) -> list[str]:
        """The words that some endings make of a start that is no word by itself."""
        if words := endings.completions(start, ends, self.language):
            self._note(entry, f'"{start}" {_NOT_A_WORD}')
        return words

    def _with_ending(self, stem: str, ending: str, entry: Entry) -> list[str]:
        """The one word that an ending makes, which is "" if there is doubt."""
        word, note = endings.joined(stem, ending, self.language)
        if note:
            self._note(entry, note)
        return [word]

    def _real_ones(self, words: list[str], entry: Entry) -> list[str]:
        """The ways to fill a bracket inside a word, with "" for any that is no word."""
        made_up = endings.made_up_words(words, self.language)
        for word in made_up:
            self._note(entry, f'"{word}" {_NOT_A_WORD}')
        return ["" if word in made_up else word for word in words]

    def _note(self, entry: Entry, text: str) -> None:
        self.notes.append((entry.word, f'"{entry.word}": {text}'))


def _split_off_stem(text: str) -> tuple[str, str]:
    """What comes before a text's last letters, and those letters: "l'" and "ami"."""
    before = re.sub(f"{LETTERS}$", "", text)
    return before, text.removeprefix(before)


def _with_and_without_remarks(text: str) -> Iterable[str]:
    """Each way to keep or drop the remarks: "to take" and "to take a photo"."""
    pieces = REMARK.split(text, maxsplit=_MOST_REMARKS)
    choices = [("", f" {each}") if n % 2 else (each,) for n, each in enumerate(pieces)]
    return map("".join, product(*choices))
