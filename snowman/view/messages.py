"""Which sentence the game says, and what goes in it."""

import re

from snowman.game import Game, Outcome
from snowman.letters import (
    exact_spelling,
    finders,
    fold,
    folded_letters,
    is_letter,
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
    """The text with a blank wherever it has the word, whatever its case or accents."""
    shown = places(text)
    # One character for each place, so that a match's span is a span of places.
    keys, wanted = ("".join(map(_key, places(each))) for each in (text, word))
    pattern = re.escape(wanted.strip()).replace(r"\ ", " *")
    if len(wanted) < 3 and wanted.isascii():
        pattern = rf"\b{pattern}\b"  # Or "a" would be cut out of every other word.
    for match in reversed(list(re.finditer(pattern, keys))):
        shown[match.start() : match.end()] = [BLANK]
    return "".join(shown)


def _key(place: str) -> str:
    return fold(place)[0] if is_letter(place) else " "


def _times(game: Game, letter: str) -> str:
    count = sum(letter in finders(other) for other in folded_letters(game.secret))
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _melting(game: Game, wording: Wording) -> str:
    if game.lost:
        return wording.melted
    return wording.nearly_melted if game.remaining == 1 else wording.melts
