"""The classic moves from a loop. The argument is the number of disks."""

import sys

Peg = str


def hanoi(n, source, target, spare):    # @enter
    # type: (int, Peg, Peg, Peg) -> None
    rounds = [[source, target, spare],  # @enter
              [source, spare, target]]  # @enter
    moves = [0] * (n + 1)               # @enter
    for count in range(1, 1 << n):      # @pick
        disk = lowest_one(count)        # @pick
        pegs = rounds[(n - disk) % 2]   # @move
        here = pegs[moves[disk] % 3]    # @move
        moves[disk] += 1                # @move
        there = pegs[moves[disk] % 3]   # @move
        move_disk(disk, here, there)    # @move @end


def lowest_one(count: int) -> int:
    """The place of the lowest binary digit that is 1, counted from 1."""
    return (count & -count).bit_length()


def move_disk(disk: int, source: Peg, target: Peg) -> None:
    print(disk, source, target)


hanoi(int(sys.argv[1]), "A", "C", "B")
