"""Disks only go A to B, B to C and C to A. Arguments: disks, source, target."""

import sys

Peg = str


def two_on(n, source, target, spare):     # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                            # @test @base
        return                            # @base
    two_on(n - 1, source, target, spare)  # @first
    move_disk(n, source, spare)           # @move
    one_on(n - 1, target, source, spare)  # @second
    move_disk(n, spare, target)           # @again
    two_on(n - 1, source, target, spare)  # @third @end


def one_on(n, source, target, spare):     # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                            # @test @base
        return                            # @base
    two_on(n - 1, source, spare, target)  # @first
    move_disk(n, source, target)          # @move
    two_on(n - 1, spare, target, source)  # @second @end


def move_disk(disk: int, source: Peg, target: Peg) -> None:
    print(disk, source, target)


disks, first, last = sys.argv[1:]
solver = one_on if first + last in "ABCA" else two_on
solver(int(disks), first, last, (set("ABC") - {first, last}).pop())
