"""What is said during a round: the prompt, and the reply to each command."""

from snowman import marking
from snowman.commands import ACTIONS, ESCAPE, Action, Command, name_of
from snowman.game import Game, Outcome
from snowman.letters import accented_letters, finders, fold, folded_letters, places
from snowman.round import Round, Step
from snowman.text import counted
from snowman.view.clues import blanked_clue
from snowman.view.display import Color, Message

PROMPTS = {
    Step.GUESS: "Guess a letter (or hint): ",
    Step.LOOK: "Press Enter to cover it: ",
    Step.SPELL: "Spell it: ",
    Step.COPY: "Copy it: ",
}

NO_MENU = "There is no menu in this game."
OTHER_ALPHABET = "The word uses another alphabet. Check your keyboard and try again."

# Each line fits in 40 columns.
COMMANDS = """\
Type a letter to guess it, or:
  hint        fill in one letter
  clue        read a clue to the word
  solve WORD  guess the whole word
  letters     show the letters played
  left        show the misses left
  skip        give up on this word
  menu        pick a level or a theme
  help or ?   show this list
  quit, exit  show the word and stop
Hints and clues never melt him."""

_SIMPLE_COMMANDS = """\
Pick a letter, type the word, or:
  hint        get a letter
  clue        see the clue
  solve WORD  try the word
  letters     see what you picked
  left        see how many are left
  skip        get a new word
  menu        pick new words
  help or ?   see this list
  quit, exit  stop"""

# The reply to each action and its outcome. A name in braces is filled in.
_REPLIES: dict[tuple[Action, Outcome | None], str] = {
    (Action.GUESS, Outcome.HIT): 'Yes! The word has "{letter}" {times}.',
    (Action.GUESS, Outcome.MISS): 'There is no "{letter}".',
    (
        Action.GUESS,
        Outcome.REPEATED,
    ): 'You already played "{letter}". Try another letter.',
    (Action.GUESS, Outcome.NOT_A_LETTER): (
        "Please enter a letter, or type help to see what else you can do."
    ),
    (Action.GUESS, Outcome.OTHER_ALPHABET): OTHER_ALPHABET,
    (Action.SOLVE, None): "Type solve and then your answer, like this: solve carrot",
    (Action.SOLVE, Outcome.HIT): "Yes, that's it!",
    (Action.SOLVE, Outcome.MISS): "That is not the word.",
    (Action.SOLVE, Outcome.REPEATED): "You already tried that answer.",
    (Action.SOLVE, Outcome.WRONG_LENGTH): (
        "That does not fit: the word has {length}. Try again."
    ),
    (Action.SOLVE, Outcome.OTHER_ALPHABET): OTHER_ALPHABET,
    (Action.NO_ANSWER, None): "Type the word, or one letter.",
    (Action.OTHER_WORD, None): "That is on the list too, but it is not this one.",
    (Action.HINT, None): 'Hint: The word has "{letter}" {times}.',
    (Action.CLUE, None): "This word has no clue. Try a hint.",
    (Action.SKIP, None): "You skipped this word.",
    (Action.MENU, None): NO_MENU,
    (Action.HELP, None): COMMANDS,
}
_FOR_A_NEW_READER = _REPLIES | {
    (Action.GUESS, Outcome.HIT): 'Yes! "{letter}" is in the word.',
    (Action.GUESS, Outcome.MISS): 'No "{letter}".',
    (Action.GUESS, Outcome.REPEATED): 'You had "{letter}". Pick a new one.',
    (Action.GUESS, Outcome.NOT_A_LETTER): "Please enter a letter, or type help.",
    (Action.GUESS, Outcome.NOT_OFFERED): "Pick a letter from the list.",
    (Action.GUESS, Outcome.OTHER_ALPHABET): "Pick a letter from the list.",
    (Action.SOLVE, None): "Type solve, then the word.",
    (Action.SOLVE, Outcome.HIT): "Yes! You got it!",
    (Action.SOLVE, Outcome.MISS): "Not that word.",
    (Action.SOLVE, Outcome.REPEATED): "You had that word. Try a new one.",
    (Action.SOLVE, Outcome.WRONG_LENGTH): "The word has {length}. Try again.",
    (Action.SOLVE, Outcome.OTHER_ALPHABET): "Pick a letter from the list.",
    (Action.HINT, None): 'Hint: "{letter}" is in the word.',
    (Action.CLUE, None): "No clue this time. Try a hint.",
    (Action.HELP, None): _SIMPLE_COMMANDS,
}
_OTHER_NAMES = {"quit": "exit", "exit": "quit", "help": "?"}


