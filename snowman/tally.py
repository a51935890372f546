"""The score for one sitting."""

from snowman.game import Game


class Tally:
    """Counts, not a list of rounds, so that a long sitting takes no more memory."""

    def __init__(self) -> None:
        self.played = 0
        self.won = 0
        self.streak = 0
        self.won_without_help = 0

    def record(self, game: Game) -> None:
        """Count a finished round."""
        self.played += 1
        if game.lost:
            self.streak = 0
            return
        self.won += 1
        self.streak += 1
        if not (game.hints_used or game.clue_used):
            self.won_without_help += 1

    def __str__(self) -> str:
        return (
            f"Won {self.won}, played {self.played}, streak {self.streak}, "
            f"wins without help {self.won_without_help}."
        )
