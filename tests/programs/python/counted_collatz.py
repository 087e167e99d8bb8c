steps = 0


def collatz(n):
    global steps
    if n == 1:
        return
    steps += 1
    collatz(n // 2 if n % 2 == 0 else 3 * n + 1)


collatz(6)
print(steps)
