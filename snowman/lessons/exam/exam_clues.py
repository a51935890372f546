"""What the test shows of a word: a clue that gives none of its words away."""

import re
from collections import defaultdict

from snowman.clues import blanked
from snowman.letters import match_key
from snowman.text import BLANK
from snowman.vocabulary.entry import LONGEST_WORD, Entry

_ANOTHER_WORD = "..."
_SHORT_WORD = 3  # It is left inside other words, as "the" is in "they".
_MARK = "\0"  # No clue has a control character.
# The letters beside a mark, but not those of Thai or Chinese, which have no spaces.
_LETTERS = r"(?:[^\W_\u0e00-\u0eff\u2e80-\u9fff]|(?<=\S)['\u2019](?=\w))*"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class ExamClues:
    """A test's words, indexed so that a clue takes no longer in a long test."""

    def __init__(self, words: list[Entry]) -> None:
        self._by_letters: dict[str, list[str]] = defaultdict(list)
        self._sharing_a_clue: dict[tuple[str, str], list[str]] = defaultdict(list)
        for entry in words:
            self._by_letters[match_key(entry.word)].append(entry.word)
            self._sharing_a_clue[entry.listed_as, entry.clue].append(entry.word)

    def shown_clue(self, entry: Entry) -> str:
        """The clue with a blank for its word, and dots for any other of the test."""
        own, clue = {entry.word, *entry.forms}, entry.clue
        # The longest go first, so that "accident" leaves no "ally" behind.
        for word in sorted(own | self._words_in(clue), key=lambda w: (-len(w), w)):
            if word in own:
                clue = blanked(clue, word, BLANK)
            elif len(word) > _SHORT_WORD or not word.isascii():
                clue = blanked(clue, word, _MARK)
            else:
                ending = "(?:e?s|ed|ing)?" if len(word) == _SHORT_WORD else ""
                clue = re.sub(rf"(?i)\b{re.escape(word)}{ending}\b", _MARK, clue)
        return re.sub(f"({_LETTERS}{_MARK})+{_LETTERS}", _ANOTHER_WORD, clue)

    def which_form(self, entry: Entry) -> str:
        """Which form of an entry is wanted, or "" if its clue is enough to tell."""
        forms = self._sharing_a_clue[entry.listed_as, entry.clue]
        if len(forms) < 2 or entry.word not in entry.forms:
            return ""
        index = entry.forms.index(entry.word)
        which = f"the {_ORDINALS[index]}" if index < len(_ORDINALS) else index + 1
        return f"This word has {len(entry.forms)} forms on the list. Spell {which}."

    def _words_in(self, clue: str) -> set[str]:
        """The words of the test whose letters are somewhere in a clue."""
        letters = match_key(clue)
        return {
            word
            for start in range(len(letters))
            for end in range(start + 1, min(start + LONGEST_WORD, len(letters)) + 1)
            for word in self._by_letters.get(letters[start:end], [])
        }
