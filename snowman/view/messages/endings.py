"""What is said when a round is over: the verdict, the par, and how things stand."""

from snowman.levels import Rules
from snowman.round import Round
from snowman.score import Mark, Score, Tally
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
    if score.par is None:
        return False
    if not is_winnable(score, rules):
        return True
    if rules.level == "easy":
        return score.won_unaided and score.misses <= score.par
    return score.won


def par(score: Score, rules: Rules, *, explains: bool) -> str:
    """The line that begins "Par N", or "" for a word without a par."""
    if score.par is None:
        return ""
    if not is_winnable(score, rules):
        cheer = " But you won!" if score.won_unaided else ""
        return f"Par {score.par}: even an expert usually loses this word.{cheer}"
    misses = counted(score.par, "miss", "misses") if score.par else "no misses"
    line = f"Par {score.par}"
    line += f": an expert usually has {misses}." if explains else " for this word."
    if not score.won_unaided:
        return line
    end = "!" if score.misses <= score.par else "."
    return f"{line} You are {place_by_par(score.misses, score.par)}{end}"


def place_by_par(misses: int, par: int) -> str:
    """How a count of misses compares with par: "1 under par"."""
    if misses == par:
        return "level with par"
    return f"{abs(misses - par)} {'under' if misses < par else 'over'} par"


def snowmen_saved(count: int, *, has_just_won: bool) -> str:
    """The line that says how many rounds the player has ever won."""
    snowmen = counted(count, "snowman", "snowmen")
    if has_just_won:
        return f"You have saved {snowmen}!"
    if count:
        return f"You have saved {snowmen} so far."
    return "You can save the next snowman!"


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
