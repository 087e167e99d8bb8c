"""Makes 9,999 calls, no two alike."""


def total(low, high):
    if high - low == 1:
        return low
    middle = (low + high) // 2
    return total(low, middle) + total(middle, high)


print(total(0, 5_000))
