"""What is said about a sitting: a run of wins, and how it all went."""

from snowman.score import Story, Tally
from snowman.text import counted
from snowman.view.display import Messages


def run(story: Story) -> str:
    """How many wins there have been running, from the second one on."""
    return f"{story.streak} in a row" if story.streak > 1 else ""


def snowmen_saved(story: Story) -> str:
    """The line after a round, which says how many the player has ever won."""
    snowmen = counted(story.ever_saved, "snowman", "snowmen")
    if story.streak > 1:
        return f"You have saved {snowmen}! {run(story)}!"
    if story.streak:
        return f"You have saved {snowmen}!"
    if story.ever_saved:
        return f"You have saved {snowmen} so far."
    return "You can save the next snowman!"


def try_hard(*, has_menu: bool) -> str:
    """The line that tells a player who finds easy too easy about hard."""
    return (
        f"Three crowns! {'Type m to try hard.' if has_menu else 'Try snowman -d hard'}"
    )


def summary(story: Story) -> Messages:
    """The line that a sitting of two or more rounds ends on."""
    if story.played < 2:
        return []
    melted = story.played - story.won - story.passed
    line = f"{story.won} saved, {melted} melted"
    if story.passed:
        line += f", {story.passed} skipped"
    if story.won:
        line += f", best run {story.best_streak}"
    if helped := story.won - story.unaided:
        line += f" ({counted(helped, 'win', 'wins')} with help)"
    return [line]


def scores(tallies: dict[str, Story], *, for_new_reader: bool) -> str:
    """How each of two players is doing, once they have had a turn."""
    return " ".join(
        f"{name}: {_score(tally, for_new_reader=for_new_reader)}."
        for name, tally in tallies.items()
        if tally.played
    )


def winner(tallies: dict[str, Story]) -> Messages:
    """The line that names the better of two players, if they have had equal turns."""
    (name, best), (_, other) = sorted(
        tallies.items(), key=lambda item: (item[1].won, item[1].unaided), reverse=True
    )
    if not best.played or best.played != other.played:
        return []
    if best.won > other.won:
        return [f"{name} is the winner, {best.won} to {other.won}!"]
    if best.unaided > other.unaided:
        return [f"{name} is the winner, with less help!"]
    return [f"It's a tie, {best.won} to {other.won}!"]


def _score(tally: Tally, *, for_new_reader: bool) -> str:
    if for_new_reader and not tally.won:
        return "no wins yet"
    helped = tally.won - tally.unaided
    return f"won {tally.won} of {tally.played}" + (
        f" ({helped} with help)" if helped else ""
    )
