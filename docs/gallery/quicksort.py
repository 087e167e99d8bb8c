def quicksort(items, low, high):
    if low < high:
        split = low
        for i in range(low, high):
            if items[i] < items[high]:
                items[i], items[split] = items[split], items[i]
                split += 1
        items[high], items[split] = items[split], items[high]
        quicksort(items, low, split - 1)
        quicksort(items, split + 1, high)


quicksort([6, 2, 7, 1, 5, 3, 4], 0, 6)
