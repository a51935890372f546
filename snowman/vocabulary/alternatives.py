"""The words that an entry stands for, such as "colour/color" or "make(ing)".

First every way of writing an ending becomes one: "make(ing)", "equip(ped|ment)".
Then the entry is cut at "or", commas and slashes, and its brackets are filled in.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise, product

from snowman.letters import folded_letters
from snowman.vocabulary.dictionaries import Dictionaries
from snowman.vocabulary.entry import Entry
from snowman.vocabulary.likeness import are_variants

_MOST_REMARKS = 4  # Each one doubles the ways to write an entry.
_MOST_WORDS = 16
_SHORT_WORD = 3
_SAMPLE = 300  # The entries by which a list's language is judged.

_LETTERS = r"[^\W\d_]+"
_DASH = "[-\u2010-\u2014]"
# After a slash, these are taken for endings even without a dash: bueno/a.
_USUAL_ENDINGS = (
    "(?:i?e[sdr]|i?est|ves|ing|i?ly|ally|ful|ness|ment|i[sz]e|re"
    "|[aes]|[ao]s|esa|ve|se|ne|ive|euse|trice|i?ère|enne)"
)
_END = r"(?![\w'\u2019-])"

_ENDINGS_IN_BRACKETS = re.compile(
    rf"(?<=\w)(?:\(| \((?={_DASH}))({_DASH}?{_LETTERS}(?:[,;/] ?{_DASH}?{_LETTERS})*)\)"
)
_LOOSE_ENDINGS = re.compile(
    rf"(?<=\w\w)((?:(?:, | ?/ ?){_DASH}{_LETTERS}{_END})+"  # sportif, -ive
    rf"|(?<=\w\w\w)(?<!sie)(?:/{_USUAL_ENDINGS}{_END})+|/e{_END})"  # Not er/sie/es
)
_STEM_AND_ENDINGS = re.compile(rf"({_LETTERS})\(({_LETTERS}(?:\|{_LETTERS})*)\)(?!\w)")
# The first word would have to change with the ending: "un vendeur(euse)".
_AFTER_AN_ARTICLE = re.compile(
    r"(?i)(?:an?|to|une?|l[ae]s?|el|los|una|der|die|das|eine?) ([^ /]+\([^ /]+\))"
)
_REMARK = re.compile(r"(?:^| )\(([^()]*)\)(?=$|[ ,;/.!?])")


class Alternatives:
    """Works out the words of one list's entries, and keeps notes for the teacher."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self.notes: list[str] = []

    def to_spell(self, entry: Entry) -> list[str]:
        """The words to spell, without any remark: "accident(ally)" gives two."""
        if entry.is_quoted or entry.word.isalpha():
            return [entry.word]
        text = _REMARK.sub("", _with_tidy_brackets(entry.word))
        return self._capped(self._words(text, entry), entry) or [entry.word]

    def answers(self, entry: Entry) -> tuple[str, ...]:
        """Each way to give an entry, with its remarks or without, the whole first."""
        if entry.is_quoted or entry.word.isalpha():
            return (entry.word,)
        texts = _with_and_without_remarks(_with_tidy_brackets(entry.word))
        found = (self._capped(self._words(text, entry), entry) for text in texts)
        return (entry.word, *(word for words in found for word in words))

    def _capped(self, words: Iterable[str], entry: Entry) -> list[str]:
        """The first few words, each once."""
        tidied = (" ".join(word.split()) for word in islice(words, 2 * _MOST_WORDS))
        found = [word for word in dict.fromkeys(tidied) if folded_letters(word)]
        if len(found) > _MOST_WORDS:
            self._note(entry, f"too many alternatives; only {_MOST_WORDS} are taught")
        return found[:_MOST_WORDS]

    def _words(self, text: str, entry: Entry) -> Iterator[str]:
        """The words of a text that has no remarks."""
        for item in _between_ors(text.strip()):
            for part in _between_commas(item):
                yield from self._phrases(part, entry)

    def _phrases(self, text: str, entry: Entry) -> Iterator[str]:
        """The words of a text whose alternatives are in brackets or between slashes."""
        text = _LOOSE_ENDINGS.sub(_in_one_bracket, text)
        if (match := _AFTER_AN_ARTICLE.fullmatch(text)) and text.count("(") == 1:
            stem, *with_endings = self._choices(match[1], entry)
            yield from [text[: match.start(1)] + stem, *with_endings]
            return
        for side in _between_slashes(text):
            choices = [self._choices(word, entry) for word in side.split()]
            if "(" in side:
                yield from _in_step(choices)
            else:
                yield from map(" ".join, product(*choices))

    def _choices(self, word: str, entry: Entry) -> list[str]:
        """Each way to write one word, which may have slashes and brackets in it."""
        found = []
        for piece in re.split(r"(?<!\d)/", word):  # "1/2 cup" is one thing.
            found.append(re.sub(r"\([^()]*\)", "", piece))
            if match := _STEM_AND_ENDINGS.search(piece):
                before, after = piece[: match.start()], piece[match.end() :]
                before, stem = _split_off_stem(_filled_in(before) + match[1])
                for ending in match[2].split("|"):
                    made = self._with_ending(stem, ending, entry)
                    found.append(made and before + made + _filled_in(after))
            elif "(" in piece:
                found.append(_filled_in(piece))
        return found

    def _with_ending(self, stem: str, ending: str, entry: Entry) -> str:
        """The word that an ending makes, or "" if it makes none."""
        if word := self._dictionaries.with_ending(stem, ending):
            return word
        if self._dictionaries.knows(stem):
            remedy = f'so only "{stem}" is taught; write the other word out in full'
            self._note(entry, f'no known word is "{stem}" with "{ending}", {remedy}')
            return ""
        self._note(entry, f'"{stem}" is in no dictionary, so check "{stem}{ending}"')
        return stem + ending

    def _note(self, entry: Entry, text: str) -> None:
        note = f'"{entry.word}": {text}'
        if note not in self.notes[-_MOST_WORDS:]:
            self.notes.append(note)

    @cached_property
    def _dictionaries(self) -> Dictionaries:
        texts = (entry.word.lower() for entry in self._entries[:_SAMPLE])
        without_endings = (_LOOSE_ENDINGS.sub("", text) for text in texts)
        stems = (re.sub(r"\([^()]*\)", "", text) for text in without_endings)
        return Dictionaries(set(re.findall(_LETTERS, " ".join(stems))))


