"""The sentences of a round: the usual ones, and simpler ones for a new reader."""

from typing import NamedTuple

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


class Wording(NamedTuple):
    """What the game says. The parts in braces are filled in by `messages`."""

    welcome: str = (
        "Let's play Snowman! Guess the word before he melts. Stuck? Type help."
    )
    commands: str = COMMANDS
    hit: str = 'Yes! The word has "{letter}" {times}.'
    hint: str = 'Hint: The word has "{letter}" {times}.'
    miss: str = 'There is no "{letter}".'
    right_answer: str = "Yes, that's it!"
    wrong_answer: str = "That is not the word."
    melts: str = "The snowman melts a little."
    nearly_melted: str = "Careful: one more miss will melt him!"
    melted: str = "The snowman has melted."
    same_letter: str = 'You already played "{letter}". Try another letter.'
    same_answer: str = "You already tried that answer."
    not_a_letter: str = (
        "Please enter a letter, or type help to see what else you can do."
    )
    like_an_answer: str = (
        "Please enter a letter, or type help. To guess the word, type solve first."
    )
    spelled: str = 'It is spelled "{secret}".'
    not_offered: str = "Pick a letter from the list."
    other_alphabet: str = (
        "The word uses another alphabet. Check your keyboard and try again."
    )
    no_answer: str = "Type solve and then your answer, like this: solve carrot"
    wrong_length: str = "That does not fit: the word has {letters}. Try again."
    no_clue: str = "This word has no clue. Try a hint."
    tally: str = (
        "Won {won}, played {played}, streak {streak}, wins without help {unaided}."
    )


USUAL = Wording()
SIMPLE = Wording(
    welcome="Let's play! Read the clue. Pick a letter.",
    commands="""\
Pick a letter, or type:
  hint        get a letter
  clue        see the clue
  solve WORD  try the word
  letters     see what you picked
  left        see how many are left
  help or ?   see this list
  quit, exit  stop""",
    hit='Yes! "{letter}" is in the word.',
    hint='Hint: "{letter}" is in the word.',
    miss='No "{letter}".',
    right_answer="Yes! You got it!",
    wrong_answer="Not that word.",
    melts="He melts a bit.",
    nearly_melted="Look out! Just one miss left!",
    melted="Oh no! He is all wet.",
    same_letter='You had "{letter}". Pick a new one.',
    same_answer="You had that word. Try a new one.",
    not_a_letter="Please enter a letter, or type help.",
    like_an_answer="Please enter a letter, help, or solve WORD.",
    spelled='We write it "{secret}".',
    other_alphabet="Pick a letter from the list.",
    no_answer="Type solve, then the word.",
    wrong_length="The word has {letters}. Try again.",
    no_clue="No clue this time. Try a hint.",
    tally="Won {won} of {played}. {streak} in a row. {unaided} with no help.",
)
