"""A round of practice: the plain game, in which every wrong answer is a miss."""

from snowman import commands
from snowman.commands import Result
from snowman.game import Outcome
from snowman.lessons import answers, marking
from snowman.letters import folded_letters
from snowman.round import Round
from snowman.view.display import Display, Messages
from snowman.view.messages import turns
from snowman.view.turn import Reply, Turn
from snowman.vocabulary.entry import Capitals, Entry


class PracticeRound(Round):
    """A round that forgives capitals and accents, and takes any alternative."""

    @property
    def par(self) -> None:
        return None

    @property
    def shown_clue(self) -> str:
        # A clue that would be all blank is a translation, spelled like its word.
        blanked = super().shown_clue
        return blanked if folded_letters(blanked) else self.entry.clue

    def is_right(self, typed: str) -> bool:
        return marking.is_answer(typed, self.entry)

    def answer(self, typed: str) -> Outcome:
        """Play a whole-word answer of any length."""
        if self.is_right(typed):
            return self.game.solve(self.entry.word)
        if typed.lower() in map(str.lower, self.game.mistakes):
            return Outcome.REPEATED
        return self.game.mark_wrong(typed)


class PracticeTurn(Turn):
    """A turn of the plain game, with the last wrong answer in view."""

    def above_the_board(self, display: Display, *, in_place: bool) -> Messages:
        usual = super().above_the_board(display, in_place=in_place)
        return [*usual, answers.you_wrote(self.current.game)]


def play_practice_line(typed: str, current: PracticeRound) -> Result:
    """Play a typed line as an answer, or else as the plain game would."""
    is_a_word = commands.is_a_word(typed)
    if is_a_word and answers.is_meant_as_the_word(typed, current):
        return _answer(current, typed)
    if answer := commands.answer_after_solve(typed):
        return _answer(current, answer)
    if is_a_word and not commands.command_name(typed):
        return _answer(current, typed)
    return commands.play_line(typed, current)


def _answer(current: PracticeRound, typed: str) -> Reply:
    """Mark a try at the word. What is no answer costs nothing."""
    if not answers.can_be_marked(typed):
        return Reply("Type the word, or one letter.")
    if not current.is_right(typed) and marking.is_a_rival(typed, current.entry):
        return Reply(answers.OTHER_WORD)
    outcome = current.answer(typed)
    text = turns.after_an_answer(current, outcome)
    if outcome is not Outcome.HIT:
        return Reply.to_a_try(text + answers.command_reminder(typed), outcome)
    is_exact = _is_spelled_exactly(typed, current.entry)
    spelling = "" if is_exact else turns.how_it_is_spelled(current)
    return Reply.to_a_try(text, outcome, spelling)


def _is_spelled_exactly(typed: str, entry: Entry) -> bool:
    forms = entry.forms
    return any(
        marking.is_exact(typed, form, needs_capitals=Capitals.ALL) for form in forms
    )
