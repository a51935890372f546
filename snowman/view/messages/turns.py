"""What is said during a round: the board's lines, and the reply to each try."""

from snowman.game import Game, Outcome
from snowman.letters import (
    accented_letters,
    fold,
    folded_letters,
    guesses_that_find,
    is_letter,
    places,
)
from snowman.round import Round
from snowman.text import counted, is_readable, shortened, wrapped
from snowman.view.display import Color, Message
from snowman.vocabulary.entry import LONGEST_WORD

NO_MENU = "There is no menu in this game."
OTHER_ALPHABET = "The word uses another alphabet. Check your keyboard and try again."
HOW_TO_GUESS = "Type a letter, and press Enter."
_PICK_FROM_THE_TRAY = "Pick a letter from the list."

# What the snowman says after a miss. Each fits above his hat.
_WHEN_WARM = (
    *("Is it warm out here?", "Was that a drip?", "Who let the sun out?"),
    *("That one tickled.", "I can spare a drop.", "Think cold thoughts."),
    *("I am still cool.", "Just a little drip.", "Got any ice?"),
)
_WHEN_DRIPPING = (
    *("My hat feels big.", "Are my feet wet?", "I miss the clouds."),
    *("Hold on to my nose!", "I used to be taller.", "Where are my buttons?"),
    *("My scarf is soggy.", "Is it spring yet?", "I feel a bit slushy."),
)
_WHEN_NEARLY_GONE = (
    *("I believe in you!", "You can do it!", "I can't look!"),
    *("Take your time!", "I can't swim!"),
)


def remaining(game: Game) -> Message:
    """The board's first line."""
    return Message(f"Remaining Incorrect Guesses: {game.remaining}", Color.BOARD)


def letters_guessed(game: Game) -> Message:
    """The board's second line."""
    letters = ", ".join(game.guessed) or "None"
    return Message(f"Letters Guessed: {letters}", Color.LETTERS)


def clue(current: Round) -> str:
    """The line that gives a word's clue, or "" if there is none to show."""
    text = current.shown_clue
    return f"Clue: {text}" if text else ""


def theme(current: Round) -> str:
    """The line that gives a word's theme, or "" if it has none."""
    return f"Theme: {current.entry.theme}" if current.entry.theme else ""


def stuck(room: int) -> list[str]:
    """The rows that tell a new reader about hints."""
    return wrapped(["Stuck?", "Type hint."], room)


def saying(current: Round) -> str:
    """What the snowman says if the last move melted him a little, or else ""."""
    game = current.game
    if not (game.moves and game.is_miss(game.moves[-1])) or game.lost:
        return ""
    sayings: tuple[str, ...] = _WHEN_NEARLY_GONE
    if game.remaining > 1:
        sayings = _WHEN_WARM if game.misses < game.allowance / 2 else _WHEN_DRIPPING
    return sayings[(current.mood + game.misses) % len(sayings)]


def no_clue(current: Round) -> str:
    """The reply to `clue` for a word without one."""
    if current.rules.for_new_reader:
        return "No clue this time. Try a hint."
    return "This word has no clue. Try a hint."


def after_a_hint(current: Round, letter: str) -> str:
    """The reply to `hint`, which names the letter that it filled in."""
    return f"Hint: {_where_it_is(current, letter)}"


