memo = {0: 1, 1: 1}


def ways(stairs):
    if stairs not in memo:
        memo[stairs] = ways(stairs - 1) + ways(stairs - 2)
    return memo[stairs]


print(ways(6))
