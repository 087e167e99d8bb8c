"""Prints the moves for the number of disks given as the first argument."""

import sys

Peg = str


def hanoi(n, source, target, spare):     # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                           # @test @base
        return                           # @base
    hanoi(n - 1, source, spare, target)  # @first
    move_disk(n, source, target)         # @move
    hanoi(n - 1, spare, target, source)  # @second @end


def move_disk(disk: int, source: Peg, target: Peg) -> None:
    print(disk, source, target)


hanoi(int(sys.argv[1]), "A", "C", "B")
