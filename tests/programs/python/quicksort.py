def quicksort(items, low, high):
    if low < high:
        split = partition(items, low, high)
        quicksort(items, low, split - 1)
        quicksort(items, split + 1, high)


def partition(items, low, high):
    pivot = items[high]
    i = low
    for j in range(low, high):
        if items[j] < pivot:
            items[i], items[j] = items[j], items[i]
            i += 1
    items[i], items[high] = items[high], items[i]
    return i


numbers = [7, 2, 9, 1, 8, 3, 5]
quicksort(numbers, 0, len(numbers) - 1)
print(numbers)
