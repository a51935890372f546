"""How far apart two spellings are.

A slip is one letter added, left out or changed, or two that have changed places.
"""


def is_near(first: str, second: str) -> bool:
    """Whether two texts are the same, or one slip apart."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    swapped = first[:2][::-1] + first[2:]
    return second in (first[1:], swapped) or second[1:] in (first, first[1:])
