"""How far apart two spellings are.

A slip is one letter added, left out or changed, or two that have changed places.
"""


def is_near(first: str, second: str) -> bool:
    """Whether two texts are the same, or one slip apart."""
    return slips_between(first, second, most=1) <= 1


def slips_between(first: str, second: str, most: int) -> int:
    """How many slips apart two texts are, or `most` + 1 if it is more than that."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    if first == second or most == 0:
        return int(first != second)
    swapped = first[:2][::-1] + first[2:]
    after_a_slip = [
        (first[1:], second),
        (first, second[1:]),
        (first[1:], second[1:]),
        (swapped, second),
    ]
    return 1 + min(slips_between(*pair, most - 1) for pair in after_a_slip)
