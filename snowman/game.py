"""One round of Snowman: its state and its rules, with no input or output."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from snowman.letters import (
    alphabets,
    fold,
    folded_letters,
    guesses_that_find,
    is_letter,
    match_key,
    places,
)


class Outcome(Enum):
    """What came of a guess. Only HIT and MISS change the game."""

    HIT = auto()
    MISS = auto()
    REPEATED = auto()
    NOT_A_LETTER = auto()
    OTHER_ALPHABET = auto()
    WRONG_LENGTH = auto()
    NOT_OFFERED = auto()


class RoundOverError(Exception):
    """A move was made in a round that is already won or lost."""


class Move(NamedTuple):
    """One thing that the player did."""

    kind: Literal["letter", "answer", "mistake", "hint", "peek", "clue", "skip"]
    text: str = ""  # A mistake as typed; a letter or answer without case or accents.


class Game:
    """A secret and the moves made so far. All else is worked out from those.

    >>> game = Game("carrot", allowance=7)
    >>> game.guess("r"), game.guess("d")
    (<Outcome.HIT: 1>, <Outcome.MISS: 2>)
    >>> game.guessed, game.remaining
    (('r', 'd'), 6)
    """

    def __init__(
        self, secret: str, allowance: int, clue: str = "", *, tray: Sequence[str] = ()
    ) -> None:
        """Start a round that is lost after `allowance` wrong guesses.

        If there is a `tray` of letters to choose from, only those can be misses.
        """
        if not folded_letters(secret):
            raise ValueError("the secret needs at least one letter")
        if allowance < 1:
            raise ValueError("the allowance must be at least 1")
        self.secret = secret
        self.allowance = allowance
        self.clue = clue
        self.tray = tuple(tray)
        self.moves: tuple[Move, ...] = ()  # A tuple, so that a copy is its own game.

    @property
    def length(self) -> int:
        """How many letters the secret has."""
        return len(self._letters)

    @property
    def guessed(self) -> tuple[str, ...]:
        """The letters in the order of play, hinted ones included."""
        return self._played("letter", "hint")

    @property
    def hints_used(self) -> int:
        """How many letters were filled in by a hint."""
        return len(self._played("hint"))

    @property
    def clue_used(self) -> bool:
        """Whether the player asked for the clue, and got one."""
        return Move("clue") in self.moves

    @property
    def guess_count(self) -> int:
        """How many letters and answers the player chose, right or wrong."""
        return len(self._played("letter", "answer", "mistake"))

    @property
    def misses(self) -> int:
        """How many letters and answers were wrong."""
        return sum(self.is_miss(move) for move in self.moves)

    @property
    def mistakes(self) -> tuple[str, ...]:
        """The answers that were marked wrong, as they were typed."""
        return self._played("mistake")

    @property
    def remaining(self) -> int:
        """How many more misses lose the round."""
        if Move("skip") in self.moves:
            return 0
        return max(self.allowance - self.misses, 0)

    @property
    def won(self) -> bool:
        """Whether the secret was solved or all of its letters were played."""
        return match_key(self.secret) in self._played("answer") or not self._hidden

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
        hidden = [] if self.won else self._hidden
        return [
            None if is_letter(place) and fold(place) in hidden else place
            for place in places(self.secret)
        ]

    def is_miss(self, move: Move) -> bool:
        """Whether a move costs a guess."""
        if move.kind == "answer":
            return move.text != match_key(self.secret)
        if move.kind == "letter":
            return move.text not in guesses_that_find(self._letters)
        return move.kind == "mistake"

    def could_be(self, text: str) -> bool:
        """Whether a word fits the board: no move so far rules it out."""
        letters, spelled_out = folded_letters(text), match_key(text)
        if Move("answer", spelled_out) in self.moves:
            return False
        # The second test is for "strasse", which is longer than "Straße".
        return self._uses_alphabet_of(letters) and (
            self._found_in(letters) == self._found_in(self._letters)
            or self._found_in(spelled_out) == self._found_in(match_key(self.secret))
        )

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
        move = Move("letter", letter)
        if self.tray and letter not in self.tray and self.is_miss(move):
            return Outcome.NOT_OFFERED
        return self._play(move)

    def solve(self, text: str) -> Outcome:
        """Name the whole secret. Only the letters of the answer matter.

        A wrong answer of the wrong length is free.
        """
        self._require_open_round()
        letters = folded_letters(text)
        answer = Move("answer", match_key(text))
        if answer in self.moves:
            return Outcome.REPEATED
        if not self._uses_alphabet_of(letters):
            return Outcome.OTHER_ALPHABET
        if self.is_miss(answer) and len(letters) != self.length:
            return Outcome.WRONG_LENGTH
        return self._play(answer)

    def mark_wrong(self, text: str) -> Outcome:
        """Count an answer that a lesson has marked more strictly than `solve` does."""
        self._require_open_round()
        if text in self.mistakes:
            return Outcome.REPEATED
        if not self._uses_alphabet_of(folded_letters(text)):
            return Outcome.OTHER_ALPHABET
        return self._play(Move("mistake", text))

    def hint(self) -> str:
        """Play and return the rarest hidden letter, the earliest on a tie."""
        self._require_open_round()
        hidden = self._hidden
        rarest = min(hidden, key=hidden.count)  # min keeps the first of equals.
        self._play(Move("hint", rarest))
        return rarest

    def ask_clue(self) -> str:
        """Return the clue. It counts as help only if there is one."""
        self._require_open_round()
        if self.clue and not self.clue_used:
            self._play(Move("clue"))
        return self.clue

    def peek(self) -> None:
        """Count another look at the whole word, which is spelling's kind of hint."""
        self._require_open_round()
        self._play(Move("peek"))

    def give_up(self) -> None:
        """Lose the round, unless it is over already."""
        if not self.over:
            self._play(Move("skip"))

    @property
    def _letters(self) -> Sequence[str]:
        return folded_letters(self.secret)

    @property
    def _hidden(self) -> list[str]:
        pairs = zip(self._letters, self._found_in(self._letters), strict=True)
        return [letter for letter, found in pairs if not found]

    def _found_in(self, letters: Sequence[str]) -> list[str | None]:
        """Each of some letters if a guess has found it, and otherwise None."""
        guessed = set(self.guessed)
        return [
            None if guessed.isdisjoint(guesses_that_find(letter)) else letter
            for letter in letters
        ]

    def _played(self, *kinds: str) -> tuple[str, ...]:
        return tuple(move.text for move in self.moves if move.kind in kinds)

    def _play(self, move: Move) -> Outcome:
        self.moves += (move,)
        return Outcome.MISS if self.is_miss(move) else Outcome.HIT

    def _uses_alphabet_of(self, letters: Sequence[str]) -> bool:
        return alphabets(letters) <= alphabets(self._letters)

    def _require_open_round(self) -> None:
        if self.over:
            raise RoundOverError("the round is over")
