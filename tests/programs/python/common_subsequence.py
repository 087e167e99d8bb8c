def longest(a, b, i, j):
    if i == len(a) or j == len(b):
        return 0
    if a[i] == b[j]:
        return 1 + longest(a, b, i + 1, j + 1)
    return max(longest(a, b, i + 1, j), longest(a, b, i, j + 1))


print(longest("cart", "cat", 0, 0))
