"""What is said before and after the test."""

from snowman.lessons.messages import PARTY
from snowman.options import Options
from snowman.record.scores import Paper
from snowman.text import counted, shortened
from snowman.view.display import Color, Message, Messages
from snowman.vocabulary.entry import LONGEST_WORD, Entry

TAKEN_ALREADY = "You have taken this test today. Here is how it went."
WILL_NOT_BE_SAVED = "This test will not be saved, so write the score down at the end."
WAS_NOT_SAVED = "This test is not saved. Please show the score to a grown-up."
GO_ON_LATER = "Your answers are saved. You can go on with the test today."
VOICE_FAILED = (
    "the test has stopped because the voice failed, and this word is not counted; "
    "mend the voice or leave out --aloud, and start the test again today"
)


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


def result(paper: Paper, words: list[Entry]) -> Messages:
    """A cheer, the score, and each missed word beside what the child wrote."""
    missed = [entry for entry in words if not paper.answers[entry.key].is_right]
    lines: Messages = [
        PARTY,
        "You finished the test. Well done!" if missed else "Every word is right! Wow!",
        Message(f"Score: {paper.score} of {len(words)}", Color.HEADING),
    ]
    if missed:
        lines.append("Next time, we can practice:")
    for entry in missed:
        written = shortened(paper.answers[entry.key].written, LONGEST_WORD)
        remark = f"you wrote: {written}" if written else "skipped"
        lines.append(f"  {entry.word}  ({remark})")
    return lines