def reply(current: Round, result: Command) -> Message | str:
    """What the game says to a command."""
    game, is_simple = current.game, current.rules.for_new_reader
    match result:
        case Command(Action.LETTERS):
            return letters_guessed(game)
        case Command(Action.LEFT):
            return remaining(game)
        case Command(Action.CLUE) if clue(current):
            return clue(current)
        case Command(Action.GUESS) if current.bare_word:
            return "Please enter a letter, or type help. To try that word, type solve."
        case Command(Action.GUESS, text) if is_simple and len(folded_letters(text)) > 1:
            return "Not that word.\nPlease enter a letter, or type help."
    replies = _FOR_A_NEW_READER if is_simple else _REPLIES
    letter = fold(places(result.text)[0]) if result.text else ""
    length = counted(game.length, "letter", "letters")
    sentence = replies[result.action, result.outcome]
    text = sentence.format(letter=letter, times=_times(game, letter), length=length)
    if result.outcome is Outcome.MISS:
        text += " " + _melting(game, is_simple=is_simple)
    if result.action is Action.SOLVE and game.won:
        return text + _spelling_if_it_differs(result.text, current)
    is_an_answer = result.action in (Action.SOLVE, Action.OTHER_WORD)
    is_a_lesson = current.rules.tests_the_player
    return text + way_out(result.text) if is_an_answer and is_a_lesson else text


def way_out(typed: str) -> str:
    """What to type instead, if a command was taken for an answer."""
    name = name_of(typed)
    other = _OTHER_NAMES.get(name, ESCAPE + name)
    return f'\nIf you meant "{name}", type {other}' if name in ACTIONS else ""


def remaining(game: Game) -> Message:
    """The board's first line."""
    return Message(f"Remaining Incorrect Guesses: {game.remaining}", Color.BOARD)


def letters_guessed(game: Game) -> Message:
    """The board's second line."""
    letters = ", ".join(game.guessed) or "None"
    return Message(f"Letters Guessed: {letters}", Color.LETTERS)


def clue(current: Round) -> str:
    """The line that gives a word's clue, if there is one that can be shown."""
    text = current.entry.clue
    if not current.game.over:
        blanked = blanked_clue(current.entry)
        if folded_letters(blanked) or not current.rules.tests_the_player:
            text = blanked
        elif current.rules.is_spelling and blanked != text:
            return ""  # The clue is just the word. In practice, it is the translation.
    return f"Clue: {text}" if text else ""


def _spelling_if_it_differs(typed: str, current: Round) -> str:
    word = current.entry.word
    if current.rules.tests_the_player:
        capitals = current.rules.needs_capitals
        forms = marking.answers(word)
        is_same = any(
            marking.is_exact(typed, f, needs_capitals=capitals) for f in forms
        )
    else:
        is_same = accented_letters(typed) == accented_letters(word)
    start = "We write it" if current.rules.for_new_reader else "It is spelled"
    return "" if is_same else f'\n{start} "{word}".'


def _times(game: Game, letter: str) -> str:
    count = sum(letter in finders(other) for other in folded_letters(game.secret))
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _melting(game: Game, *, is_simple: bool) -> str:
    if game.lost:
        return "Oh no! He is all wet." if is_simple else "The snowman has melted."
    if game.remaining > 1:
        return "He melts a bit." if is_simple else "The snowman melts a little."
    if is_simple:
        return "Look out! Just one miss left!"
    return "Careful: one more miss will melt him!"
