maze = [
    [0, 0, 1, 0],
    [1, 0, 0, 0],
    [0, 0, 1, 0],
]


def escape(row, column):
    if not (0 <= row < 3 and 0 <= column < 4) or maze[row][column] != 0:
        return False
    maze[row][column] = 2
    if (row, column) == (2, 3):
        return True
    return escape(row + 1, column) or escape(row, column + 1)


print(escape(0, 0))
