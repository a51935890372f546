"""What a lesson says around its rounds. A name in braces is filled in with `format`."""

from snowman.asking import Question
from snowman.game import Game
from snowman.options import Options
from snowman.round import Round
from snowman.terminal.keyboard import has_keyboard
from snowman.text import counted, wrapped
from snowman.view.display import Color, Message, Messages
from snowman.view.messages import endings, turns
from snowman.vocabulary.course import lessons
from snowman.vocabulary.entry import Entry

HOW_TO_PRACTICE = "Type the word, or one letter. Stuck? Type help."
TRY_SPELLING = "Most of these words have no clue. To learn to spell them, use --spell."
NOTHING_TO_PRACTICE = (
    "You have no slips to practice. Add --theme or --words to learn some new words."
)

NEXT_CHILD_PROMPT = "Press Enter, then call the next child: "
YES_OR_NO_ALOUD = "Type Y for yes, or N for no."
NEW_NAME = "{typed} is a new name. If you meant {known}, start again with that."

_WHO = "Who is spelling?"
_LONGEST_TRACK = 20
_THREE_SNOWMEN = r"""
 *  _|_|_  *  _|_|_  *  _|_|_  *
   \(^v^)/   \(^v^)/   \(^v^)/
 * (  :  ) * (  :  ) * (  :  ) *"""
PARTY = Message(_THREE_SNOWMEN, plain_text="", wraps=False)


def numbered_names(names: list[str], room: int) -> list[str]:
    """Some names side by side, each after its number."""
    numbered = [f"{number} {name}" for number, name in enumerate(names, start=1)]
    return wrapped(numbered, room, gap="   ")


def who_is_there(known: list[str], room: int, on_enter: str | None) -> list[str]:
    """The names to choose from, and how to choose."""
    what = "your number or your name" if known else "your name"
    without = " For no name, just press Enter." if on_enter == "" else ""
    return [*numbered_names(known, room), f"Type {what}.{without}"]


def who_prompt(on_enter: str | None) -> str:
    """What asks for a name, and says whose name Enter stands for."""
    return f"{_WHO} (Enter for {on_enter}): " if on_enter else f"{_WHO} "


def who_is_there_aloud(known: list[str]) -> list[str]:
    """The same question, as the voice asks it of a child who cannot read yet."""
    own_name = "Or type your name." if known else "Type your name."
    return [_WHO, *_numbers_aloud(known), own_name, "Then press Enter."]


def are_you(known: str) -> Question:
    """The question for a child whose name is nearly a known one."""
    advice = f"Type y if you are {known}, or n if you are someone else."
    return Question(
        f"Are you {known}? (y/n): ", advice, aloud=f"Are you {known}? {YES_OR_NO_ALOUD}"
    )


def which_one(name: str, choices: list[str]) -> Question:
    """The question for a child whose name is the start of several."""
    which = f"Which {name} are you?"
    advice = f"Type your number, from 1 to {len(choices)}."
    aloud = " ".join([which, *_numbers_aloud(choices)])
    return Question(f"{which} (1 to {len(choices)}): ", advice, aloud=aloud)


def _numbers_aloud(names: list[str]) -> list[str]:
    return [f"{name}, type {number}." for number, name in enumerate(names, start=1)]


def lesson_heading(options: Options) -> Messages:
    """For a lesson of the course: the line that names it."""
    if not (options.grade and options.lesson):
        return []
    lesson = lessons(options.grade)[options.lesson - 1]
    name = f"Grade {lesson.grade}, lesson {lesson.number}: {lesson.title}"
    return [Message(name, Color.HEADING)]


def greeting(name: str) -> str:
    """Hello, by name if there is one."""
    return f"Hello, {name}!" if name else "Hello!"


def goal(to_learn: int, *, starts_over: bool) -> str:
    """How many words the lesson will teach."""
    if starts_over:
        return "You have learned them all already! Let's start over."
    return f"You have {counted(to_learn, 'word', 'words')} to learn."


def how_to_spell(*, has_voice: bool) -> str:
    """The line that tells the child what to do with each word."""
    if has_voice:
        return "Listen to each word, and spell it. Press Enter to hear it again."
    return "Look at each word, cover it, and then spell it. Stuck? Type help."


def tries_left(game: Game) -> Message:
    """How many tries at spelling are left. A script gets the plain game's line."""
    if not has_keyboard():
        return turns.remaining(game)
    return Message(f"Tries left: {game.remaining}", Color.BOARD)


def spelled(played: Round) -> Message:
    """The line after a right try. It hides a slip's word, which will come back."""
    word, is_slip = played.entry.word, played.score.is_slip
    if not has_keyboard():  # Scripts look for "You win" in any case.
        more = "You saved him." if is_slip else endings.secret(word)
        return endings.win(played, more)
    if is_slip:
        return Message("Now you have it, and you saved him.")
    return Message(f'You win! You spelled "{word}" on the first try.', Color.WIN)


def learned(count: int, goal: int, *, slipped: bool) -> Message:
    """The count of words learned."""
    end = " This word will come back." if slipped else ""
    return with_track(f"Learned {count} of {goal}", count, goal, end)


def with_track(start: str, count: int, goal: int, end: str) -> Message:
    """A line with a track in its middle, which has a star for each step taken."""
    steps = min(goal, _LONGEST_TRACK)
    track = ("*" * (count * steps // goal)).ljust(steps, ".")
    return Message(f"{start} [{track}]{end}", plain_text=f"{start}.{end}")


def words_to_try_again(slips: list[Entry]) -> Messages:
    """The line that names any slips, for a child who leaves early."""
    words = ", ".join(entry.word for entry in slips)
    return [f"Words to try again: {words}"] if slips else []


def all_learned(goal: int, skill: str) -> Message:
    """The end of a lesson, in which the child has come to "know" or to spell words."""
    words = "your word" if goal == 1 else f"all {goal} words"
    return Message(f"All learned! You {skill} {words}. Well done!", Color.WIN)
