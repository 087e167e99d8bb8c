"""The shortest way between two positions. Each argument gives the peg of disk 1, 2, 3..., as in "BBA"."""

import sys

Peg = str
start, goal = (dict(enumerate(pegs, 1)) for pegs in sys.argv[1:])


def hanoi(n, source, target, spare):           # @enter
    # type: (int, Peg, Peg, Peg) -> None
    if n == 0:                                 # @test @base
        return                                 # @base
    hanoi(n - 1, source, spare, target)        # @first
    move_disk(n, source, target)               # @move
    hanoi(n - 1, spare, target, source)        # @second @end


def gather(n, target):                         # @enter
    # type: (int, Peg) -> None
    if n == 0:                                 # @base
        return                                 # @base
    if start[n] == target:                     # @skip
        gather(n - 1, target)                  # @skip
    else:
        spare = third(start[n], target)        # @first
        gather(n - 1, spare)                   # @first
        move_disk(n, start[n], target)         # @move
        hanoi(n - 1, spare, target, start[n])  # @second @end


def scatter(n, source):                        # @enter
    # type: (int, Peg) -> None
    if n == 0:                                 # @base
        return                                 # @base
    if goal[n] == source:                      # @skip
        scatter(n - 1, source)                 # @skip
    else:
        spare = third(source, goal[n])         # @first
        hanoi(n - 1, source, spare, goal[n])   # @first
        move_disk(n, source, goal[n])          # @move
        scatter(n - 1, spare)                  # @second @end


def once(n, source, target, spare):            # @enter
    # type: (int, Peg, Peg, Peg) -> None
    gather(n - 1, spare)                       # @first
    move_disk(n, source, target)               # @move
    scatter(n - 1, spare)                      # @second @end


def twice(n, source, target, spare):           # @enter
    # type: (int, Peg, Peg, Peg) -> None
    gather(n - 1, target)                      # @first
    move_disk(n, source, spare)                # @move
    hanoi(n - 1, target, source, spare)        # @second
    move_disk(n, spare, target)                # @again
    scatter(n - 1, source)                     # @third @end


def rearrange(n):                              # @enter
    # type: (int) -> None
    if n == 0:                                 # @base
        return                                 # @base
    spare = third(start[n], goal[n])
    if start[n] == goal[n]:                    # @skip
        rearrange(n - 1)                       # @skip
    elif twice_is_shorter(n, spare):           # @compare
        twice(n, start[n], goal[n], spare)     # @twice
    else:
        once(n, start[n], goal[n], spare)      # @once @end


def twice_is_shorter(n: int, spare: Peg) -> bool:
    def both(before: Peg, after: Peg) -> int:
        return distance(start, n - 1, before) + distance(goal, n - 1, after)

    return both(goal[n], start[n]) + (1 << (n - 1)) < both(spare, spare)


def distance(position: dict[int, Peg], n: int, tower: Peg) -> int:
    """The moves between a position of disks 1 to n and their tower on a peg."""
    if n == 0:
        return 0
    if position[n] == tower:
        return distance(position, n - 1, tower)
    return distance(position, n - 1, third(position[n], tower)) + (1 << (n - 1))


def third(one: Peg, other: Peg) -> Peg:
    return min(set("ABC") - {one, other})


def move_disk(disk: int, source: Peg, target: Peg) -> None:
    print(disk, source, target)


rearrange(len(start))