def after_a_letter(current: Round, typed: str, outcome: Outcome) -> str:
    """The reply to a line that was played as a letter."""
    letter = fold(places(typed)[0]) if typed else ""
    is_simple = current.rules.for_new_reader
    match outcome:
        case Outcome.HIT:
            return f"Yes! {_where_it_is(current, letter)}"
        case Outcome.MISS if is_simple:
            return f'No "{letter}". {_melting(current)}'
        case Outcome.MISS:
            return f'There is no "{letter}". {_melting(current)}'
        case Outcome.REPEATED if is_simple:
            return f'You had "{letter}". Pick a new one.'
        case Outcome.REPEATED:
            return f'You already played "{letter}". Try another letter.'
        case Outcome.NOT_OFFERED | Outcome.OTHER_ALPHABET:
            return _PICK_FROM_THE_TRAY if is_simple else OTHER_ALPHABET
    if len(folded_letters(typed)) > 1 and is_readable(typed):
        why = _why_it_is_not_the_word(typed, current.game) or "It is not that word."
        return f"{why}\nPlease enter a letter, or type help."
    if is_simple:
        return "Please enter a letter, or type help."
    return "Please enter a letter, or type help to see what else you can do."


def offer_to_try(word: str, *, with_enter: bool) -> str:
    """The reply to a bare word that fits the board, whether it is right or wrong."""
    how = "Press Enter" if with_enter else "Type solve"
    quoted = shortened(word, LONGEST_WORD)
    return f'{how} to try "{quoted}". Or enter a letter, or type help.'


def after_an_answer(current: Round, outcome: Outcome) -> str:
    """The reply to a try at the whole word."""
    length = counted(current.game.length, "letter", "letters")
    is_simple = current.rules.for_new_reader
    match outcome:
        case Outcome.HIT:
            return "Yes! You got it!" if is_simple else "Yes, that's it!"
        case Outcome.MISS if is_simple:
            return f"Not that word. {_melting(current)}"
        case Outcome.MISS:
            return f"That is not the word. {_melting(current)}"
        case Outcome.REPEATED if is_simple:
            return "You had that word. Try a new one."
        case Outcome.REPEATED:
            return "You already tried that answer."
        case Outcome.OTHER_ALPHABET:
            return _PICK_FROM_THE_TRAY if is_simple else OTHER_ALPHABET
    if is_simple:
        return f"The word has {length}. Try again."
    return f"That does not fit: the word has {length}. Try again."


def spelling_if_accents_differ(current: Round, answer: str) -> str:
    """A further line with the word's spelling, or "" if the answer had it."""
    is_same = accented_letters(answer) == accented_letters(current.entry.word)
    return "" if is_same else how_it_is_spelled(current)


def how_it_is_spelled(current: Round) -> str:
    """The sentence that gives the word as it is written."""
    start = "We write it" if current.rules.for_new_reader else "It is spelled"
    return f'{start} "{current.entry.word}".'


def _why_it_is_not_the_word(typed: str, game: Game) -> str:
    """What the board has against a word, or "". It tells nothing that is hidden."""
    letters = folded_letters(typed)
    if len(letters) != game.length:
        return f"That has {len(letters)} letters, but the word has {game.length}."
    board = [
        place and fold(place) for place in game.mask if not place or is_letter(place)
    ]
    for number, (letter, shown) in enumerate(zip(letters, board, strict=True), start=1):
        if shown and letter != shown:
            return f'Letter {number} of the word is "{shown}".'
        if not shown and letter in game.guessed:
            return f'The word has no {"other " if letter in board else ""}"{letter}".'
    return ""


def _where_it_is(current: Round, letter: str) -> str:
    if current.rules.for_new_reader:
        return f'"{letter}" is in the word.'
    count = sum(
        letter in guesses_that_find(each) for each in folded_letters(current.entry.word)
    )
    times = {1: "once", 2: "twice"}.get(count, f"{count} times")
    return f'The word has "{letter}" {times}.'


def _melting(current: Round) -> str:
    """What a miss has done to the snowman."""
    game, is_simple = current.game, current.rules.for_new_reader
    if game.lost:
        return "Oh no! He is all wet." if is_simple else "The snowman has melted."
    if game.remaining > 1:
        return "He melts a bit." if is_simple else "The snowman melts a little."
    if is_simple:
        return "Look out! Just one miss left!"
    if current.has_unseen_clue:
        return "One more miss will melt him! Stuck? Type clue."
    return "Careful: one more miss will melt him!"
