"""What is said when a round is over: the verdict, and how things stand."""

from snowman.levels import Rules
from snowman.round import Round
from snowman.score import Mark, Score, Tally
from snowman.text import counted
from snowman.view.display import Color, Message, Messages
from snowman.view.sentences import turns


def secret(word: str) -> str:
    """The word, told to a player who has won, lost or left."""
    return f'The word was "{word}".'


def verdict(played: Round) -> Messages:
    """Whether the round was won, and then its par and its clue."""
    word = secret(played.entry.word)
    loss = Message(f"You lose this time. {word}", Color.LOSS)
    details = [_par(played.score, played.rules), turns.clue(played)]
    return ["", win(played, word) if played.game.won else loss, *filter(None, details)]


def tally(count: Tally, rules: Rules) -> str:
    """How the sitting is going."""
    if not rules.for_new_reader:
        return (
            f"Won {count.won}, played {count.played}, streak {count.streak}, "
            f"wins without help {count.unaided}."
        )
    if not count.won:
        return "You can save the next snowman!"
    in_a_row = f" {count.streak} in a row!" if count.streak > 1 else ""
    return f"You have saved {counted(count.won, 'snowman', 'snowmen')}!{in_a_row}"


def scores(tallies: dict[str, Tally], rules: Rules) -> str:
    """How each of two players is doing."""
    sentences = []
    for name, count in tallies.items():
        helped = count.won - count.unaided
        score = f"won {count.won} of {count.played}"
        if helped:
            score += f" ({helped} with help)"
        elif rules.for_new_reader and not count.won:
            score = "no wins yet"
        sentences.append(f"{name}: {score}.")
    return " ".join(sentences)


def win(played: Round, more: str) -> Message:
    """The line that begins "You win", and ends with one more sentence."""
    marks = played.score.marks
    helpers = []
    if Mark.HINT in marks:
        helpers.append(counted(marks.count(Mark.HINT), "hint", "hints"))
    if Mark.CLUE in marks:
        helpers.append("the clue")
    with_help = ", with " + " and ".join(helpers) if helpers else ""
    guesses = counted(played.game.guess_count, "guess", "guesses")
    return Message(f"You win in {guesses}{with_help}! {more}", Color.WIN)


def _par(score: Score, rules: Rules) -> str:
    if score.par is None:
        return ""
    misses = counted(score.par, "miss", "misses")
    line = f"Par {score.par}: an expert usually has {misses}."
    if not score.won and score.par >= rules.allowance:
        return f"{line} That word is a tough one!"
    if not score.won_unaided:
        return line
    if score.misses == score.par:
        return f"{line} You are level with par!"
    gap = score.misses - score.par
    place = f"{gap} over par." if gap > 0 else f"{-gap} under par!"
    return f"{line} You had {score.misses}: {place}"


def place_by_par(misses: int, par: int) -> str:
    """How a count of misses compares with par: "1 under par"."""
    if misses == par:
        return "level with par"
    return f"{abs(misses - par)} {'under' if misses < par else 'over'} par"
