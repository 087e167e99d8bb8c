def product(numbers):
    if not numbers:
        return 1
    if numbers[0] == 0:
        raise ValueError("found a zero")
    return numbers[0] * product(numbers[1:])


try:
    print(product([2, 3, 4, 5, 0, 6]))
except ValueError as error:
    print("The product is 0:", error)
