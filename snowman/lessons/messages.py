"""What a lesson says around its rounds. A name in braces is filled in with `format`."""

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

WHO_PROMPT = "Who is spelling? "
NEXT_CHILD_PROMPT = "Press Enter, then call the next child: "
MEANT_PROMPT = "Are you {known}? (y/n): "
YES_OR_NO_ALOUD = "Type Y for yes, or N for no."
NEW_NAME = "{typed} is a new name. If you meant {known}, start again with that."

_LONGEST_TRACK = 20
_THREE_SNOWMEN = r"""
 *  _|_|_  *  _|_|_  *  _|_|_  *
   \(^v^)/   \(^v^)/   \(^v^)/
 * (  :  ) * (  :  ) * (  :  ) *"""
PARTY = Message(_THREE_SNOWMEN, plain_text="", wraps=False)


def who_is_there(known: list[str], room: int, *, is_needed: bool) -> list[str]:
    """The names to choose from, and how to choose."""
    numbered = [f"{number} {name}" for number, name in enumerate(known, start=1)]
    names = wrapped(numbered, room, gap="   ")
    what = "your number or your name" if names else "your name"
    without = "" if is_needed else " For no name, just press Enter."
    return [*names, f"Type {what}.{without}"]


def who_is_there_aloud(known: list[str]) -> list[str]:
    """The same question, as the voice asks it of a child who cannot read yet."""
    choices = [f"{name}, type {number}." for number, name in enumerate(known, start=1)]
    own_name = "Or type your name." if known else "Type your name."
    return [WHO_PROMPT.strip(), *choices, own_name, "Then press Enter."]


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
    """The line that begins "You win". It hides a slip's word, which will come back."""
    word, is_slip = played.entry.word, played.score.is_slip
    if not has_keyboard():
        more = "You saved him." if is_slip else endings.secret(word)
        return endings.win(played, more)
    how = "it, and saved him" if is_slip else f'"{word}" on the first try'
    return Message(f"You win! You spelled {how}.", Color.WIN)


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
