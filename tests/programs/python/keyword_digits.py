def digits(number, *, base=10):
    if number < base:
        return str(number)
    return digits(number // base, base=base) + str(number % base)


print(digits(number=37, base=2))
