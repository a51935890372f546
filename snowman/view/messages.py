"""What the game says to the player."""

from snowman.game import Game, Outcome
from snowman.letters import fold, folded_letters, places
from snowman.text import counted

WELCOME = "Let's play Snowman! Guess the word before he melts. Stuck? Type help."
GOODBYE = "Thanks for playing!"

# Each line fits in 40 columns.
COMMANDS = """\
Type a letter to guess it, or:
  hint        fill in one letter
  clue        read a clue to the word
  solve WORD  guess the whole word
  letters     show the letters played
  left        show the misses left
  help or ?   show this list
  quit, exit  show the word and stop
Hints and clues never melt him."""

_ENTER_A_LETTER = "Please enter a letter, or type help to see what else you can do."
_OTHER_ALPHABET = "The word uses another alphabet. Check your keyboard and try again."


def after_guess(game: Game, typed: str, outcome: Outcome) -> str:
    """What came of guessing a letter."""
    if outcome is Outcome.NOT_A_LETTER:
        return _ENTER_A_LETTER
    if outcome is Outcome.OTHER_ALPHABET:
        return _OTHER_ALPHABET
    letter = fold(places(typed)[0])
    if outcome is Outcome.REPEATED:
        return f'You already played "{letter}". Try another letter.'
    if outcome is Outcome.MISS:
        return f'There is no "{letter}". {_melting(game)}'
    return f"Yes! {_found(game, letter)}"


def after_solve(game: Game, answer: str, outcome: Outcome) -> str:
    """What came of naming the whole word. The answer may be huge: never repeat it."""
    if not answer:
        return "Type solve and then your answer, like this: solve carrot"
    if outcome is Outcome.OTHER_ALPHABET:
        return _OTHER_ALPHABET
    if outcome is Outcome.REPEATED:
        return "You already tried that answer."
    if outcome is Outcome.WRONG_LENGTH:
        length = counted(game.length, "letter", "letters")
        return f"That does not fit: the word has {length}. Try again."
    if outcome is Outcome.MISS:
        return f"That is not the word. {_melting(game)}"
    return "Yes, that's it!"


def after_hint(game: Game, letter: str) -> str:
    """Which letter a hint filled in."""
    return f"Hint: {_found(game, letter)}"


def clue(text: str) -> str:
    """A clue, or the news that there is none."""
    return f"Clue: {text}" if text else "This word has no clue. Try a hint."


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


def _found(game: Game, letter: str) -> str:
    count = folded_letters(game.secret).count(letter)
    times = {1: "once", 2: "twice"}.get(count, f"{count} times")
    return f'The word has "{letter}" {times}.'


def _melting(game: Game) -> str:
    if game.lost:
        return "The snowman has melted."
    if game.remaining == 1:
        return "Careful: one more miss will melt him!"
    return "The snowman melts a little."
