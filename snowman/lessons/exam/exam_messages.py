"""What is said around the test."""

from datetime import date

from snowman.asking import Question
from snowman.lessons.messages import PARTY
from snowman.options import Options
from snowman.record.papers import Paper
from snowman.text import counted, shortened
from snowman.view.display import Color, Message, Messages
from snowman.vocabulary.entry import LONGEST_WORD, word_key

_LONGEST_TITLE = 60

NEEDS_A_NAME = "A test needs your name, so that your score is yours."
CANNOT_HEAR = "If you cannot hear the voice, ask a grown-up to check the sound."
YES_OR_NO = "Type y to start the test, or n to go back."
READY_ALOUD = "Are you ready for your test? Type Y for yes, and press Enter."
TAKEN_ALREADY = "You have taken this test today."

HOW_TO_GO_BACK = "To change your last answer, type /back"
TAKEN_BACK = "Your last answer is taken back. Have another go at it."
NOTHING_TO_TAKE_BACK = "There is no answer to take back. Type this word."
HAND_IN = Question(
    "Hand in your test? (Enter, or /back for the last word): ",
    advice="Press Enter to hand it in, or type /back to change your last word.",
    default="y",
    aloud="That was the last word. Press Enter to hand in your test.",
)

MORE_PROMPT = "Press Enter to see more: "
PUT_AWAY_PROMPT = "Press Enter to put your paper away: "

WILL_NOT_BE_SAVED = "This test will not be saved, so write the score down at the end."
WAS_NOT_SAVED = "This test is not saved. Please show the score to a grown-up."
SOME_NOT_SAVED = "Your last answers are not saved, so the test will go on from there."
GO_ON_LATER = "Your answers are saved. You can go on with the test today."
WAS_ERASED = "This paper has been erased, so next time the test will start over."
PAST_MIDNIGHT = "It is a new day now, so next time the test will start over."
VOICE_FAILED = (
    "the test has stopped because the voice failed, and this word is not counted; "
    "mend the voice or leave out --aloud, and start the test again today"
)


def ready(name: str, title: str, day: date, *, is_aloud: bool) -> Question:
    """The question that a child answers before her test begins. Enter repeats it."""
    who = f", {name}" if name else ""
    start = f"Ready for the test on {shortened(title, _LONGEST_TITLE)}{who}?"
    heard = f" Did you hear {'your name' if name else 'the voice'}?" if is_aloud else ""
    return Question(f"{start} Today is {day}.{heard} (y/n): ", YES_OR_NO, "again")


def place(number: int, total: int) -> str:
    """Which word of the test this is."""
    return f"Word {number} of {total}"


def size(answered: int, total: int) -> str:
    """How many words there are, or how many are left for a child who comes back."""
    if answered:
        return (
            f"Let's go on. You have {counted(total - answered, 'word', 'words')} left."
        )
    return f"This test has {counted(total, 'word', 'words')}. Take your time."


def how_to_take_it(options: Options) -> str:
    """Where the words come from: the voice, or a grown-up."""
    if options.aloud:
        return "Listen, and spell each word. Press Enter to hear it again."
    where = "the same command with --list added"
    if options.grade:
        where = (
            f"snowman --test --grade {options.grade} --lesson {options.lesson} --list"
        )
    return (
        "A grown-up will read each word to you.\n"
        f"Grown-up: add --aloud for a voice, or get the words from\n  {where}"
    )


def score_aloud(paper: Paper) -> str:
    """The score, as the voice says it."""
    return f"You finished the test. You got {paper.score} out of {len(paper.words)}."


def result(paper: Paper, *, shows_words: bool) -> Messages:
    """A cheer, the score, and each missed word beside what the child wrote."""
    missed = paper.missed
    lines: Messages = [
        PARTY,
        "You finished the test. Well done!" if missed else "Every word is right! Wow!",
        Message(f"Score: {paper.score} of {len(paper.words)}", Color.HEADING),
    ]
    if missed and shows_words:
        lines.append("Next time, we can practice:")
        for word in missed:
            written = shortened(paper.answers[word_key(word)].written, LONGEST_WORD)
            remark = f"you wrote: {written}" if written else "skipped"
            lines.append(f"  {word}  ({remark})")
    return lines
