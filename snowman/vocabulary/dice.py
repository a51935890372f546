"""Chance that a seed can repeat, on every version of Python.

Python promises the same random() for a seed, but not the same shuffle().
"""

import random
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def new_dice(seed: str | None) -> random.Random:
    """Dice that always fall the same way for a seed, or freely for none."""
    # Seeded with bytes, because text with an invalid byte in it would be refused.
    return random.Random(None if seed is None else seed.encode(errors="replace"))


def roll(dice: random.Random, sides: int) -> int:
    """A number from 0 to one less than `sides`."""
    return int(dice.random() * sides)


def shuffled(items: Sequence[Item], dice: random.Random) -> list[Item]:
    """The items in random order."""
    return sorted(items, key=lambda _: dice.random())
