"""What the voice says."""

from snowman.commands import Action, Command
from snowman.letters import folded_letters
from snowman.round import Round, Step
from snowman.view.clues import blanked_clue
from snowman.view.display import with_blanks_spoken
from snowman.vocabulary.entry import Entry

_ASKING_AGAIN = (Action.COVER, Action.NO_ANSWER, Action.CLUE)


def dictation(entry: Entry) -> str:
    """The word, its clue as written, and the word again."""
    parts = filter(None, [entry.word, entry.clue, entry.word])
    return " ".join(f"{part.rstrip('.')}." for part in parts)


def for_turn(current: Round, result: Command | None) -> str:
    """The text that goes with a turn. Most turns have none."""
    action = result.action if result else None
    if current.rules.is_spelling:
        return dictation(current.entry) if action in _ASKING_AGAIN else ""
    if current.step is Step.DONE:
        return current.entry.word
    if action is Action.CLUE or (action is None and current.rules.clue_in_view):
        clue = blanked_clue(current.entry)
        return with_blanks_spoken(clue) if folded_letters(clue) else ""
    return ""
