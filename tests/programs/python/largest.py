def largest(numbers, index=0):
    if index == len(numbers) - 1:
        return numbers[index]
    rest = largest(numbers, index + 1)
    return max(numbers[index], rest)


print(largest([4, 9, 2, 11, 6, 3]))
