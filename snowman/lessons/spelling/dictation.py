"""What the voice says for a word to spell."""

from snowman.vocabulary.entry import Capitals, Entry


def dictation(entry: Entry) -> str:
    """What the voice says: the word, its clue as written, and the word again."""
    # Alone, "read" is always said as "reed", whichever sound the sentence has.
    word = entry.word if entry.is_said_alone else ""
    parts = [part for part in (word, entry.clue, word) if part]
    if entry.needs_capitals is not Capitals.ALL:
        # In a list in capitals, a voice would take "IT" and "US" for initials.
        parts = [part.lower() if part.isupper() else part for part in parts]
    # A voice pauses at the end of a line, and not at a period before a small letter.
    return "\n".join(part if part[-1] in ".!?" else f"{part}." for part in parts)
