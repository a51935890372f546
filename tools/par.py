"""Work out the par of each easy and hard word, and write words/par.txt.

Par is the number of misses that a skilled player usually needs. The player knows
a dictionary but not the bank, and takes no hints or clues. It tries a letter that
is in many of the words that fit the board, though not always in the most. One
round depends on luck, so each word is played many times.
"""

import argparse
import random
import re
from collections import Counter, defaultdict
from functools import lru_cache
from pathlib import Path
from statistics import correlation, mean
from string import ascii_lowercase

from snowman.game import Game
from snowman.levels import LEVELS
from snowman.vocabulary.bank import bundled_words

DICTIONARY = Path("/usr/share/dict/american-english")
TABLE = Path(__file__).resolve().parent.parent / "words" / "par.txt"
SEED = "par"
ROUNDS = 51  # Odd, so that no average falls halfway between two pars.
NO_LIMIT = len(ascii_lowercase)


class Player:
    """Sees only what a person sees: the mask and the letters guessed."""

    def __init__(self, dictionary: list[str]) -> None:
        by_length = defaultdict(list)
        for word in dictionary:
            by_length[len(word)].append(word)
        # One text is much quicker to search than a list of words.
        self._words = {size: "\n".join(words) for size, words in by_length.items()}

    def choose_letter(self, game: Game, dice: random.Random) -> str:
        """An untried letter, in at least half as many fitting words as the best."""
        untried = "".join(sorted(set(ascii_lowercase) - set(game.guessed)))
        pattern = "".join(place or f"[{untried}]" for place in game.mask)
        counts = count_letters(pattern, self._words.get(game.length, ""))
        # Of the dice's methods, only random() is the same in every Python.
        return max(untried, key=lambda letter: counts[letter] * (1 + dice.random()))

    def misses_needed(self, game: Game, dice: random.Random) -> int:
        """Play a round to its end, and count the misses."""
        while not game.over:
            game.guess(self.choose_letter(game, dice))
        return game.misses


@lru_cache(maxsize=50_000)  # The first boards are the slowest, and come up again.
def count_letters(pattern: str, words: str) -> Counter[str]:
    """For each letter, how many of the words that fit the pattern have it."""
    fitting = re.findall(f"^{pattern}$", words, re.MULTILINE)
    return Counter(letter for word in fitting for letter in set(word))


def read_dictionary(path: Path) -> list[str]:
    """The plain lower-case words: no names, accents or apostrophes."""
    return re.findall("^[a-z]+$", path.read_text(encoding="utf-8"), re.MULTILINE)


def play_rounds(player: Player, word: str, seed: str = SEED) -> list[int]:
    """The misses in each round of one word."""
    # Each word has its own dice, so that a new word changes no other par.
    dice = random.Random(f"{seed} {word}")
    return [player.misses_needed(Game(word, NO_LIMIT), dice) for _ in range(ROUNDS)]


def par_of(misses: list[int]) -> int:
    """The average, to the nearest whole miss."""
    return round(mean(misses))


def read_table(path: Path) -> dict[str, int]:
    """Each word's par."""
    rows = map(str.split, path.read_text(encoding="ascii").splitlines())
    return {word: int(par) for word, par in rows}


def write_table(path: Path, pars: dict[str, int]) -> None:
    """Write the same bytes on every system."""
    text = "".join(f"{word} {pars[word]}\n" for word in sorted(pars))
    path.write_text(text, encoding="ascii", newline="\n")


def print_level(level: str, rounds: dict[str, list[int]]) -> None:
    """Print the spread of a level's pars, and how often the player would win."""
    guesses = LEVELS[level].allowance
    pars = [par_of(misses) for misses in rounds.values()]
    won = mean(count < guesses for misses in rounds.values() for count in misses)
    print(f"{level}, {len(pars)} words, {guesses} guesses: won {won:.1%}")
    print(f"    par below {guesses}: {sum(par < guesses for par in pars)} words")
    print("    words by par:", dict(sorted(Counter(pars).items())))


def print_agreement(pars: dict[str, int], table: dict[str, int]) -> None:
    """Print how close two sets of pars are, on the words that both have."""
    words = sorted(pars.keys() & table.keys())
    gaps = Counter(abs(pars[word] - table[word]) for word in words)
    for gap, count in sorted(gaps.items()):
        print(f"{gap} from the table: {count} words, {count / len(words):.1%}")
    agreement = correlation([pars[w] for w in words], [table[w] for w in words])
    print(f"correlation: {agreement:.2f}")


def main() -> None:
    """Play every word, and write the table or compare with it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionary", type=Path, default=DICTIONARY)
    parser.add_argument(
        "--compare",
        metavar="SEED",
        help="write nothing: play with this seed, and compare with the table",
    )
    options = parser.parse_args()
    if not options.dictionary.is_file():
        parser.error(f"no {options.dictionary}: install wamerican or use --dictionary")
    player = Player(read_dictionary(options.dictionary))
    seed = SEED if options.compare is None else options.compare

    pars = {}
    for level in ("easy", "hard"):
        words = [entry.word for entry in bundled_words(level)]
        rounds = {word: play_rounds(player, word, seed) for word in words}
        print_level(level, rounds)
        pars.update({word: par_of(misses) for word, misses in rounds.items()})
    if options.compare is None:
        write_table(TABLE, pars)
    else:
        print_agreement(pars, read_table(TABLE))


if __name__ == "__main__":
    main()
