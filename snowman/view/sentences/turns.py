"""What is said during a round: the prompt, and the reply to each command."""

from snowman.commands import Action, Command, could_be_the_word
from snowman.game import Game, Outcome
from snowman.letters import exact_spelling, finders, fold, folded_letters, places
from snowman.round import Round
from snowman.text import counted
from snowman.view.clues import blanked
from snowman.view.display import Color, Message

PROMPT = "Guess a letter (or hint): "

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

_SIMPLE_COMMANDS = """\
Pick a letter, or type:
  hint        get a letter
  clue        see the clue
  solve WORD  try the word
  letters     see what you picked
  left        see how many are left
  help or ?   see this list
  quit, exit  stop"""

# The usual sentence, and then a simpler one for a new reader.
Wordings = tuple[str, str]

_HINT = ('Hint: The word has "{letter}" {times}.', 'Hint: "{letter}" is in the word.')
_NO_CLUE = ("This word has no clue. Try a hint.", "No clue this time. Try a hint.")
_NO_ANSWER = (
    "Type solve and then your answer, like this: solve carrot",
    "Type solve, then the word.",
)
_LIKE_AN_ANSWER = (
    "Please enter a letter, or type help. To guess the word, type solve first.",
    "Please enter a letter, help, or solve WORD.",
)
_SPELLED = ('It is spelled "{secret}".', 'We write it "{secret}".')
_MELTS = ("The snowman melts a little.", "He melts a bit.")
_LAST_CHANCE = (
    "Careful: one more miss will melt him!",
    "Look out! Just one miss left!",
)
_MELTED = ("The snowman has melted.", "Oh no! He is all wet.")
_OTHER_ALPHABET = (
    "The word uses another alphabet. Check your keyboard and try again.",
    "Pick a letter from the list.",
)
_AFTER_A_GUESS = {
    Outcome.HIT: (
        'Yes! The word has "{letter}" {times}.',
        'Yes! "{letter}" is in the word.',
    ),
    Outcome.MISS: ('There is no "{letter}".', 'No "{letter}".'),
    Outcome.REPEATED: (
        'You already played "{letter}". Try another letter.',
        'You had "{letter}". Pick a new one.',
    ),
    Outcome.NOT_A_LETTER: (
        "Please enter a letter, or type help to see what else you can do.",
        "Please enter a letter, or type help.",
    ),
    Outcome.NOT_OFFERED: ("Pick a letter from the list.",) * 2,
    Outcome.OTHER_ALPHABET: _OTHER_ALPHABET,
}
_AFTER_AN_ANSWER = {
    Outcome.HIT: ("Yes, that's it!", "Yes! You got it!"),
    Outcome.MISS: ("That is not the word.", "Not that word."),
    Outcome.REPEATED: (
        "You already tried that answer.",
        "You had that word. Try a new one.",
    ),
    Outcome.WRONG_LENGTH: (
        "That does not fit: the word has {length}. Try again.",
        "The word has {length}. Try again.",
    ),
    Outcome.OTHER_ALPHABET: _OTHER_ALPHABET,
}


def reply(current: Round, result: Command) -> Message | str:
    """What the game says to a command."""
    game = current.game
    match result.action:
        case Action.LETTERS:
            return letters_guessed(game)
        case Action.LEFT:
            return remaining(game)
        case Action.CLUE if game.clue:
            return clue(current)
    usual, simple = _wordings(current, result)
    text = simple if current.rules.for_new_reader else usual
    if result.outcome is Outcome.MISS:
        text += " " + _melting(game)[current.rules.for_new_reader]
    is_solved = result.action is Action.SOLVE and game.won
    if is_solved and exact_spelling(result.text) != exact_spelling(game.secret):
        text += "\n" + _SPELLED[current.rules.for_new_reader]
    letter = fold(places(result.text)[0]) if result.text else ""
    length = counted(game.length, "letter", "letters")
    times = _times(game, letter)
    return text.format(letter=letter, times=times, length=length, secret=game.secret)


def remaining(game: Game) -> Message:
    """The board's first line."""
    return Message(f"Remaining Incorrect Guesses: {game.remaining}", Color.BOARD)


def letters_guessed(game: Game) -> Message:
    """The board's second line."""
    letters = ", ".join(game.guessed) or "None"
    return Message(f"Letters Guessed: {letters}", Color.LETTERS)


def clue(current: Round) -> str:
    """The line that gives a word's clue, without the word until the round is over."""
    game = current.game
    return f"Clue: {game.clue if game.over else blanked(game.clue, game.secret)}"


def _wordings(current: Round, result: Command) -> Wordings:
    match result:
        case Command(Action.HINT):
            return _HINT
        case Command(Action.CLUE):
            return _NO_CLUE
        case Command(Action.SOLVE, ""):
            return _NO_ANSWER
        case Command(Action.SOLVE, _, Outcome() as outcome):
            return _AFTER_AN_ANSWER[outcome]
        case Command(_, text, Outcome.NOT_A_LETTER) if could_be_the_word(
            text, current.game
        ):
            return _LIKE_AN_ANSWER
        case Command(_, _, Outcome() as outcome):
            return _AFTER_A_GUESS[outcome]
    return COMMANDS, _SIMPLE_COMMANDS


def _times(game: Game, letter: str) -> str:
    count = sum(letter in finders(other) for other in folded_letters(game.secret))
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _melting(game: Game) -> Wordings:
    if game.lost:
        return _MELTED
    return _LAST_CHANCE if game.remaining == 1 else _MELTS
