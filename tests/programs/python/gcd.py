def gcd(a, b):
    if b == 0:
        return a
    return gcd(b, a % b)


print(gcd(1071, 1533))
