"""Every question is asked in one way."""

import pytest
from helpers import WEEK_1, lines_starting, run

# The options, the lines that lead to a question, its start, and its line of advice.
QUESTIONS = {
    "Play again": ([], ["skip"], "Type y"),
    "Choose": ([], ["menu"], "Type a number or a name from the menu."),
    "Which grade": (["--spell", "--no-save"], [], "Type a number from 1 to 5."),
    "Ready": (["{list}", "--test", "--player=Bo"], [], "Type y to start the test"),
    "Are you Ana": (["{list}", "--spell"], ["Anna"], "Type y"),
    "Hand in": (
        ["{list}", "--test", "--player=Bo"],
        ["y", *WEEK_1.split()],
        "Press Enter to hand it in",
    ),
}


@pytest.fixture
def answer(save, sit):
    """Reach a question, type some lines, and give the output from the question on."""

    def answer(question, *typed):
        sit("Ana", ["skip"])
        options, lead_in, _ = QUESTIONS[question]
        arguments = [each.format(list=save(WEEK_1)) for each in options]
        output = run(*arguments, typed=[*lead_in, *typed], keyboard=True).stdout
        return output[output.index(f"\n{question}") :]

    return answer


@pytest.mark.parametrize("typed", ["help", "maybe", "."])
@pytest.mark.parametrize("question", QUESTIONS)
def test_anything_else_gets_one_line_and_the_question_again(answer, question, typed):
    output = answer(question, typed)
    assert len(lines_starting(output, QUESTIONS[question][2])) == 1
    assert len(lines_starting(output, question)) == 2


@pytest.mark.parametrize("typed", ["quit", "/quit", "QUIT"])
@pytest.mark.parametrize("question", QUESTIONS)
def test_quit_leaves_any_question(answer, question, typed):
    assert len(lines_starting(answer(question, typed, "maybe"), question)) == 1


@pytest.mark.parametrize("typed", ["menu", "/menu"])
def test_play_again_takes_the_menu_with_or_without_a_slash(answer, typed):
    assert "\nLevels\n" in answer("Play again", typed)
