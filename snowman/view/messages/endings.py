"""What is said when a round is over: the verdict, the par, and how things stand."""

from snowman.levels import Rules
from snowman.round import Round
from snowman.score import Mark, Score
from snowman.text import counted
from snowman.view.display import Color, Message


def secret(word: str) -> str:
    """The word, told to a player who has won, lost or left."""
    return f'The word was "{word}".'


def verdict(played: Round) -> Message:
    """The line that begins "You win" or "You lose", and gives the word."""
    word = secret(played.entry.word)
    if played.game.won:
        return win(played, word)
    if played.was_passed:
        return Message(f"You lose this one, and that is OK. {word}")
    return Message(f"You lose this time. {word}", Color.LOSS)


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


def is_winnable(score: Score, rules: Rules) -> bool:
    """Whether the word has a par, and an expert usually wins it."""
    return score.par is not None and score.par < rules.allowance


def is_par_good_to_hear(score: Score, rules: Rules) -> bool:
    """Whether the par line would please or console a player, and not rub it in."""
    return rules.level == "hard" and (score.won or not is_winnable(score, rules))


def par(score: Score, rules: Rules, *, explains: bool) -> str:
    """The line that begins "Par N", or "" for a word without a par."""
    if score.par is None:
        return ""
    start, experts, yours = (
        f"Par {score.par}",
        _misses(score.par),
        _misses(score.misses),
    )
    if not is_winnable(score, rules):
        if score.won_unaided:
            return f"{start}: a very hard word, and you won it!"
        return f"{start}: a very hard word, even for an expert."
    explained = f"{start}: an expert usually has {experts}."
    if not score.won_unaided:
        return explained if explains else f"{start} for this word."
    end = "!" if score.misses <= score.par else "."
    place = place_by_par(score.misses, score.par) + end
    if explains:
        return f"{explained} You had {yours}: {place}"
    return f"{start}. Expert: {experts}. You: {yours}, {place}"


def _misses(count: int) -> str:
    return counted(count, "miss", "misses") if count else "no misses"


def place_by_par(misses: int, par: int) -> str:
    """How a count of misses compares with par: "1 under par"."""
    if misses == par:
        return "level with par"
    return f"{abs(misses - par)} {'under' if misses < par else 'over'} par"
