"""Which sentence the game says, and what goes in it."""

import re

from snowman.game import Game, Outcome
from snowman.letters import (
    exact_spelling,
    finders,
    fold,
    folded_letters,
    places,
    spelling,
)
from snowman.text import counted
from snowman.view.look import BLANK
from snowman.view.wording import Wording

GOODBYE = "Thanks for playing!"


def after_guess(game: Game, typed: str, outcome: Outcome, wording: Wording) -> str:
    """What came of guessing a letter."""
    if outcome is Outcome.NOT_A_LETTER:
        # Only its length is looked at, so the reply cannot say whether it is right.
        fits = len(folded_letters(typed)) == game.length
        fits = fits or len(spelling(typed)) == len(spelling(game.secret))
        return wording.like_an_answer if fits else wording.not_a_letter
    if outcome is Outcome.OTHER_ALPHABET:
        return wording.other_alphabet
    if outcome is Outcome.NOT_OFFERED:
        return wording.not_offered
    letter = fold(places(typed)[0])
    if outcome is Outcome.REPEATED:
        return wording.same_letter.format(letter=letter)
    if outcome is Outcome.MISS:
        return f"{wording.miss.format(letter=letter)} {_melting(game, wording)}"
    return wording.hit.format(letter=letter, times=_times(game, letter))


def after_solve(game: Game, answer: str, outcome: Outcome, wording: Wording) -> str:
    """What came of naming the whole word. The answer may be huge: never repeat it."""
    if not answer:
        return wording.no_answer
    if outcome is Outcome.OTHER_ALPHABET:
        return wording.other_alphabet
    if outcome is Outcome.REPEATED:
        return wording.same_answer
    if outcome is Outcome.WRONG_LENGTH:
        letters = counted(game.length, "letter", "letters")
        return wording.wrong_length.format(letters=letters)
    if outcome is Outcome.MISS:
        return f"{wording.wrong_answer} {_melting(game, wording)}"
    if exact_spelling(answer) != exact_spelling(game.secret):
        return f"{wording.right_answer}\n{wording.spelled.format(secret=game.secret)}"
    return wording.right_answer


def after_hint(game: Game, letter: str, wording: Wording) -> str:
    """Which letter a hint filled in."""
    return wording.hint.format(letter=letter, times=_times(game, letter))


def clue(game: Game) -> str:
    """The line that gives a word's clue, without the word until the round is over."""
    return f"Clue: {game.clue if game.over else _blanked(game.clue, game.secret)}"


def secret(game: Game) -> str:
    """The secret, told at the end of a round."""
    return f'The word was "{game.secret}".'


def ending(game: Game) -> str:
    """The message for a round that is won or lost."""
    if game.lost:
        return f"You lose this time. {secret(game)}"
    helpers = []
    if game.hints_used:
        helpers.append(counted(game.hints_used, "hint", "hints"))
    if game.clue_used:
        helpers.append("the clue")
    with_help = ", with " + " and ".join(helpers) if helpers else ""
    guesses = counted(game.guess_count, "guess", "guesses")
    return f"You win in {guesses}{with_help}! {secret(game)}"


def _blanked(text: str, word: str) -> str:
    """The text with a blank wherever it has the word, as `solve` would take it."""
    shown = places(text)
    keys = [spelling(place) or " " for place in shown]
    place_of = [number for number, key in enumerate(keys) for _ in key]
    matches = re.finditer(_pattern(spelling(word)), "".join(keys))
    for match in reversed(list(matches)):
        shown[place_of[match.start()] : place_of[match.end() - 1] + 1] = [BLANK]
    return "".join(shown)


def _pattern(spelled: str) -> str:
    """A short word is left inside others, where "import___" would give "ant" away."""
    # Spaces and hyphens may come and go: "sun-flower", "icecream".
    whole_word = r"\b" + " *".join(map(re.escape, spelled)) + r"\b"
    if len(spelled) > 3 or not spelled.isascii():
        return f"{whole_word}|{re.escape(spelled)}"
    return rf"{whole_word}|\b{spelled}" if len(spelled) == 3 else whole_word


def _times(game: Game, letter: str) -> str:
    count = sum(letter in finders(other) for other in folded_letters(game.secret))
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _melting(game: Game, wording: Wording) -> str:
    if game.lost:
        return wording.melted
    return wording.nearly_melted if game.remaining == 1 else wording.melts
