"""What the plain game blanks in the clue of "baby(ies)". It loads no dictionary."""

from snowman.language import endings, phrases
from snowman.language.alternatives import Alternatives
from snowman.language.joins import LANGUAGES, ways_to_join
from snowman.vocabulary.entry import Entry

_SHORT_WORD = 3


class PossibleWords(Alternatives):
    """Every word that an entry might stand for, real or not."""

    def _is_ending(self, stem: str, letters: str) -> bool:
        is_usual = endings.is_usual_ending(stem.lower(), letters.lower())
        return is_usual and len(stem) >= _SHORT_WORD

    def _completions(self, start: str, ends: list[str], entry: Entry) -> list[str]:
        return []

    def _with_ending(self, stem: str, ending: str, entry: Entry) -> list[str]:
        letters = ending.removeprefix("-")
        ways = (ways_to_join(stem, letters, language) for language in LANGUAGES)
        return list(dict.fromkeys(word for words in ways for word in words))

    def _real_ones(self, words: list[str], entry: Entry) -> list[str]:
        return words

    def _phrases(self, text: str, entry: Entry) -> list[str]:
        choices = [self._choices(word, entry) for word in text.split()]
        if len(choices) == 2 and phrases.is_an_article(choices[0][0]):
            return phrases.in_step(choices) + choices[1][1:]
        return phrases.in_step(choices)
