"""One round of Snowman: its state and its rules, with no input or output."""

from enum import Enum, auto

from snowman.letters import alphabets, fold, folded_letters, is_letter, places, spelling


class Outcome(Enum):
    """What came of a guess. Only HIT and MISS change the game."""

    HIT = auto()
    MISS = auto()
    REPEATED = auto()
    NOT_A_LETTER = auto()
    OTHER_ALPHABET = auto()
    WRONG_LENGTH = auto()


class RoundOverError(Exception):
    """A move was made in a round that is already won or lost."""


class Game:
    """A secret and the moves made so far. All else is worked out from those.

    >>> game = Game("carrot", allowance=7)
    >>> game.guess("r"), game.guess("d")
    (<Outcome.HIT: 1>, <Outcome.MISS: 2>)
    >>> game.guessed, game.remaining
    (('r', 'd'), 6)
    """

    def __init__(self, secret: str, allowance: int, clue: str = "") -> None:
        """Start a round that is lost after `allowance` wrong guesses."""
        self._letters = folded_letters(secret)
        if not self._letters:
            raise ValueError("the secret needs at least one letter")
        if allowance < 1:
            raise ValueError("the allowance must be at least 1")
        self.secret = secret
        self.allowance = allowance
        self.clue = clue
        self.guessed: tuple[str, ...] = ()  # In order of play, hints included.
        self.hints_used = 0
        self.clue_used = False
        self._spelling = spelling(self._letters)
        self._answers: set[str] = set()

    @property
    def length(self) -> int:
        """How many letters the secret has."""
        return len(self._letters)

    @property
    def misses(self) -> int:
        """How many letters and answers were wrong."""
        wrong_letters = set(self.guessed) - set(self._letters)
        wrong_answers = self._answers - {self._spelling}
        return len(wrong_letters) + len(wrong_answers)

    @property
    def remaining(self) -> int:
        """How many more misses lose the round."""
        return self.allowance - self.misses

    @property
    def guess_count(self) -> int:
        """How many letters and answers the player chose, right or wrong."""
        return len(self.guessed) - self.hints_used + len(self._answers)

    @property
    def won(self) -> bool:
        """Whether the secret was solved or all of its letters were played."""
        solved = self._spelling in self._answers
        return solved or set(self._letters) <= set(self.guessed)

    @property
    def lost(self) -> bool:
        """Whether the snowman has melted."""
        return self.remaining == 0

    @property
    def over(self) -> bool:
        """Whether the round is won or lost."""
        return self.won or self.lost

    @property
    def mask(self) -> list[str | None]:
        """Each place in the secret as the player sees it, or None while hidden."""
        shown = self._letters if self.won else self.guessed
        return [
            None if is_letter(place) and fold(place) not in shown else place
            for place in places(self.secret)
        ]

    def guess(self, text: str) -> Outcome:
        """Play one letter."""
        self._require_open_round()
        typed = places(text.strip())
        if len(typed) != 1 or not is_letter(typed[0]):
            return Outcome.NOT_A_LETTER
        letter = fold(typed[0])
        if letter in self.guessed:
            return Outcome.REPEATED
        if not self._uses_alphabet_of([letter]):
            return Outcome.OTHER_ALPHABET
        self.guessed += (letter,)
        return Outcome.HIT if letter in self._letters else Outcome.MISS

    def solve(self, text: str) -> Outcome:
        """Name the whole secret. Only the letters of the answer matter."""
        self._require_open_round()
        letters = folded_letters(text)
        answer = spelling(letters)
        if answer in self._answers:
            return Outcome.REPEATED
        if not self._uses_alphabet_of(letters):
            return Outcome.OTHER_ALPHABET
        if answer != self._spelling and len(letters) != self.length:
            return Outcome.WRONG_LENGTH
        self._answers.add(answer)
        return Outcome.HIT if answer == self._spelling else Outcome.MISS

    def hint(self) -> str:
        """Play and return the rarest hidden letter, the earliest on a tie."""
        self._require_open_round()
        hidden = [letter for letter in self._letters if letter not in self.guessed]
        rarest = min(hidden, key=hidden.count)  # min keeps the first of equals.
        self.guessed += (rarest,)
        self.hints_used += 1
        return rarest

    def ask_clue(self) -> str:
        """Return the clue. It counts as help only if there is one."""
        self._require_open_round()
        self.clue_used = bool(self.clue)
        return self.clue

    def _uses_alphabet_of(self, letters: list[str]) -> bool:
        return alphabets(letters) <= alphabets(self._letters)

    def _require_open_round(self) -> None:
        if self.over:
            raise RoundOverError("the round is over")
