"""What the course says and asks."""

from snowman.asking import Question
from snowman.lessons.messages import PARTY, how_to_spell, with_track
from snowman.text import counted
from snowman.view.display import Color, Message, Messages
from snowman.vocabulary.bank import GRADES, LESSONS
from snowman.vocabulary.course import CourseLesson
from snowman.vocabulary.entry import Entry

NEEDS_A_NAME = "Type your number or your name, so that you go on from your own lesson."
WHICH_GRADE = Question(
    "Which grade? (1 to 5, ages 6 to 11): ",
    advice="Type a number from 1 to 5.",
    aloud="Which grade are you in? Type a number from 1 to 5, and press Enter.",
)

TRICKY = "This word is tricky. Learn it by heart."
ANOTHER_WORD_IS_MEANT = (
    "That is a word, but another one is meant. Try again, or type hint."
)

DONE_FOR_TODAY = Message("You have done today's work!", Color.WIN)
GO_ON = Question(
    "Go on? (y, m for menu, Enter to stop): ",
    advice="Type y to go on, or press Enter to stop.",
    default="n",
    aloud="To stop, press Enter. To go on, type Y.",
)

MENU_HELP = "\n  menu        see your map, or move on it"
HOW_TO_CHOOSE = "Type a lesson's number. For another grade, type grade and its number."
WHICH_LESSON = Question(
    "Choose, or Enter to go back: ",
    advice="Type a lesson from 1 to 30, or a grade from grade 1 to grade 5.",
    default="back",
    aloud=f"{HOW_TO_CHOOSE}\nTo go back, press Enter.",
)

_AGE_BEFORE_GRADE_1 = 5


def grades_and_ages() -> Messages:
    """The grades of the course, each with the ages that it is for."""
    ages = {grade: _AGE_BEFORE_GRADE_1 + grade for grade in GRADES}
    rows = [f"  Grade {grade}: ages {age} to {age + 1}" for grade, age in ages.items()]
    return ["Let's find your spelling lessons.", *rows]


def heading(lesson: CourseLesson) -> Message:
    """The line that a lesson opens on."""
    place = f"Grade {lesson.grade}, lesson {lesson.number} of {len(LESSONS)}"
    return Message(f"{place}: {lesson.title}", Color.HEADING)


def rule(lesson: CourseLesson) -> Messages:
    """A lesson's rule, and a warning if it has words that break the rule."""
    warning = "A tricky word may not fit this rule. We learn those by heart."
    return [lesson.rule, warning] if lesson.tricky_words else [lesson.rule]


def reminder_of_the_rule(lesson: CourseLesson) -> str:
    """The rule again, after a wrong try."""
    return f"Tip: {lesson.rule}"


def another_word(written: Entry) -> str:
    """The sentence of a sound-alike that the child wrote for the word."""
    return f'"{written.word}" is another word: {written.clue}'


def next_up(lesson: CourseLesson) -> str:
    """The line that names the lesson which `Go on` would start."""
    return f"Next is {_named(lesson)}"


def where_she_is(lesson: CourseLesson) -> str:
    """The line under the menu's map."""
    return f"You are at {_named(lesson)}"


def offer_of(easier: CourseLesson) -> str:
    """The offer of the grade below, after a lesson that was mostly slips."""
    return f"Too hard? Type e for easier grade {easier.grade}."


def end_of_a_grade(grade: int) -> Messages:
    """The cheer for a child who has come to the end of a grade."""
    if grade + 1 in GRADES:
        cheer = f"Hooray! You have reached the end of grade {grade}!"
        return [Message(cheer, Color.WIN)]
    return [PARTY, Message("You have reached the end of the course!", Color.WIN)]


def review(count: int) -> Message:
    """The line that a review opens on. It never says how many more words are due."""
    words = "this word" if count == 1 else f"these {count} words"
    return Message(f"Review: can you still spell {words}?", Color.HEADING)


def how_to_review(*, has_voice: bool) -> str:
    """The line that tells the child what to do with each word of a review."""
    if has_voice:
        return how_to_spell(has_voice=True)
    return "Spell the word that fits the sentence. Stuck? Type hint."


def reviewed(count: int, goal: int, *, slipped: bool) -> Message:
    """How far a review has got."""
    more = " This word will come back another day." if slipped else ""
    return with_track(f"Done {count} of {goal}", count, goal, more)


def after_a_review(count: int, goal: int) -> Message:
    """The end of a review. A count of none would be no news to give a child."""
    if not count:
        return Message("Good work! Each try helps a word to stick.", Color.WIN)
    words = counted(count, "word", "words")
    if count == goal > 1:
        words = f"all {words}"
    return Message(f"You got {words} right. Well done!", Color.WIN)


def _named(lesson: CourseLesson) -> str:
    return f"grade {lesson.grade}, lesson {lesson.number}: {lesson.title}"
