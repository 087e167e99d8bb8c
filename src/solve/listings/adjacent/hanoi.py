"""Disks only go between neighbouring pegs. Arguments: disks, source, target."""

import sys

Peg = str


def across(n, source, target, spare):      # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                             # @test @base
        return                             # @base
    across(n - 1, source, target, spare)   # @first
    move_disk(n, source, spare)            # @move
    across(n - 1, target, source, spare)   # @second
    move_disk(n, spare, target)            # @again
    across(n - 1, source, target, spare)   # @third @end


def inward(n, source, target, spare):      # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                             # @test @base
        return                             # @base
    across(n - 1, source, spare, target)   # @first
    move_disk(n, source, target)           # @move
    inward(n - 1, spare, target, source)   # @second @end


def outward(n, source, target, spare):     # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                             # @test @base
        return                             # @base
    outward(n - 1, source, spare, target)  # @first
    move_disk(n, source, target)           # @move
    across(n - 1, spare, target, source)   # @second @end


def move_disk(disk: int, source: Peg, target: Peg) -> None:
    print(disk, source, target)


disks, first, last = sys.argv[1:]
solver = outward if first == "B" else inward if last == "B" else across
solver(int(disks), first, last, (set("ABC") - {first, last}).pop())
