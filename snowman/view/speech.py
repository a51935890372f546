"""What the voice says."""

from snowman.commands import Action, Command
from snowman.round import Round, Step
from snowman.view.clues import blanked_clue
from snowman.view.display import BLANK

_ASKING_AGAIN = (Action.COVER, Action.NO_ANSWER, Action.CLUE)


def for_turn(current: Round, result: Command | None) -> str:
    """The text that goes with a turn. Most turns have none."""
    word, clue = current.entry.word, current.entry.clue
    if current.rules.is_spelling:
        is_wanted = result is None or result.action in _ASKING_AGAIN
        parts = (part.rstrip(".") for part in (word, clue, word) if part)
        return ". ".join(parts) + "." if is_wanted else ""
    if current.step is Step.DONE:
        return word
    is_asked_for = result is not None and result.action is Action.CLUE
    if is_asked_for or (result is None and current.rules.clue_in_view):
        return blanked_clue(current.entry).replace(BLANK, "blank")
    return ""