def _in_one_bracket(endings: re.Match[str]) -> str:
    """Some endings as "(ped|ment)", however they were set apart."""
    return f"({'|'.join(re.findall(_LETTERS, endings[1]))})"


def _with_tidy_brackets(text: str) -> str:
    """The text with "equip (-ped, -ment)" as "equip(ped|ment)", and "(e)(s)" as one."""
    return _ENDINGS_IN_BRACKETS.sub(_in_one_bracket, text.replace(")(", ""))


def _filled_in(text: str) -> str:
    """The text with what is in its brackets: "colo(u)r" gives "colour"."""
    return re.sub(r"\(-?([^()]*?)-?\)", r"\1", text)


def _split_off_stem(text: str) -> tuple[str, str]:
    """What comes before a text's last letters, and those letters: "l'" and "ami"."""
    before = re.sub(f"{_LETTERS}$", "", text)
    return before, text.removeprefix(before)


def _in_step(choices: list[list[str]]) -> Iterator[str]:
    """The phrases made of every word's first choice, its second, and so on."""
    for number in range(max(map(len, choices))):
        words = [each[min(number, len(each) - 1)] for each in choices]
        if all(words):
            yield " ".join(words)


def _with_and_without_remarks(text: str) -> Iterable[str]:
    """Each way to keep or drop the remarks: "to take" and "to take a photo"."""
    pieces = _REMARK.split(text, maxsplit=_MOST_REMARKS)
    choices = [("", f" {each}") if n % 2 else (each,) for n, each in enumerate(pieces)]
    return map("".join, product(*choices))


def _between_ors(text: str) -> list[str]:
    """The spellings in "grey or gray". "Trick or treat" stays whole."""
    sides = text.split(" or ")
    return sides if all(are_variants(*pair) for pair in pairwise(sides)) else [text]


def _between_commas(text: str) -> list[str]:
    """The like things in "to like, to love". "No, thank you" stays whole."""
    # An ending stays with its word. One that is no plain ending, as -¨e, is dropped.
    text = re.sub(rf"[,;] {_DASH}(?!{_LETTERS}{_END})[^,;]*", "", text)
    items = re.split(f"[,;] (?!{_DASH})", text)
    stems = [_LOOSE_ENDINGS.sub("", item).strip() for item in items]
    are_alike = len({" " in stem for stem in stems}) == 1
    return items if are_alike and not text.endswith((".", "?", "!")) else [text]


def _between_slashes(text: str) -> list[str]:
    """The phrases between slashes, or the whole text if a side is one short word."""
    sides = re.split(r"(?<!\d)/", text)
    has_short_word = any(side.isalpha() and len(side) <= _SHORT_WORD for side in sides)
    # In "he/she is", the slash is between two words, and not between two phrases.
    return [text] if has_short_word else sides
