"""Frame and Stewart's method, from the first peg to the last. Arguments: disks, pegs."""

import sys
from functools import cache

Peg = str


def hanoi(top, bottom, source, target, spares):         # @enter
    # type: (int, int, Peg, Peg, list[Peg]) -> None
    if top == bottom:                                   # @move
        move_disk(top, source, target)                  # @move
    if top >= bottom:                                   # @base
        return                                          # @base
    cut = top + best_split(top, bottom, spares)         # @split
    park, *rest = sorted(spares)                        # @split
    hanoi(top, cut - 1, source, park, [*rest, target])  # @first
    hanoi(cut, bottom, source, target, rest)            # @second
    hanoi(top, cut - 1, park, target, [*rest, source])  # @third @end


def best_split(top: int, bottom: int, spares: list[Peg]) -> int:
    """How many disks to park."""
    return plan(bottom - top + 1, len(spares))[1]


@cache
def plan(disks: int, spares: int) -> tuple[int, int]:
    """The fewest moves, and the split that gives them, by trying every split."""
    if disks == 1 or spares == 1:
        return (1 << disks) - 1, disks - 1
    return min((2 * plan(k, spares)[0] + plan(disks - k, spares - 1)[0], k) for k in range(1, disks))


def move_disk(disk: int, source: Peg, target: Peg) -> None:
    print(disk, source, target)


first, *middle, last = list("ABCDEFGH"[: int(sys.argv[2])])
hanoi(1, int(sys.argv[1]), first, last, middle)
