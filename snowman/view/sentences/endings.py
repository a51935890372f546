"""What is said when a round is over: the verdict, and how things stand."""

from datetime import date

from snowman.game import Game
from snowman.levels import Rules
from snowman.round import Round
from snowman.score import Mark, Score, Tally
from snowman.text import counted
from snowman.view.display import Color, Message, Messages
from snowman.view.drawings import PARTY
from snowman.view.sentences import turns

_TRACK = 20

# Shapes differ as well as colors. None is a letter, or means anything to a chat.
_EMOJI_AND_ASCII = {
    Mark.HIT: ("✅", "+"),
    Mark.MISS: ("❌", "-"),
    Mark.RIGHT_ANSWER: ("🎯", "!"),
    Mark.WRONG_ANSWER: ("❌", "-"),
    Mark.HINT: ("💡", "?"),
    Mark.CLUE: ("📖", "?"),
}


def secret(game: Game) -> str:
    """The word, told to a player who has won, lost or left."""
    return f'The word was "{game.secret}".'


def verdict(played: Round) -> Messages:
    """Whether the round was won, and then its clue."""
    game = played.game
    loss = Message(f"You lose this time. {secret(game)}", Color.LOSS)
    clue = [turns.clue(played)] if game.clue else []
    return ["", _win(game) if game.won else loss, *clue]


def tally(count: Tally, rules: Rules) -> str:
    """How the sitting is going."""
    if rules.for_new_reader:
        return (
            f"Won {count.won} of {count.played}. {count.streak} in a row. "
            f"{count.unaided} with no help."
        )
    return (
        f"Won {count.won}, played {count.played}, streak {count.streak}, "
        f"wins without help {count.unaided}."
    )


def scores(tallies: dict[str, Tally]) -> str:
    """How each of two players is doing."""
    return " ".join(
        f"{name}: won {each.won} of {each.played}." for name, each in tallies.items()
    )


def learned(count: int, goal: int, *, slipped: bool) -> Message:
    """The count of words learned, with a track that has a star for each step."""
    steps = min(goal, _TRACK)
    track = ("*" * (count * steps // goal)).ljust(steps, ".")
    start = f"Learned {count} of {goal}"
    end = " This word will come back." if slipped else ""
    return Message(f"{start} [{track}]{end}", plain_text=f"{start}.{end}")


def slipped_words(words: list[str]) -> str:
    return f"Words to try again: {', '.join(words)}"


def celebration(goal: int) -> Messages:
    """The end of practice."""
    words = "your word" if goal == 1 else f"all {goal} words"
    cheer = Message(f"All learned! You can spell {words}. Well done!", Color.WIN)
    return [Message(PARTY, plain_text="", wraps=False), cheer]


def to_share(day: date, level: str, score: Score, streak: int | None) -> Messages:
    """The daily streak, if there is a record, and a line with a mark for each move."""
    news = "" if streak is None else f"Daily streak: {streak}. "
    start = f"Snowman {day} {level} {'won' if score.won else 'lost'}"
    signs = [_EMOJI_AND_ASCII[mark] for mark in score.marks]
    fancy = f"{start} {''.join(emoji for emoji, _ in signs)}"
    # Spaced out, because a chat would turn two hyphens into a dash.
    plain = " ".join([start, *(sign for _, sign in signs)])
    line = Message(fancy.strip(), plain_text=plain, wraps=False)
    return [f"{news}Here is a line to share:", line]


def _win(game: Game) -> Message:
    helpers = []
    if game.hints_used:
        helpers.append(counted(game.hints_used, "hint", "hints"))
    if game.clue_used:
        helpers.append("the clue")
    with_help = ", with " + " and ".join(helpers) if helpers else ""
    guesses = counted(game.guess_count, "guess", "guesses")
    return Message(f"You win in {guesses}{with_help}! {secret(game)}", Color.WIN)
