"""How often a simulated casual player wins, at each level of the word bank.

The player does not know the bank and takes no hints or clues. It tries letters
in roughly their order of frequency. Once half of the word shows, it thinks of a
dictionary word that fits, and tries that word's commonest untried letter.

At the starter level it does not read at all, and picks blindly from the tray.
"""

import argparse
import math
import random
import re
from collections import defaultdict
from pathlib import Path
from statistics import mean

from snowman.game import Game
from snowman.levels import LEVELS
from snowman.round import Round
from snowman.vocabulary.bank import bundled_words

# Each letter's share of English text, in percent.
FREQUENCY = {
    **{"e": 12.70, "t": 9.06, "a": 8.17, "o": 7.51, "i": 6.97, "n": 6.75, "s": 6.33},
    **{"h": 6.09, "r": 5.99, "d": 4.25, "l": 4.03, "c": 2.78, "u": 2.76, "m": 2.41},
    **{"w": 2.36, "f": 2.23, "g": 2.02, "y": 1.97, "p": 1.93, "b": 1.49, "v": 0.98},
    **{"k": 0.77, "j": 0.15, "x": 0.15, "q": 0.10, "z": 0.07},
}
NOISE = 0.6
DICTIONARY = Path("/usr/share/dict/american-english")
SETTINGS = [("starter", 6), ("easy", 7), ("hard", 4), ("hard", 7)]


class Player:
    """Sees only what a person sees: the mask and the letters guessed."""

    def __init__(self, dictionary: list[str], dice: random.Random) -> None:
        self._dice = dice
        self._index: dict[tuple[int, int, str], set[str]] = defaultdict(set)
        for word in dictionary:
            for position, letter in enumerate(word):
                self._index[len(word), position, letter].add(word)

    def wins(self, game: Game) -> bool:
        """Play a round to its end."""
        if game.tray:
            return self._wins_blindly(game)
        order = sorted(FREQUENCY, key=self._noisy_frequency, reverse=True)
        while not game.over:
            if fitting := self.words_that_fit(game):
                untried = sorted(set(self._dice.choice(fitting)) - set(game.guessed))
                game.guess(max(untried, key=FREQUENCY.__getitem__))
            else:
                game.guess(next(c for c in order if c not in game.guessed))
        return game.won

    def words_that_fit(self, game: Game) -> list[str]:
        """Dictionary words that match the board; none until half of it shows."""
        mask = game.mask
        shown = [self._index[len(mask), i, c] for i, c in enumerate(mask) if c]
        if 2 * len(shown) < len(mask):
            return []
        hidden = [position for position, place in enumerate(mask) if place is None]
        return sorted(
            word
            for word in set.intersection(*shown)
            if all(word[position] not in game.guessed for position in hidden)
        )

    def _wins_blindly(self, game: Game) -> bool:
        letters = self._dice.sample(game.tray, len(game.tray))
        while not game.over:
            game.guess(letters.pop())
        return game.won

    def _noisy_frequency(self, letter: str) -> float:
        return math.log(FREQUENCY[letter]) + self._dice.gauss(0, NOISE)


def main() -> None:
    """Print the share of rounds won for each level and allowance."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", type=Path, default=DICTIONARY)
    parser.add_argument("--rounds", type=int, default=20, help="rounds for each word")
    parser.add_argument("--seed", default="snowman")
    options = parser.parse_args()
    if not options.dictionary.is_file():
        parser.error(f"no {options.dictionary}: install wamerican or use --dictionary")
    text = options.dictionary.read_text(encoding="utf-8")
    dictionary = re.findall("^[a-z]+$", text, re.MULTILINE)
    player = Player(dictionary, random.Random(options.seed))

    for level, allowance in SETTINGS:
        entries = bundled_words(level)
        results: dict[str, list[bool]] = defaultdict(list)
        rules = LEVELS[level]._replace(allowance=allowance)
        for number, entry in enumerate(entries * options.rounds):
            game = Round(entry, rules, f"{options.seed} {number}").game
            results[entry.theme].append(player.wins(game))
        won = sum(map(sum, results.values())) / (len(entries) * options.rounds)
        print(f"{level}, {len(entries)} words, {allowance} guesses: won {won:.1%}")
        print("   ", ", ".join(f"{t} {mean(wins):.0%}" for t, wins in results.items()))


if __name__ == "__main__":
    main()
